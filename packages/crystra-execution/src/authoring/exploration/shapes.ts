// The shapes of crystra-task-file@1 and crystra-workflow-file@1. Keys that are not named here are ignored.
import { STEP_KINDS } from '@crystra/workflow/language/names'
import { NOTE_TEXTS } from '@crystra/workflow/language/step-notes'
import * as Type from 'typebox'

export const TASK_FORMAT = 'crystra-task-file@1'
export const WORKFLOW_FORMAT = 'crystra-workflow-file@1'
export const ENVELOPE = { draftId: 'crystra-ui-exploration', revision: 'draft.1', environment: 'exploration' } as const
export const MOST = {
  lockBytes: 2 ** 20,
  sourceBytes: 2 ** 21,
  fileBytes: 2 ** 22,
  entries: 100,
  sources: 1000,
  nodes: 400,
  edges: 1000,
}

const { Object: object, Array: list, Optional: maybe } = Type
const text = Type.String()
const flag = Type.Boolean()
const lines = list(text)
const texts = <const Key extends string>(...keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, text])) as Record<Key, typeof text>
const tone = Type.Enum(['neutral', 'primary', 'success', 'warning', 'danger'])
const metric = object(texts('label', 'value'))
const metrics = list(metric)
const gateAnswer = object({
  ...texts('step', 'question', 'by', 'comment'),
  approved: flag,
  at: Type.String({ format: 'date-time' }),
  inputs: metrics,
})

/** What an export knows of the step behind a node. */
const step = object({
  kind: Type.Enum([...STEP_KINDS, 'finally']),
  name: maybe(text),
  detail: text,
  notes: list(
    object({
      about: maybe(Type.Enum(['foreach', 'if', 'until'])),
      text: Type.Enum([...NOTE_TEXTS]),
      values: Type.Record(text, Type.Union([text, Type.Number()])),
    }),
  ),
  isFinal: maybe(flag),
  source: maybe(object({ workflow: text, from: Type.Integer({ minimum: 1 }), to: Type.Integer({ minimum: 1 }) })),
})
const map = object({
  version: Type.Literal('0.2'),
  title: text,
  description: maybe(text),
  nodes: list(
    object({
      ...texts('id', 'title'),
      kind: Type.Enum(['start', 'end', 'activity', 'decision', 'fork', 'join', 'group']),
      parent: maybe(text),
      description: maybe(text),
      step: maybe(step),
    }),
    { maxItems: MOST.nodes },
  ),
  edges: list(object({ ...texts('id', 'from', 'to'), label: maybe(text) }), { maxItems: MOST.edges }),
  sources: maybe(Type.Record(text, lines)),
})

export type Metric = Type.Static<typeof metric>
export type GateAnswer = Type.Static<typeof gateAnswer>
export type Tone = Type.Static<typeof tone>

export interface Drawing {
  tag: string
  props?: Record<string, string | number>
  children?: (Drawing | string)[]
}

export type Surface<Value> = { state: 'available'; value: Value } | { state: 'unavailable'; reason: string }

export const available = <Value>(value: Value): Surface<Value> => ({ state: 'available', value })
export const unavailable = (reason: string): Surface<never> => ({ state: 'unavailable', reason })

const surface = <Value extends Type.TSchema>(value: Value) =>
  Type.Unsafe<Surface<Type.Static<Value>>>({
    type: 'object',
    required: ['state'],
    properties: { state: { enum: ['available', 'unavailable'] }, value, reason: text },
    anyOf: [
      { properties: { state: { const: 'available' } }, required: ['value'] },
      { properties: { state: { const: 'unavailable' } }, required: ['reason'] },
    ],
  })

/** drawing.ts checks the inside, without recursion. */
const drawing = Type.Unsafe<Drawing>({ type: 'object' })
const waveIdentity = object(texts('planRun', 'wave', 'workflow', 'workflowRun', 'traceRoot'))

const SURFACES = object(
  {
    grilling: maybe(
      surface(
        object({
          ...texts('heading', 'summary', 'briefSummary'),
          topics: list(object({ ...texts('id', 'title', 'progress'), tone })),
          fields: list(object({ ...texts('id', 'title', 'status', 'body'), tone })),
          changes: list(object({ ...texts('id', 'text'), kind: Type.Enum(['added', 'removed']) })),
          remaining: maybe(text),
          budget: maybe(text),
          reason: maybe(text),
        }),
      ),
    ),
    plan: maybe(
      surface(
        object({
          ...texts('identity', 'status', 'question', 'goal', 'completion', 'nonGoals'),
          readiness: list(object({ ...texts('id', 'title', 'status'), items: metrics })),
          attention: lines,
          changes: lines,
        }),
      ),
    ),
    execution: maybe(
      surface(
        object({
          ...texts('title', 'summary', 'frontier'),
          metrics,
          waves: list(
            object({
              ...texts('id', 'title', 'status', 'progress', 'output', 'boundary'),
              identity: waveIdentity,
              waitsFor: maybe(lines),
            }),
          ),
        }),
      ),
    ),
    gate: maybe(
      surface(
        object({
          inputs: maybe(metrics),
          gates: list(
            object({
              ...texts(
                'id',
                'question',
                'trigger',
                'location',
                'status',
                'impact',
                'interpretation',
                'interpretationStatus',
              ),
              ...texts('previewTitle', 'previewStatus', 'preserved'),
              decisions: lines,
              answers: maybe(list(gateAnswer)),
              deltas: list(object({ ...texts('mark', 'text'), tone })),
              steps: list(Type.Tuple([text, text])),
              evidence: list(object({ ...texts('id', 'title', 'detail', 'action'), tone })),
            }),
          ),
        }),
      ),
    ),
    delivery: maybe(
      surface(
        object({
          ...texts('recalculation', 'risk'),
          readiness: object({ ...texts('title', 'description', 'coverage'), tone }),
          artifacts: list(object(texts('id', 'name', 'detail', 'status'))),
          acceptance: list(object(texts('id', 'label', 'status'))),
          economics: metrics,
          inputs: maybe(metrics),
          answers: maybe(list(gateAnswer)),
        }),
      ),
    ),
  },
  { additionalProperties: false },
)

export type Surfaces = Required<Type.Static<typeof SURFACES>>

const envelope = {
  binding: Type.Unsafe<Record<string, unknown>>({ type: 'object' }),
  provenance: Type.Enum(['service', 'fixture']),
  expiresAt: Type.String({ format: 'date-time' }),
  snapshotRevision: text,
  inputBinding: maybe(object(texts('workspaceId', 'packageRoot', 'sessionId'))),
}

export const TASK_PROJECTION = object({
  ...envelope,
  surfaces: SURFACES,
  assets: maybe(
    object({
      plan: maybe(
        object({ ...texts('identity', 'documentMarkdown'), summary: drawing, dag: drawing, map: maybe(map) }),
      ),
      execution: maybe(
        object({
          plan: drawing,
          selections: list(object(texts('nodeId', 'waveId'))),
          waves: list(object({ id: text, identity: waveIdentity, diagram: drawing })),
        }),
      ),
      gateContexts: maybe(
        list(
          object({
            ...texts('gateId', 'evidenceId'),
            context: object({
              ...texts('id', 'kind', 'title', 'summary'),
              sections: list(object(texts('title', 'body'))),
              references: Type.Union([text, lines]),
            }),
          }),
        ),
      ),
    }),
  ),
})

const figures = maybe(object({ ...texts('scope', 'summary'), metrics }))
const file = { ...texts('path', 'content'), internal: flag }

export const WORKFLOW_PROJECTION = object({
  ...envelope,
  entry: object({
    ...texts('definitionId', 'revision', 'title'),
    status: Type.Literal('DRAFT'),
    isLatest: flag,
    purpose: maybe(text),
    packageName: maybe(text),
    createdAt: maybe(text),
    updatedAt: maybe(text),
  }),
  surfaces: object({
    studio: maybe(surface(object({ ir: map, groups: lines }))),
    resources: maybe(
      surface(
        object({
          workspace: object({
            ...texts('title', 'root', 'version'),
            files: list(object({ ...file, truncated: flag, revision: maybe(text) })),
            nodes: list(object(texts('id', 'label', 'kind')), { maxItems: MOST.nodes }),
            edges: list(object(texts('from', 'to', 'label')), { maxItems: MOST.edges }),
          }),
          catalog: list(
            object({ ...texts('id', 'name', 'path', 'group', 'purpose'), aliases: lines, files: list(object(file)) }),
          ),
        }),
      ),
    ),
    crystallization: maybe(
      surface(
        object({
          ...texts('id', 'baselineRevision', 'candidateRevision', 'title', 'scope', 'notice'),
          before: map,
          after: map,
          validation: lines,
          details: Type.Record(
            text,
            object({
              kind: Type.Enum(['new', 'adjusted', 'retained']),
              ...texts('change', 'body', 'input', 'output'),
              beforeBody: maybe(text),
            }),
          ),
          history: figures,
          forecast: figures,
          measured: figures,
        }),
      ),
    ),
  }),
})

export const TASK_SELECTION = object(
  { ...texts('taskId', 'goalRevision'), planRevision: Type.Union([text, Type.Null()]) },
  { additionalProperties: false },
)
export const WORKFLOW_SELECTION = object(texts('definitionId', 'definitionRevision', 'workspaceId'), {
  additionalProperties: false,
})

export const LOCK = object({
  sourceRoot: text,
  sources: list(object({ path: text, sha256: Type.String({ pattern: '^[0-9a-f]{64}$' }) }), { maxItems: MOST.sources }),
})

export type TaskProjection = Type.Static<typeof TASK_PROJECTION>
export type WorkflowProjection = Type.Static<typeof WORKFLOW_PROJECTION>
export type TaskSelection = Type.Static<typeof TASK_SELECTION>
export type WorkflowSelection = Type.Static<typeof WORKFLOW_SELECTION>
export type FlowMap = Type.Static<typeof map>
export type Binding = NonNullable<TaskProjection['inputBinding']>

export const valueOf = <Value>(given: Surface<Value> | undefined): Value | undefined =>
  given?.state === 'available' ? given.value : undefined
