import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { registerTextTool } from '@crystra/host-kit/dsh/text-tool'
import type { Context } from '@deepseek-ai/cordis'
import type { DraftHost } from '../authoring/drafts/draft-host.ts'
import type { DraftRequest } from '../authoring/drafts/for-agent.ts'
import type { TaskToolRequest } from '../fronts/chat/task-tool.ts'

export const DRAFT_READ_TOOL = 'crystra_workflow_draft_read'

const TEXT = { type: 'string' }

export function registerAuthoringTools(ctx: Context, host: DraftHost): void {
  const { crystra } = host
  registerTextTool<TaskToolRequest>(ctx, {
    name: 'crystra_task',
    description:
      'Draft a task for the user to confirm, or read one by name. Nothing runs. YAML keys: name, goal, brief, questions, ' +
      'acceptance, nonGoals, and steps, each {id, workflow, with} (see crystra_run) or {id, gate: {prompt, evidence}}.',
    properties: { yaml: TEXT, name: TEXT, revision: { type: 'integer' } },
    async run(request, agent) {
      const { answerTaskTool } = await import('../fronts/chat/task-tool.ts')
      return answerTaskTool(crystra, crystra.catalog(workspaceOf(agent)), agent.id, request)
    },
  })

  const keys = ['definitionId', 'definitionRevision', 'resourceId', 'path', 'resourceRevision'] as const
  registerTextTool<DraftRequest>(ctx, {
    name: DRAFT_READ_TOOL,
    description: 'Read a workflow draft by the reference that the user gave. It grants no edit.',
    properties: {
      definitionId: TEXT,
      definitionRevision: TEXT,
      resourceId: TEXT,
      path: TEXT,
      resourceRevision: TEXT,
      offset: { type: 'integer', minimum: 0 },
    },
    required: [...keys],
    run: async (request, agent) =>
      JSON.stringify(
        await (
          await import('../authoring/drafts/for-agent.ts')
        ).readForAgent(host, agent.id, workspaceOf(agent), request),
      ),
  })
}
