// Which of a person's messages is the task. The log's evidence is the work that each led to.
import { effectOf } from '@crystra/host-kit/effects'
import { isSmallTalk, substanceOf } from '../format/small-talk.ts'
import { type Call, type Entry, objectAt, wordsOf } from './calls.ts'
import { isRequest } from './requests.ts'

/** A message of up to this many words may only be a nudge, such as "dale" or "ship it". */
const NUDGE_WORDS = 3
/** From this many words on, a message is a whole request, and more words do not make it more of one. */
const REQUEST_WORDS = 12
/** A message that is this many times as long as another says much more. */
const MUCH_LONGER = 3
const READ_CHARACTERS = 2000
/** These only prepare or record the work, though they are not known as reads. */
const PREPARING = /^(?:ask_user_question|load_tools|skill|csp_note|work_charter_\w+)$/

/** A request, with the work that it and the answers and nudges after it led to. */
interface Errand {
  request: Entry
  words: string[]
  calls: Call[]
}

const segmenter = new Intl.Segmenter('en', { granularity: 'word' })

const wordsIn = (text: string): string[] =>
  [...segmenter.segment(substanceOf(text.slice(0, READ_CHARACTERS)).toLowerCase())].flatMap(({ segment, isWordLike }) =>
    isWordLike ? segment : [],
  )

/** Whether the calls name something that the message names. */
function isAbout({ words }: Errand, calls: Call[]): boolean {
  const named = calls.slice(0, 50).map(({ args }) => JSON.stringify(Object.values(args)).slice(0, READ_CHARACTERS))
  const text = named.join().toLowerCase()
  return words.some((word) => Buffer.byteLength(word) > 3 && text.includes(word))
}

const changesOf = ({ calls }: Errand): number =>
  calls.filter(({ tool, args }) => !PREPARING.test(tool) && effectOf(tool, args) === 'write').length

/** Whether a message only answers or nudges, so that its work belongs to the request before it. */
function carriesOn(message: Errand, before: Errand, wasAsked: boolean): boolean {
  const { words, calls } = message
  if (wasAsked && changesOf(before) === 0 && isAbout(before, calls)) return true
  if (isAbout(message, calls) || words.length >= before.words.length) return false
  if (words.length > NUDGE_WORDS) return wasAsked
  return isAbout(before, calls) || before.words.length >= (wasAsked ? 2 : MUCH_LONGER) * words.length
}

function errandsOf(entries: Entry[], calls: Call[]): Errand[] {
  const requests = entries.filter(isRequest)
  const errands: Errand[] = []
  for (const [index, request] of requests.entries()) {
    const text = wordsOf(request.data.content)
    const end = requests[index + 1]?.seq ?? Infinity
    const message = { request, words: wordsIn(text), calls: calls.filter(({ seq }) => seq > request.seq && seq < end) }
    const reply = entries.findLast(({ type, seq }) => type === 'assistant/message' && seq < request.seq)
    const wasAsked = /[?？]\W*$/.test(wordsOf(objectAt(reply?.data.message).content).slice(-20))
    const before = errands.at(-1)
    if (isSmallTalk(text) || (before && carriesOn(message, before, wasAsked)))
      before?.calls.push(...message.calls.slice(0, 1000))
    else errands.push(message)
  }
  return errands
}

/** The earliest of those that weigh most. */
const heaviest = (errands: Errand[], weigh: (errand: Errand) => number): Errand | undefined =>
  errands.toSorted((one, other) => weigh(other) - weigh(one))[0]

/** The request that led to most changes, or else to most reading, or else says most. Nothing if all is small talk. */
export function mainRequest(entries: Entry[], calls: Call[]): Entry | undefined {
  const errands = errandsOf(entries, calls)
  const sizeOf = ({ words }: Errand): number => Math.min(words.length, REQUEST_WORDS)
  const changing = heaviest(errands.filter(changesOf), (errand) => changesOf(errand) * sizeOf(errand))
  const worked =
    changing ??
    heaviest(
      errands.filter((errand) => errand.calls.length > 0),
      (errand) => errand.calls.length * sizeOf(errand),
    )
  const later = errands.slice(worked ? errands.indexOf(worked) + 1 : 0)
  const fullest = heaviest(later, ({ words }) => words.length)
  // After a look around, a much fuller request is the task though its work has not begun.
  const isFuller = !changing && (fullest?.words.length ?? 0) >= MUCH_LONGER * (worked?.words.length ?? 0)
  return (isFuller ? fullest : worked)?.request
}
