import type { Json } from '@crystra/host-kit/json'

/** A value in a JSON or YAML text, and where it stands. */
export interface Tree {
  kind: 'mapping' | 'list' | 'scalar' | 'alias'
  start: number
  end: number
  /** Whether it is a collection in brackets, as all of JSON's are. */
  isBracketed: boolean
  /** Worked out on demand, since a path visits little of a large file. */
  entries(): Entry[]
  value(): Json
}

/** A key with its value, or an item with its dash. It ends where its value does. */
export interface Entry {
  key?: string
  start: number
  /** The offset after the key. For an item it is the start. */
  keyEnd: number
  tree: Tree
}

/** What is to be written into a collection: an item, or a key with its value. */
export interface NewEntry {
  key?: string
  value: Json
}

/** A parsed JSON or YAML text. */
export interface Data {
  text: string
  /** One for each document. */
  roots: Tree[]
  /** A value as it is written inside brackets. `like` is a value whose style it follows. */
  inline(value: Json, like?: Tree): string
  /** The same, where the collection around it has a line for each entry. It may take several lines. */
  spread(value: Json, like?: Tree): string
  /** A value on one line outside any brackets, where YAML needs fewer quotes. */
  bare(value: Json, like?: Tree): string
}
