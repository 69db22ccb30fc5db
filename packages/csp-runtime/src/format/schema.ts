import * as Type from 'typebox'

const GOAL_STATUSES = ['active', 'suspended', 'blocked', 'done', 'abandoned'] as const
const STEP_KINDS = ['observe', 'hypothesize', 'decide', 'act', 'verify'] as const
export const STEP_STATUSES = ['pending', 'in_progress', 'done', 'failed', 'skipped'] as const
export const MODES = ['transferable', 'final', 'blocked'] as const

/** It names a file, so it has no slash and does not start with a dot. */
export const STATE_ID = '^[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]{0,79}$'

const text = Type.String({ minLength: 1 })
const texts = Type.Array(text)
const share = Type.Number({ minimum: 0, maximum: 1 })
const { Optional } = Type

const goal = Type.Object({ id: text, intent: text, status: Type.Enum(GOAL_STATUSES), parent: Optional(text) })

const belief = Type.Object({
  id: text,
  proposition: text,
  confidence: share,
  evidence: texts,
  contradicted_by: Optional(texts),
  transferred: Optional(Type.Boolean({ description: "It is another agent's, and has not been checked here." })),
})

const step = Type.Object({
  id: text,
  kind: Type.Enum(STEP_KINDS),
  action: text,
  status: Type.Enum(STEP_STATUSES),
  result_ref: Optional(text),
  depends_on: Optional(texts),
})

const decision = Type.Object({
  at: Type.String({ format: 'date-time' }),
  step: Optional(text),
  chosen: text,
  alternatives_considered: Type.Array(text, { description: 'The paths that were rejected.' }),
  rationale: Optional(Type.String()),
})

const handoff = Type.Object({
  mode: Type.Enum(MODES),
  continuation_prompt: Optional(Type.String()),
  required_capabilities: Optional(texts),
})

/** Published as csp.schema.json. Every object may have more fields, which are kept. */
export const CSP_SCHEMA = Type.Object(
  {
    id: Type.String({ pattern: STATE_ID, title: 'up to 80 letters, digits, _, - and ., not starting with . or -' }),
    schema_version: Type.Literal('0.1'),
    agent: Type.Object({ id: text, framework: text, capability_id: Optional(text) }),
    trace_id: Optional(text),
    goal_stack: Type.Array(goal),
    belief_set: Type.Array(belief),
    plan_tree: Type.Object({ root_goal: Type.String(), steps: Type.Array(step) }),
    decision_trace: Type.Array(decision),
    uncertainty: Type.Object({ overall: share, bottlenecks: texts }),
    handoff: Optional(handoff),
  },
  { $schema: 'http://json-schema.org/draft-07/schema#', title: 'Cognitive State Protocol 0.1' },
)

export type CSPState = Type.Static<typeof CSP_SCHEMA>
export type Goal = Type.Static<typeof goal>
export type Belief = Type.Static<typeof belief>
export type Step = Type.Static<typeof step>
export type Decision = Type.Static<typeof decision>
export type HandoffMode = (typeof MODES)[number]
