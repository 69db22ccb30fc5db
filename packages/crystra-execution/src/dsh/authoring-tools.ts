import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { registerTextTool } from '@crystra/host-kit/dsh/text-tool'
import type { Context } from '@deepseek-ai/cordis'
import type { DraftRequest } from '../authoring/drafts/for-agent.ts'
import { namespaceOf } from '../store/bindings.ts'
import type { StudioHost } from '../fronts/studio/host/studio-host.ts'

export const DRAFT_READ_TOOL = 'crystra_workflow_draft_read'

const TEXT = { type: 'string' }

export function registerAuthoringTools(ctx: Context, host: StudioHost): void {
  const { crystra } = host
  registerTextTool<{ yaml?: string; name?: string; revision?: number }>(ctx, {
    name: 'crystra_task',
    description:
      'Draft a task for the user to confirm, or read one by name. Nothing runs. YAML keys: name, goal, brief, questions, ' +
      'acceptance, nonGoals, and steps, each {id, workflow, with} (see crystra_run) or {id, gate: {prompt, evidence}}.',
    properties: { yaml: TEXT, name: TEXT, revision: { type: 'integer' } },
    async run({ yaml, name, revision }, agent) {
      const { draftTask, requireTask } = await import('../authoring/tasks/tasks.ts')
      const catalog = crystra.catalog(workspaceOf(agent))
      if (!yaml) {
        if (name) return requireTask(crystra.journalIfAny, catalog.workspace, name, revision).text
        return (
          crystra.journalIfAny?.tasks
            .list(catalog.workspace)
            .map((task) => task.name)
            .join('\n') || 'There are no tasks.'
        )
      }
      const task = draftTask(crystra.journal, catalog, yaml, 'yaml', 'the agent')
      const namespace = namespaceOf('task', catalog.workspace, task.name)
      if (task.revision === 1) crystra.journal.bindings.set(namespace, { session: agent.id, revision: '', notifies: 0 })
      return `${task.name} is at revision ${task.revision}. Only the user can confirm and run it, in Studio or with: crystra task confirm ${task.name} --revision ${task.revision}`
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
