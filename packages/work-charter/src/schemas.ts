import { describeProblems, problemsIn } from '@crystra/host-kit/config'
import { type Action, LEVELS, ROLES } from './charter.ts'
import { ensure } from './errors.ts'

type Properties = Record<string, object>

const TEXT = { type: 'string', pattern: '\\S', maxLength: 2000, title: 'a text that is not empty' }
const ID = { type: 'string', pattern: '^[\\w.-]{1,100}$', title: 'one word of letters, digits, -, _ or .' }
const TEXTS = { type: 'array', items: TEXT, maxItems: 100 }
const object = (properties: Properties, required: string[] = []): object => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
})
const keyed = (keys: readonly string[], schema: object): Properties =>
  Object.fromEntries(keys.map((key) => [key, schema]))

export const PROPOSAL = ['workingProposal', 'assumptions'] as const
export const LISTS = [
  'nonGoals',
  'scope',
  'hardBoundaries',
  'acceptance',
  'stopConditions',
  'confirmedContract',
  'necessaryGuardrails',
  ...PROPOSAL,
] as const
export const VERDICTS = ['accepted', 'correction-required', 'decision-required']

const ITEM = object(
  {
    id: ID,
    description: TEXT,
    required: { type: 'boolean' },
    kind: { enum: ['repeatable', 'one-shot'] },
    command: TEXT,
    files: TEXTS,
  },
  ['id'],
)
const TERMS = {
  contract: object({ outcome: TEXT, ...keyed(LISTS, TEXTS) }),
  authorizedActions: TEXTS,
  prohibitedActions: TEXTS,
  evidence: { type: 'array', items: ITEM, maxItems: 50 },
}
const COORDINATION = { level: { enum: Object.keys(LEVELS) }, workstreamId: ID, roles: object(keyed(ROLES, TEXT)) }

export const DRAFT = object({ ...TERMS, ...COORDINATION }, ['contract'])

/** Each action's fields, and those that it needs. */
export const ACTION_FIELDS: Record<Action['action'], [Properties, string[]?]> = {
  approve: [{ hash: TEXT }, ['hash']],
  revoke: [{}],
  'take-over': [{}],
  activate: [{}],
  resume: [{}],
  pause: [{ reason: TEXT }, ['reason']],
  close: [{ outcome: { enum: ['accepted', 'not-accepted', 'unknown'] }, reason: TEXT }, ['outcome']],
  'revise-contract': [TERMS],
  'update-proposal': [keyed(PROPOSAL, TEXTS)],
  'assign-writer': [{ sessionId: TEXT }],
  'release-writer': [{}],
  'change-coordination': [COORDINATION],
  'record-evidence': [
    {
      id: ID,
      status: { enum: ['pending', 'passed', 'failed', 'unknown'] },
      note: TEXT,
      command: TEXT,
      callId: TEXT,
      files: TEXTS,
    },
    ['id', 'status'],
  ],
  'open-decision': [{ question: TEXT, owner: { enum: [...ROLES, 'user'] } }, ['question', 'owner']],
  'resolve-decision': [{ id: ID, resolution: TEXT }, ['id', 'resolution']],
  'submit-notice': [{ checkpoint: { ...TEXT, maxLength: 200 }, summary: TEXT }, ['checkpoint', 'summary']],
  'answer-notice': [{ id: ID, verdict: { enum: VERDICTS }, comment: TEXT, decision: ID }, ['id', 'verdict']],
}

/** Gives it as plain JSON. */
export function checked<Value>(what: string, schema: object, given: Value): Value {
  const value = JSON.parse(JSON.stringify(given ?? null)) as Value
  const problems = problemsIn(schema, value)
  ensure(problems.length === 0, `Bad ${what}: ${describeProblems(problems)}.`)
  return value
}

export function checkedAction(given: Action): Action {
  const name = given?.action
  ensure(Object.hasOwn(ACTION_FIELDS, name), `The action must be one of ${Object.keys(ACTION_FIELDS).join(', ')}.`)
  const [properties, required] = ACTION_FIELDS[name]
  return checked(
    `${name} (its fields: ${Object.keys(properties).join(', ') || 'none'})`,
    object({ action: {}, ...properties }, required),
    given,
  )
}
