import type { Scope } from '../scope.ts'
import type { Term } from '../term.ts'

/** Makes a text from one value. The search tries these on the terms that resemble its target, two deep. */
export interface Transform {
  cel(value: string): string
  cost: number
  apply(value: string): string | undefined
  /** Nothing is tried on what it gives. */
  isLast?: boolean
}

/** Gives the transforms that are worth trying on a value like this one. */
export type Transforms = (sample: string) => Transform[]

/** Works back from the texts to be explained, one for each row, to terms for some part of them. */
export type Solver = (targets: (string | undefined)[], scope: Scope) => Term[]

/** The first match of a pattern in each text, then the second, and so on, if all have equally many. */
export function matchesByPosition(targets: (string | undefined)[], pattern: RegExp): (string | undefined)[][] {
  const found = targets.map((text) => text && (text.match(pattern) ?? []))
  const counts = new Set(found.flatMap((matches) => (Array.isArray(matches) ? matches.length : [])))
  const [count = 0] = counts.size === 1 ? counts : []
  return Array.from({ length: Math.min(count, 60) }, (_, column) => found.map((matches) => matches?.[column]))
}
