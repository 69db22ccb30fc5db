import type { Json, JsonObject } from '@crystra/host-kit/json'

/** One step along a path: a key, a position in a list, or the fields by which one item is known. */
export type Segment = string | number | JsonObject
/** `a.b[0].c`, or its segments. */
export type KeyPath = string | Segment[]
export type Position = 'start' | 'end' | 'sorted'

type Scoped = { under?: string | string[] }
type Search = Scoped & { all?: boolean; word?: boolean }

export type Replace = Search & ({ replace: string; with: string } | { remove: string })
export type LineEdit = Scoped & { all?: boolean } & ({ replaceLine: string; with: string } | { removeLine: string })
export type Insert = Scoped & {
  insert: string
  before?: string
  after?: string
  at?: Position
  among?: string
  unique?: string | false
}
export type SetKey = { set: KeyPath; value: Json; new?: boolean | 'allowed'; parents?: boolean; at?: Position }
export type AddItem = { add: KeyPath; value: Json; at?: Position }
export type Delete = { delete: KeyPath; value?: Json }
export type DataEdit = SetKey | AddItem | Delete

/** One entry of a `change` step's `edits`. docs/reference/change.md describes each. */
export type Edit = { create: string } | Replace | LineEdit | Insert | DataEdit

/** For each kind of edit, the keys that it needs and those that it may have. */
export const EDIT_KEYS = {
  create: { needs: [], takes: [] },
  replace: { needs: ['with'], takes: ['all', 'word', 'under'] },
  remove: { needs: [], takes: ['all', 'word', 'under'] },
  replaceLine: { needs: ['with'], takes: ['all', 'under'] },
  removeLine: { needs: [], takes: ['all', 'under'] },
  insert: { needs: [], takes: ['before', 'after', 'at', 'among', 'unique', 'under'] },
  set: { needs: ['value'], takes: ['new', 'parents', 'at'] },
  add: { needs: ['value'], takes: ['at'] },
  delete: { needs: [], takes: ['value'] },
} satisfies Record<string, { needs: string[]; takes: string[] }>

export type Verb = keyof typeof EDIT_KEYS

export const PATH_VERBS: readonly string[] = ['set', 'add', 'delete'] satisfies Verb[]

export const verbsOf = (edit: object): Verb[] => (Object.keys(EDIT_KEYS) as Verb[]).filter((verb) => verb in edit)

const text = (description: string) => ({ type: 'string', minLength: 1, description })
const flag = (description: string) => ({ type: 'boolean', description })
const path = (description: string) => ({
  type: ['string', 'array'],
  minLength: 1,
  minItems: 1,
  items: { type: ['string', 'integer', 'object'] },
  description,
})

export const EDIT_SCHEMA = {
  type: 'object',
  additionalProperties: false,
  properties: {
    create: { type: 'string', description: 'The text of a new file. Fails if the file exists.' },
    replace: text('Text that is in the file once.'),
    remove: text('Text that is in the file once.'),
    replaceLine: text('Words that one line holds.'),
    removeLine: text('Words that one line holds.'),
    with: { type: 'string', description: 'What takes its place.' },
    all: flag('Every match, of at least one.'),
    word: flag('Whole words only.'),
    insert: text('One or more lines. They are indented like their neighbours.'),
    before: text('Words of the line to insert above.'),
    after: text('Words of the line to insert below.'),
    at: { enum: ['start', 'end', 'sorted'], description: 'Where the line, key or item goes. Default: end.' },
    among: text('How the lines start that the new one joins.'),
    unique: {
      type: ['string', 'boolean'],
      minLength: 1,
      description: 'Words that must not be there yet, or false to allow a repeat.',
    },
    under: {
      type: ['string', 'array'],
      minLength: 1,
      minItems: 1,
      items: { type: 'string', minLength: 1 },
      description: 'The heading, key or opening line whose part is edited. A list goes from the outside in.',
    },
    set: path('The path of a key in JSON or YAML, such as spec.containers[name=api].image.'),
    add: path('The path of a list in JSON or YAML.'),
    delete: path('The path of a key or an item in JSON or YAML, or with "value" of the list that holds it.'),
    value: { description: 'The value to set, add or delete.' },
    new: { enum: [true, false, 'allowed'], description: 'Whether the key must be new. Default: false, it must exist.' },
    parents: flag('Makes the mappings that are missing on the way to a new key.'),
  },
}
