import { compilePhrase, type Token } from './compile.ts'
import { wordingsOf } from './courtesy.ts'
import { fit, haveSameValues, type Budget, type Reading } from './fit.ts'
import { prepareMessage } from './message.ts'
import { createPrefilter, outlineOf, type Outline } from './prefilter.ts'
import type { Claim, Matchable, Matcher, Now } from './types.ts'

export const MAX_MESSAGE_LENGTH = 2000
const WORK_PER_MESSAGE = 250_000

interface Entry<T> {
  candidate: T
  phrase: string
  outline: Outline
  /** Compiled when a message first has all the literals. */
  tokens?: Token[] | null
}

export function createMatcher<T extends Matchable>(candidates: T[]): Matcher<T> {
  const entries = candidates.flatMap((candidate) =>
    candidate.phrases.map((phrase): Entry<T> => ({ candidate, phrase, outline: outlineOf(phrase) })),
  )

  async function claimsOn(text: string, now: Now): Promise<Claim<T>[]> {
    const hasLiterals = createPrefilter(text)
    const likely = entries.filter((entry) => hasLiterals(entry.outline))
    if (likely.length === 0) return []

    const message = prepareMessage(text)
    const budget: Budget = { left: WORK_PER_MESSAGE }
    const claims: Claim<T>[] = []
    for (const [candidate, own] of Map.groupBy(likely, (entry) => entry.candidate)) {
      const readings: Reading[] = []
      for (const entry of own) {
        if (entry.tokens === undefined) entry.tokens = compilePhrase(entry.phrase, candidate.inputs)
        if (entry.tokens) readings.push(...(await fit(entry.tokens, message, now, budget)))
      }
      // A search cut short still claims: to drop it could leave a rival as the only claim, and run that.
      const cutShort = budget.left < 0
      if (readings.length > 0 || cutShort) claims.push(toClaim(candidate, readings, cutShort))
    }
    return claims
  }

  return async (text, now) => {
    if (text.length > MAX_MESSAGE_LENGTH) return []
    // The fullest wording that fits decides, so a phrase that spells a courtesy out gains no rival.
    for (const wording of wordingsOf(text)) {
      const claims = await claimsOn(wording, now)
      if (claims.length > 0) return claims
    }
    return []
  }
}

function toClaim<T>(candidate: T, readings: Reading[], cutShort: boolean): Claim<T> {
  const [first = []] = readings
  const loose = readings.flat().filter(({ slot, piece }) => !piece.quoted && slot.isLoose?.(piece.text))
  return {
    candidate,
    inputs: Object.fromEntries(first.map(({ slot, value }) => [slot.name, value])),
    ambiguous: cutShort || readings.some((reading) => !haveSameValues(first, reading)),
    looseText: [...new Set(loose.map(({ slot }) => slot.name))],
  }
}
