import type { Json, JsonObject } from '@crystra/host-kit/json'
import * as Type from 'typebox'
import { DURATION_PATTERN } from './duration.ts'
import { LIMITS } from './limits.ts'
import { ID_PATTERN, NAME_PATTERN } from './names.ts'
import { type Edit, EDIT_SCHEMA } from './change/edit.ts'

const closed = { additionalProperties: false } as const
const maybe = Type.Optional
const text = (description: string) => Type.String({ minLength: 1, description })
const texts = (description: string) => Type.Array(Type.String({ minLength: 1 }), { description })
const count = (maximum: number, description: string) => Type.Integer({ minimum: 1, maximum, description })
const duration = (description: string) => Type.String({ pattern: DURATION_PATTERN, description })
const condition = (description: string) => Type.Unsafe<string | boolean>({ type: ['string', 'boolean'], description })
const value = (description: string) => Type.Unsafe<Json>({ description })
const object = (description: string) => Type.Unsafe<JsonObject>({ type: 'object', description })
const byId = <Value>(each: object, description: string) =>
  Type.Unsafe<Record<string, Value>>({
    type: 'object',
    propertyNames: { pattern: ID_PATTERN },
    additionalProperties: each,
    description,
  })
const inputs = (description: string) => byId<JsonObject>({ type: 'object' }, description)
const variables = (description: string) => byId<Json>({ type: ['string', 'number', 'boolean'] }, description)
const steps = (description: string) => ({ type: 'array', minItems: 1, items: { $ref: '#/$defs/step' }, description })

const stepKeys = {
  id: maybe(Type.String({ pattern: ID_PATTERN, description: 'Later steps read the result as steps.ID.' })),
  name: maybe(Type.String({ minLength: 1, maxLength: 100, description: 'What people see the step called.' })),

  run: maybe(text('A command, run under bash -eo pipefail.')),
  env: maybe(variables('Environment variables for the command.')),
  cwd: maybe(text('The folder to run the command in, from the workspace.')),
  stdin: maybe(Type.String({ description: "The command's standard input." })),
  exitCodes: maybe(
    Type.Unsafe<number[] | 'any'>({
      type: ['array', 'string'],
      items: { type: 'integer' },
      minItems: 1,
      pattern: '^any$',
      description: 'The exit codes that count as success, or "any". Default: [0].',
    }),
  ),
  tool: maybe(text('The name of a DSH tool.')),
  with: maybe(object("The tool's arguments, or the other workflow's inputs.")),
  file: maybe(text('A path to read. The result is {exists, text}.')),
  change: maybe(text('A file to edit. The result is {path, changed}.')),
  edits: maybe(
    Type.Unsafe<Edit[]>({
      type: 'array',
      minItems: 1,
      items: EDIT_SCHEMA,
      description: 'Literal edits, made in order. If one fails, the file stays as it was.',
    }),
  ),
  set: maybe(value('A value to name.')),
  agent: maybe(
    Type.Object(
      {
        prompt: text('What the model is asked.'),
        role: maybe(text("A role in .crystra/roles.yaml. Default: the session's model.")),
        tools: maybe(texts('The only tools that the model may call. Default: none.')),
        output: maybe(object('A JSON Schema for the answer. Without it, the result is {text}.')),
      },
      { ...closed, description: 'A step that needs judgment.' },
    ),
  ),
  gate: maybe(
    Type.Object(
      {
        prompt: text('What the person is asked.'),
        evidence: maybe(value('What to show beside the question.')),
        inputs: maybe(inputs('Values that the person gives on approval, each with its JSON Schema.')),
        onReject: maybe(Type.Enum(['fail', 'continue'], { description: 'Default: fail.' })),
      },
      { ...closed, description: 'Waits for a person.' },
    ),
  ),
  workflow: maybe(Type.String({ pattern: NAME_PATTERN, description: 'The name of another workflow.' })),
  stop: maybe(text('Ends the run, succeeded, with this message.')),
  fail: maybe(text('Ends the run, failed, with this message.')),
  require: maybe(condition('Ends the run, failed, when false.')),
  message: maybe(text('What to say when "require" is false.')),

  needs: maybe(texts('The sibling steps to wait for. Default: the step above.')),
  foreach: maybe(Type.Unsafe<Json>({ type: ['string', 'array'], description: 'A list. Binds item and index.' })),
  concurrency: maybe(count(LIMITS.concurrency, 'How many items run at once. Default: 1.')),
  if: maybe(condition('Skips the step when false.')),
  until: maybe(condition('Repeats the step until true. Sees result, previous and index.')),
  max: maybe(count(LIMITS.rounds, 'The most rounds that until may take.')),
  delay: maybe(duration('The wait between the rounds of until.')),
  expect: maybe(condition('Fails the step when false. Sees result.')),
  retry: maybe(
    Type.Unsafe<number | { attempts: number; delay?: string }>({
      type: ['integer', 'object'],
      minimum: 0,
      maximum: LIMITS.attempts - 1,
      properties: { attempts: count(LIMITS.attempts, 'Tries in all.'), delay: duration('The wait between tries.') },
      required: ['attempts'],
      ...closed,
      description: 'How many more tries after a failure, or {attempts, delay}.',
    }),
  ),
  timeout: maybe(duration('Stops a try that takes longer.')),
  optional: maybe(Type.Boolean({ description: 'A failure gives null and errors.ID, and the run goes on.' })),
  anywhere: maybe(
    Type.Boolean({ description: "It needs none of the run's files, so on Temporal any worker may do it." }),
  ),
  effect: maybe(Type.Enum(['read', 'idempotent', 'write'], { description: 'What running it twice would do.' })),
}

const topKeys = {
  $schema: maybe(Type.String()),
  name: Type.String({ pattern: NAME_PATTERN, maxLength: 100, description: 'The same as the file name.' }),
  description: maybe(text('One line, shown to people and to the model.')),
  match: maybe(texts('Chat messages that run it once adopted. {input} marks a slot.')),
  inputs: maybe(inputs('Each input with its JSON Schema. Required unless it has a default.')),
  env: maybe(variables("Environment variables for every run step in this file. A step's own env wins.")),
  secrets: maybe(
    Type.Array(Type.String({ pattern: ID_PATTERN }), { description: 'Environment variables that run steps get.' }),
  ),
  network: maybe(
    texts(
      'Hosts that its commands reach without asking, once it is adopted: example.com, *.example.com, localhost:PORT or package-registries.',
    ),
  ),
  resources: maybe(texts('Files that it depends on, from the workspace. Part of its digest.')),
  budget: maybe(
    Type.Object(
      {
        modelCalls: maybe(Type.Integer({ minimum: 0, description: 'Requests to a provider.' })),
        tokens: maybe(Type.Integer({ minimum: 1, description: 'Input and output tokens together.' })),
        time: maybe(duration('Working time. Waiting for a person is not counted.')),
      },
      { ...closed, description: 'Hard limits for one run.' },
    ),
  ),
  lock: maybe(Type.String({ pattern: NAME_PATTERN, description: 'Runs with one lock in one workspace queue.' })),
  fallback: maybe(Type.Enum(['agent'], { description: 'A failure in chat hands the request to the agent.' })),
  atomic: maybe(
    Type.Boolean({ description: 'When a run fails or hands back, the files that it changed are put back.' }),
  ),
  outputs: maybe(byId<Json>({}, "The run's result.")),
  reply: maybe(text('The answer shown in chat and in the terminal.')),
}

export interface StepFile extends Type.Static<Type.TObject<typeof stepKeys>> {
  steps?: StepFile[]
}

/** A workflow as its file says it. */
export interface WorkflowFile extends Type.Static<Type.TObject<typeof topKeys>> {
  steps: StepFile[]
  finally?: StepFile[]
}

export type Effect = NonNullable<StepFile['effect']>

/** Published for editors as workflow.schema.json. */
export const WORKFLOW_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: 'Crystra workflow',
  type: 'object',
  required: ['name', 'steps'],
  properties: {
    ...topKeys,
    steps: steps('The steps. Each waits for the one above unless it says otherwise.'),
    finally: steps('Steps that run after success, failure or cancellation.'),
  },
  ...closed,
  $defs: { step: { type: 'object', properties: { ...stepKeys, steps: steps('A group of steps.') }, ...closed } },
}
