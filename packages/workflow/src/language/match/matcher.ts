import { compilePhrase, type Slot, type Token } from './compile.ts'
import { wordingsOf } from './courtesy.ts'
import { fit, haveSameValues, type Budget, type Reading } from './fit.ts'
import { prepareMessage } from './message.ts'
import { createPrefilter, outlineOf, type Outline } from './prefilter.ts'
import { questionIn, type QuestionKind } from './question.ts'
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

  async function claimsOn(typed: string, text: string, now: Now): Promise<Claim<T>[]> {
    const hasLiterals = createPrefilter(text)
    const likely = entries.filter((entry) => hasLiterals(entry.outline))
    if (likely.length === 0) return []

    const message = prepareMessage(text)
    const budget: Budget = { left: WORK_PER_MESSAGE }
    const claims: Claim<T>[] = []
    for (const [candidate, own] of Map.groupBy(likely, (entry) => entry.candidate)) {
      const readings: Reading[] = []
      const questions: (QuestionKind | undefined)[] = []
      for (const entry of own) {
        if (entry.tokens === undefined) entry.tokens = compilePhrase(entry.phrase, candidate.inputs)
        const found = entry.tokens ? await fit(entry.tokens, message, now, budget) : []
        readings.push(...found)
        if (found.length > 0) questions.push(questionIn(typed, text, entry.phrase))
      }
      // A search cut short still claims: to drop it could leave a rival as the only claim, and run that.
      const cutShort = budget.left < 0
      if (readings.length === 0 && !cutShort) continue
      // Of several phrases that fit, the one that spells out the most of the question decides.
      const question = questions.includes(undefined) ? undefined : questions.includes('own') ? 'own' : questions[0]
      claims.push({ ...toClaim(candidate, readings, cutShort, !/[\p{Ll}\p{Lo}]/u.test(text)), question })
    }
    return claims
  }

  return async (text, now) => {
    if (text.length > MAX_MESSAGE_LENGTH) return []
    // The fullest wording that fits decides, so a phrase that spells a courtesy out gains no rival.
    for (const wording of wordingsOf(text)) {
      const claims = await claimsOn(text, wording, now)
      if (claims.length > 0) return claims
    }
    return []
  }
}

function toClaim<T>(candidate: T, readings: Reading[], cutShort: boolean, isShouted: boolean): Claim<T> {
  const [first = []] = readings
  const slotsWhere = (holds: (slot: Slot, text: string) => boolean | undefined): string[] => [
    ...new Set(
      readings.flat().flatMap(({ slot, piece }) => (!piece.quoted && holds(slot, piece.text) ? slot.name : [])),
    ),
  ]
  return {
    candidate,
    inputs: Object.fromEntries(first.map(({ slot, value }) => [slot.name, value])),
    ambiguous: cutShort || readings.some((reading) => !haveSameValues(first, reading)),
    looseText: slotsWhere((slot, text) => slot.isLoose?.(text)),
    standIns: slotsWhere((slot, text) => slot.isStandIn?.(text, isShouted)),
  }
}
