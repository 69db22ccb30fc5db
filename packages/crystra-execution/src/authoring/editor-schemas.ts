// The schemas from which Studio's editor completes. They add to the published schema which keys go together.
import { EDIT_KEYS, EDIT_SCHEMA } from '@crystra/workflow/language/change/edit'
import { fitsKind } from '@crystra/workflow/language/check/keys'
import { TEXT_FORMATS } from '@crystra/workflow/language/formats'
import { STEP_KINDS } from '@crystra/workflow/language/names'
import { WORKFLOW_SCHEMA } from '@crystra/workflow/language/schema'
import { CHINESE_DESCRIPTIONS } from './editor-schemas-chinese.ts'
import { GOAL } from './tasks/task-file.ts'

/** Says, for each key that makes an object one kind of thing, which keys cannot stand beside it. */
function withKinds<Kind extends string>(
  schema: { properties: object },
  kinds: readonly Kind[],
  fits: (key: string, kind: Kind) => boolean,
) {
  const all = Object.entries(schema.properties)
  const kept = all.filter(([key]) => kinds.some((kind) => fits(key, kind)))
  const misfitsOf = (kind: Kind) => Object.fromEntries(kept.flatMap(([key]) => (fits(key, kind) ? [] : [[key, false]])))
  return {
    properties: Object.fromEntries(kept),
    dependentSchemas: Object.fromEntries(kinds.map((kind) => [kind, { properties: misfitsOf(kind) }])),
  }
}

const EDIT = withKinds(EDIT_SCHEMA, Object.keys(EDIT_KEYS) as (keyof typeof EDIT_KEYS)[], (key, verb) =>
  [verb, ...EDIT_KEYS[verb].needs, ...EDIT_KEYS[verb].takes].includes(key),
)

/** The usual keys of the JSON Schema that a person writes for an input or for an agent's answer. */
const VALUE = { $ref: '#/$defs/value' }
const VALUE_SCHEMA = {
  properties: {
    type: { enum: ['string', 'integer', 'number', 'boolean', 'array', 'object'], description: 'The kind of value.' },
    description: { description: 'What the value is for.' },
    default: { description: 'The value when none is given.' },
    enum: { description: 'The only values that are allowed.' },
    format: { enum: [...TEXT_FORMATS.keys()], description: 'A named shape of text.' },
    pattern: { description: 'A regular expression that the text must match.' },
    minimum: { description: 'The smallest number that is allowed.' },
    maximum: { description: 'The largest number that is allowed.' },
    items: { ...VALUE, description: 'The schema of each item of a list.' },
    properties: { additionalProperties: VALUE, description: 'The schema of each key of an object.' },
    required: { description: 'The keys that an object must have.' },
  },
}

const { properties: top, $defs } = WORKFLOW_SCHEMA
const { edits, gate, agent } = $defs.step.properties
const inputs = { ...top.inputs, additionalProperties: VALUE }
const STEP = {
  properties: {
    ...$defs.step.properties,
    edits: { ...edits, items: EDIT },
    gate: {
      ...gate,
      properties: { ...gate.properties, inputs: { ...gate.properties.inputs, additionalProperties: VALUE } },
    },
    agent: { ...agent, properties: { ...agent.properties, output: { ...agent.properties.output, ...VALUE } } },
  },
}

const SCHEMAS = {
  workflow: {
    properties: { ...top, $schema: false, inputs },
    $defs: { step: withKinds(STEP, STEP_KINDS, fitsKind), value: VALUE_SCHEMA },
  },
  task: {
    // The goal's keys come first, and its "name" is not a workflow's.
    properties: { ...GOAL.properties, ...top, name: GOAL.properties.name, $schema: false, match: false, inputs },
    $defs: { step: withKinds(STEP, ['workflow', 'gate'], fitsKind), value: VALUE_SCHEMA },
  },
}

/** Gives the schema of a kind of file, with its descriptions in the page's language. */
export function editorSchemaOf(kind: keyof typeof SCHEMAS, language: string): object {
  const translate = (key: string, value: unknown): unknown =>
    key === 'description' && typeof value === 'string' ? (CHINESE_DESCRIPTIONS[value] ?? value) : value
  return language === 'zh' ? (JSON.parse(JSON.stringify(SCHEMAS[kind], translate)) as object) : SCHEMAS[kind]
}
