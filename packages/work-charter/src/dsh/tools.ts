import { declareEffects } from '@crystra/host-kit/dsh/effects'
import { isSubagent, rootOf, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { registerTextTool } from '@crystra/host-kit/dsh/text-tool'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Action, type Draft, LEVELS, type Revisions, type Verdict } from '../charter.ts'
import { ensure } from '../errors.ts'
import { ACTION_FIELDS, LISTS, VERDICTS } from '../schemas.ts'
import { requireCharter } from '../store.ts'
import { requireRevisions } from '../transitions/index.ts'
import { describeProgress, describeStatus } from '../wording.ts'
import { askApproval, askTakeOver, type Desk } from './consent.ts'
import { chooseCharter } from './governing.ts'
import { listHere } from './list.ts'

type Call = Revisions & { charterId?: string }

const STRING = { type: 'string' }
const STRINGS = { type: 'array', items: STRING }
const CALL = { revision: { type: 'integer' }, authorityRevision: { type: 'integer' }, charterId: STRING }
const REVISIONS = ['revision', 'authorityRevision'] as const
const MODEL_ACTIONS = [
  'request-approval',
  ...Object.keys(ACTION_FIELDS).filter((name) => !/^(?:approve|revoke)$|notice/.test(name)),
]

export function registerTools(desk: Desk): void {
  const { ctx, charters } = desk

  async function chosen(agent: Agent, named: string | undefined): Promise<string> {
    const charterId = await chooseCharter(charters, agent.id, named)
    ensure(charterId, 'This session has no charter.')
    return charterId
  }

  async function act(agent: Agent, { charterId, ...expected }: Call, action: Action): Promise<string> {
    return describeProgress(
      await charters.transition({ sessionId: agent.id }, await chosen(agent, charterId), expected, action),
    )
  }

  registerTextTool<{ charterId?: string }>(ctx, {
    name: 'work_charter_status',
    description: "Show this session's work charter, and unlock the other charter tools.",
    properties: { charterId: STRING },
    async run({ charterId: named }, agent) {
      const charterId = await chooseCharter(charters, rootOf(ctx, agent).id, named)
      return charterId ? describeStatus(await charters.status(charterId)) : listHere(charters, agent)
    },
  })

  registerTextTool<Draft>(ctx, {
    name: 'work_charter_create_draft',
    description: 'Draft a work charter for the user to approve. Read the skill work-charter first.',
    properties: {
      level: { ...STRING, enum: Object.keys(LEVELS) },
      contract: {
        type: 'object',
        properties: { outcome: STRING, ...Object.fromEntries(LISTS.map((key) => [key, STRINGS])) },
        required: ['outcome'],
      },
      authorizedActions: STRINGS,
      prohibitedActions: STRINGS,
      evidence: {
        type: 'array',
        items: { type: 'object' },
        description: 'Each {id, description, command, files, required, kind: repeatable or one-shot}.',
      },
      workstreamId: { ...STRING, description: 'Only to use sessions that exist.' },
      roles: { type: 'object', description: 'With that: {role: member}.' },
    },
    required: ['contract'],
    async run(draft, agent) {
      ensure(!isSubagent(agent), 'A subagent cannot draft a charter.')
      return `${describeProgress(await charters.createDraft({ sessionId: agent.id }, workspaceOf(agent), draft))}\nNext: request-approval.`
    },
  })

  registerTextTool<Call & { action: string; with?: object }>(ctx, {
    name: 'work_charter_transition',
    description: "Change this session's work charter. The skill work-charter has each action's fields.",
    properties: { action: { ...STRING, enum: MODEL_ACTIONS }, with: { type: 'object' }, ...CALL },
    required: ['action', ...REVISIONS],
    async run({ action, with: fields, ...call }, agent, { signal }) {
      if (action !== 'request-approval' && action !== 'take-over')
        return act(agent, call, { ...fields, action } as Action)
      ensure(!isSubagent(agent), 'A subagent cannot ask for that.')
      const charter = requireCharter(charters.store, await chosen(agent, call.charterId))
      requireRevisions(charter, call)
      return describeStatus(await (action === 'take-over' ? askTakeOver : askApproval)(desk, agent, charter, signal))
    },
  })

  registerTextTool<Call & { checkpoint: string; summary: string }>(ctx, {
    name: 'work_charter_result_notice',
    description: 'Report a result to the role above, then end your turn: its answer wakes you.',
    properties: {
      checkpoint: { ...STRING, description: 'A new name for this state of the work.' },
      summary: STRING,
      ...CALL,
    },
    required: ['checkpoint', 'summary', ...REVISIONS],
    run: ({ checkpoint, summary, ...call }, agent) =>
      act(agent, call, { action: 'submit-notice', checkpoint, summary }),
  })

  registerTextTool<Call & { notice: string; verdict: Verdict; comment?: string; decision?: string }>(ctx, {
    name: 'work_charter_disposition',
    description: 'Answer a Result Notice, once, after checking the work yourself.',
    properties: {
      notice: STRING,
      verdict: { ...STRING, enum: VERDICTS },
      comment: STRING,
      decision: { ...STRING, description: "For decision-required: an open decision's id." },
      ...CALL,
    },
    required: ['notice', 'verdict', ...REVISIONS],
    run: ({ notice: id, verdict, comment, decision, ...call }, agent) =>
      act(agent, call, { action: 'answer-notice', id, verdict, comment, decision }),
  })
  declareEffects(ctx, (tool) => (tool === 'work_charter_status' ? 'read' : undefined))
}
