import { claimName, defined, distinct } from '../evidence/leaves.ts'
import type { Texts } from './terms/pieces.ts'
import { isReadAnywhere, type Scope } from './terms/scope.ts'
import { referenceTerm, type Term } from './terms/term.ts'
import { COST } from './costs.ts'
import { sharedEnds } from './text-shape.ts'

export const JUDGE_STEP = 'judge'

/** A text that the one agent step writes. */
export interface Judged {
  name: string
  argument: string
  examples: string[]
}

/** Whether a term is a text that the agent step writes or, with a name, that very text. */
export const isJudged = ({ references }: Term, name?: string): boolean =>
  references.some(({ root, fields: [id, field] }) => root === 'steps' && id === JUDGE_STEP && field === (name ?? field))

const QUOTED = /(?<=[\uE010\uE012])[^\uE011\uE013]*/g

const isProse = (text: string): boolean => /\p{L}\S* \S+ \S*\p{L}|\p{sc=Han}{4}/u.test(text)
const isLabel = (text: string): boolean => /^\p{L}[\p{L} _-]{1,24}$/u.test(text)

/** What lies between the words that all the texts start with and those that they all end with. */
function middlesOf(texts: Texts): Texts {
  const split = defined(texts).map((text) => text.split(/(?<=[\n:#*-] |\n)/))
  const [first = []] = split
  const [head, tail] = sharedEnds(split, 1)
  const [before, after] = [first.slice(0, head).join('').length, tail === 0 ? 0 : first.slice(-tail).join('').length]
  return texts.map((text) => text?.slice(before, text.length - after).trimEnd())
}

/**
 * Pieces for the parts of an argument that are a model's own words. An id, a number, a path or a copy of something
 * that was read is never one: there the search has missed a rule, and guessing would write the wrong thing.
 */
export function judgeWith(
  judged: Judged[],
  scope: Scope,
  argument: string,
  isCommand: boolean,
): (texts: Texts) => Term[] {
  const taken = new Set(['sure', ...judged.map(({ name }) => name)])
  return (texts) => {
    const words = texts.map((text) => text?.match(QUOTED) ?? undefined)
    const columns = isCommand
      ? (defined(words)[0] ?? []).map((_, index) => words.map((found) => found?.[index])).slice(1)
      : [texts]
    return columns.map(middlesOf).flatMap((values) => {
      const seen = defined(values)
      const isOwnWords =
        seen.every(isProse) || (!isCommand && seen.every(isLabel) && distinct(seen).length < seen.length)
      if (distinct(seen).length < 2 || !isOwnWords || isReadAnywhere(scope, values)) return []
      const name = claimName(isCommand ? 'text' : argument, taken)
      judged.push({ name, argument, examples: distinct(seen).slice(0, 3) })
      return referenceTerm('steps', [JUDGE_STEP, name], values, COST.modelText)
    })
  }
}
