import type { JsonObject } from '@crystra/host-kit/json'
import type { QuestionKind } from './question.ts'

/** Each input's JSON Schema. An input is required unless it has a `default`. */
export type InputSchemas = Record<string, JsonObject>

export interface Matchable {
  phrases: string[]
  inputs: InputSchemas
}

export interface Now {
  /** An ISO instant. */
  at: string
  /** An IANA name, or an offset such as `+08:00`. */
  timeZone: string
}

export interface Claim<T> {
  candidate: T
  /** Typed by their schemas, but not validated. Defaults are not filled in. */
  inputs: JsonObject
  /** The message fits with different inputs too, or that could not be ruled out. `inputs` must then not be used. */
  ambiguous: boolean
  /** Slots that took several unquoted words, and so may have swallowed a clause. */
  looseText: string[]
  /** Slots that took an unquoted word such as "it", which only points at a value. */
  standIns: string[]
  /** It is set when the message asks something. */
  question?: QuestionKind
}

export type Matcher<T> = (message: string, now: Now) => Promise<Claim<T>[]>

export interface PhraseProblem {
  message: string
  /** The piece of the phrase to point at. */
  near?: string
}
