import { compilePhrase, type Slot, type Token } from './compile.ts'
import { ASKING, isCourtesy, saysPlease, type Wording, wordingsOf } from './courtesy.ts'
import { fit, haveSameValues, type Budget, type Reading } from './fit.ts'
import { prepareMessage } from './message.ts'
import { createPrefilter, outlineOf, type Outline } from './prefilter.ts'
import { questionIn, type QuestionKind } from './question.ts'
import { isOutcome } from './stand-ins.ts'
import type { Claim, Matchable, Matcher, Now } from './types.ts'

export const MAX_MESSAGE_LENGTH = 2000
const WORK_PER_MESSAGE = 250_000
const ASKING_START = new RegExp(String.raw`^${ASKING}\s+(?:please\s+)?(?=\p{L})`, 'iu')

interface Entry<T> {
  candidate: T
  phrase: string
  outline: Outline
  /** It is what is left of a phrase that starts with "can you". Its author takes that question for an order. */
  isImplied: boolean
  /** Compiled when a message first has all the literals. */
  tokens?: Token[] | null
}

interface Tone {
  /** The message is all in capitals. */
  isShouted: boolean
  /** It has a courtesy that suits a remark as well as an order, such as "great" or "now". */
  mayBeNews: boolean
}

export function createMatcher<T extends Matchable>(candidates: T[]): Matcher<T> {
  const written = candidates.flatMap((candidate) =>
    candidate.phrases.map((phrase): Entry<T> => ({ candidate, phrase, outline: outlineOf(phrase), isImplied: false })),
  )
  const implied = written
    .filter(({ phrase }) => ASKING_START.test(phrase))
    .map(({ candidate, phrase: asked }): Entry<T> => {
      const phrase = asked.replace(ASKING_START, '').replace(/\?\s*$/, '')
      return { candidate, phrase, outline: outlineOf(phrase), isImplied: true }
    })

  async function claimsOn(entries: Entry<T>[], typed: string, wording: Wording, now: Now): Promise<Claim<T>[]> {
    if (entries.length === 0) return []
    const { text, startsInsideWord } = wording
    const hasLiterals = createPrefilter(text)
    const likely = entries.filter(({ outline }) => hasLiterals(outline) && !(startsInsideWord && outline.head === ''))
    if (likely.length === 0) return []

    const message = prepareMessage(text)
    const budget: Budget = { left: WORK_PER_MESSAGE }
    const tone: Tone = { isShouted: !/[\p{Ll}\p{Lo}]/u.test(text), mayBeNews: text !== typed && !saysPlease(typed) }
    const claims: Claim<T>[] = []
    for (const [candidate, own] of Map.groupBy(likely, (entry) => entry.candidate)) {
      const readings: Reading[] = []
      const questions: (QuestionKind | undefined)[] = []
      for (const entry of own) {
        if (entry.tokens === undefined) entry.tokens = compilePhrase(entry.phrase, candidate.inputs)
        const found = entry.tokens ? await fit(entry.tokens, message, now, budget) : []
        readings.push(...found)
        if (found.length === 0) continue
        const kind = questionIn(typed, wording, entry.phrase)
        questions.push(entry.isImplied && kind === 'polite' ? undefined : kind)
      }
      // A search cut short still claims: to drop it could leave a rival as the only claim, and run that.
      const cutShort = budget.left < 0
      if (readings.length === 0 && !cutShort) continue
      // Of several phrases that fit, the one that spells out the most of the question decides.
      const question = questions.includes(undefined) ? undefined : questions.includes('own') ? 'own' : questions[0]
      claims.push({ ...toClaim(candidate, readings, cutShort, tone), question })
    }
    return claims
  }

  return async (text, now) => {
    if (text.length > MAX_MESSAGE_LENGTH) return []
    const wordings = wordingsOf(text)
    let lastResort: Claim<T>[] = []
    for (const entries of [written, implied]) {
      // The fullest wording that fits decides, so a phrase that spells a courtesy out gains no rival.
      for (const wording of wordings) {
        const claims = await claimsOn(entries, text, wording, now)
        if (!claims.every(takesCourtesyForValue)) return claims
        if (lastResort.length === 0) lastResort = claims
      }
    }
    return lastResort
  }
}

/** "commit pls" fits "commit {message}", but it means "commit". */
function takesCourtesyForValue({ standIns, inputs }: Claim<unknown>): boolean {
  return standIns.some((name) => isCourtesy(String(inputs[name])))
}

function toClaim<T>(candidate: T, readings: Reading[], cutShort: boolean, tone: Tone): Claim<T> {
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
    standIns: slotsWhere(
      (slot, text) => slot.isStandIn && (slot.isStandIn(text, tone.isShouted) || (tone.mayBeNews && isOutcome(text))),
    ),
  }
}
