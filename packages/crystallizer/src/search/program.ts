import type { JsonObject } from '@crystra/host-kit/json'
import type { StepFile } from '@crystra/workflow/language/schema'
import type { Call } from '../evidence/lessons/lesson.ts'
import type { Paging } from './pages.ts'
import type { Term } from './terms/term.ts'

/** One call, as every lesson that made it explains it. */
export interface Action {
  id: string
  tool: string
  args: JsonObject
  terms: Term[]
}

export interface Read extends Action {
  /** How many writes come before it. */
  phase: number
  calls: (Call | undefined)[]
  /** Its result in each row. */
  result: Term
  paging?: Paging
}

/** Steps that look at a file and may hand back, given a stem for their ids and the write's condition. */
export type Look = (id: string, when: string | undefined) => StepFile[]

export interface Write extends Action {
  calls: (Call | undefined)[]
  /** There, if only empty, when the file that it changes is checked first. */
  looks?: Look[]
  condition?: Term
  /** It made a file that was not there, so it must not overwrite one. */
  isNewFile: boolean
  /** That the tool reports success as it did every time. */
  expect?: string
}

export interface Loop {
  id: string
  list: Term
  reads: Read[]
  writes: Write[]
  /** The item's field that the writes name it by. */
  key?: string
  /** The read to make again, for as long as its result has one of the sizes of a full page. */
  drain?: { read: Read; sizes: number[] }
}

export const isLoop = (unit: Write | Loop): unit is Loop => 'list' in unit

/** Why the lessons cannot be compiled. */
export class Unexplained extends Error {}
