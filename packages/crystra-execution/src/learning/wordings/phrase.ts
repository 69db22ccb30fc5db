// Turns a message that the model took for a workflow into a phrase, if the matcher can be trusted with it.
import { isDeepStrictEqual } from 'node:util'
import type { JsonObject } from '@crystra/host-kit/json'
import { findSecrets } from '@crystra/host-kit/redaction'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { consentTo } from '@crystra/workflow/language/consent'
import { createMatcher, type InputSchemas, type Matchable, type Now } from '@crystra/workflow/language/match/index'
import { parsePhrase } from '@crystra/workflow/language/match/phrase'
import { plainPhrases } from '@crystra/workflow/language/match/plain-phrases'
import { isOneWord } from '@crystra/workflow/language/match/words'
import { countWords, joinsRequests, standsAlone } from './meaning.ts'
import { overlap, type Place, placesOf } from './values.ts'

/** A message, and what the model made of it. */
export interface Reworded {
  message: string
  now: Now
  /** The inputs of the run, with the defaults. */
  inputs: JsonObject
  /** What the model said of whether the run was all that was asked, if it said anything. */
  isWholeRequest?: boolean
  /** The agent's last words before the message were a question. */
  followsQuestion?: boolean
}

/** Nobody types a longer message the same way twice. */
const LONGEST_MESSAGE = 160
const MOST_WORDS = 10
const SECRET_NAME = /pass(?:word|wd|phrase)|secret|token|credential|api_?key/i

interface Slot extends Place {
  name: string
}

/** Gives nothing when a value is missing from the message, or could be at either of two places in it. */
async function slotsIn({ message, inputs, now }: Reworded, schemas: InputSchemas): Promise<Slot[] | undefined> {
  const slots: Slot[] = []
  // A long text may hold another input's value by chance, so it is placed first.
  const longestFirst = Object.entries(inputs).toSorted(([, a], [, b]) => String(b).length - String(a).length)
  for (const [name, value] of longestFirst) {
    const schema = schemas[name] ?? {}
    const isDefault = isDeepStrictEqual(value, schema.default)
    // The "on" of "on main" is not the value of a switch that was left alone.
    if (isDefault && (typeof value === 'boolean' || value === null)) continue
    const places = await placesOf(message, schema, value, now)
    const [place, second] = places.filter((each) => !slots.some((slot) => overlap(slot, each)))
    if (!place && isDefault) continue
    if (!place || second || SECRET_NAME.test(name)) return undefined
    slots.push({ ...place, name })
  }
  return slots.toSorted((a, b) => a.start - b.start)
}

/** The message with its slots in place. With `keepsQuotes`, a value that was quoted has to be quoted again. */
function withSlots(message: string, slots: Slot[], schemas: InputSchemas, keepsQuotes: boolean): string {
  const literal = (start: number, end?: number): string => message.slice(start, end).replace(/[{}]/g, '$&$&')
  const parts = slots.map(({ name, start, end, isQuoted }, index) => {
    const { format, pattern, enum: choices, type = 'string' } = schemas[name] ?? {}
    const isShapeless = type === 'string' && !format && !pattern && !choices
    const slot = `{${name}${isShapeless && !isQuoted && !isOneWord(message.slice(start, end)) ? '...' : ''}}`
    const shown = isQuoted && keepsQuotes ? message.charAt(start) + slot + message.charAt(end - 1) : slot
    return literal(slots[index - 1]?.end ?? 0, start) + shown
  })
  const phrase = parts.join('') + literal(slots.at(-1)?.end ?? 0)
  return phrase.replace(/\s+/g, ' ').replace(/^ |[\s.!?。！？]+$/g, '')
}

/** Whether the phrase's own words say which chore is meant, so that it will not claim other requests. */
function saysEnough(phrase: string, schemas: InputSchemas, { isWholeRequest, followsQuestion }: Reworded): boolean {
  const { parts } = parsePhrase(phrase.replace(/^can you /, ''))
  const words = parts.map((part) => (part.kind === 'literal' ? part.text : '0')).join(' ')
  const { saying, telling } = countWords(words)
  const freeSlots = parts.flatMap((part, index) => {
    const isFree = part.kind === 'slot' && (part.freeText || schemas[part.name]?.format === 'text')
    return isFree ? [{ isFirst: index === 0, isMarkedOff: /[:："'`“‘「『]$/.test(parts[index - 1]?.text ?? '') }] : []
  })
  const takesAnyText = freeSlots.some(({ isFirst, isMarkedOff }) => isFirst || (!isMarkedOff && saying < 2))
  // One word after a question, such as "staging", is an answer to it.
  const isAnswer = followsQuestion === true && words.split(' ').length === 1 && saying < 2
  const mayBeTwoRequests = isWholeRequest !== true && joinsRequests(words)
  return telling > 0 && saying <= MOST_WORDS && standsAlone(words) && !takesAnyText && !isAnswer && !mayBeTwoRequests
}

/** Messages that fit a phrase, as far as they can be made up: one with a word in each slot, and one with a number. */
function samplesOf(phrase: string, schemas: InputSchemas): string[] {
  const { parts } = parsePhrase(phrase)
  const valueOf = (name: string, sample: string): string => {
    const { enum: choices, format } = schemas[name] ?? {}
    return Array.isArray(choices) ? String(choices[0]) : format === 'date' ? '2030-01-31' : sample
  }
  const fill = (sample: string): string =>
    parts
      .map((part) => (part.glued ? '' : ' ') + (part.kind === 'slot' ? valueOf(part.name, sample) : part.text))
      .join('')
  return [...new Set([fill('sample'), fill('7')])]
}

/** Whether the phrase would claim a message that one of the adopted phrases answers today, or the other way round. */
export async function isContested(
  phrase: string,
  schemas: InputSchemas,
  adopted: Matchable[],
  now: Now,
): Promise<boolean> {
  const matchNew = createMatcher([{ phrases: [phrase], inputs: schemas }])
  for (const { phrases, inputs } of adopted)
    for (const sample of phrases.flatMap((other) => samplesOf(other, inputs)))
      if ((await matchNew(sample, now)).length > 0) return true
  const matchAdopted = createMatcher(adopted)
  for (const sample of samplesOf(phrase, schemas)) if ((await matchAdopted(sample, now)).length > 0) return true
  return false
}

async function givesBackInputs(phrase: string, bundle: Bundle, reworded: Reworded): Promise<boolean> {
  const { inputs: schemas = {} } = workflowIn(bundle)
  const [claim] = await createMatcher([{ phrases: [phrase], inputs: schemas }])(reworded.message, reworded.now)
  if (!claim || claim.ambiguous || claim.standIns.length > 0) return false
  // A question may become the phrase of a workflow that answers it, and never of one that changes something.
  if (claim.question && consentTo(bundle, { ...claim, looseText: [] }) !== 'run') return false
  return Object.entries(reworded.inputs).every(([name, value]) =>
    isDeepStrictEqual(value, Object.hasOwn(claim.inputs, name) ? claim.inputs[name] : schemas[name]?.default),
  )
}

/** The phrase that would have run the workflow with the same inputs. `adopted` includes the workflow itself. */
export async function phraseFor(reworded: Reworded, bundle: Bundle, adopted: Matchable[]): Promise<string | undefined> {
  const { inputs: schemas = {} } = workflowIn(bundle)
  const { message, now, isWholeRequest } = reworded
  if (isWholeRequest === false || message.length > LONGEST_MESSAGE || /[\p{Cc}]/u.test(message.trim())) return undefined
  if (findSecrets(message).length > 0 || (await createMatcher(adopted)(message, now)).length > 0) return undefined
  const slots = await slotsIn(reworded, schemas)
  if (!slots) return undefined
  for (const keepsQuotes of [false, true]) {
    const [phrase = ''] = plainPhrases([withSlots(message, slots, schemas, keepsQuotes)], schemas)
    const isRight = saysEnough(phrase, schemas, reworded) && (await givesBackInputs(phrase, bundle, reworded))
    if (isRight && !(await isContested(phrase, schemas, adopted, now))) return phrase
  }
  return undefined
}
