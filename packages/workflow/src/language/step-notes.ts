import type { Json } from '@crystra/host-kit/json'
import type { StepFile } from './schema.ts'

/** The sentences that a graph says about a step. Studio translates each, and sets `{code}` in a code font. */
export const NOTE_TEXTS = [
  'For each of {code}',
  'For each of {code}, {count} at a time',
  'Only if {code}',
  'Requires {code}',
  'Otherwise it stops: {message}',
  'Expects {code}',
  'The run goes on after a rejection',
  'Optional: the run can go on without it',
  'Up to {count} tries',
  'Up to {count} tries, {delay} apart',
  'Stopped after {time}',
  'Repeats until {code}, at most {count} rounds',
  'Repeats until {code}, at most {count} rounds, {delay} apart',
  'Runs last, whatever the outcome',
] as const

export interface Note {
  /** The key that it explains, for those that change the path of a run. */
  about?: 'foreach' | 'if' | 'until'
  text: (typeof NOTE_TEXTS)[number]
  values: Record<string, string | number>
}

/** An expression without its `${{ }}`, or a list as JSON. */
function codeOf(value: Json): string {
  if (typeof value !== 'string') return JSON.stringify(value)
  const inside = /^\$\{\{(.*)\}\}$/s.exec(value.trim())?.[1]
  return inside === undefined || inside.includes('${{') ? value : inside
}

/** Says when and how often a step runs, in the order in which its keys nest. `fit` makes a text fit to be shown. */
export function* notesOn(step: StepFile, fit: (text: string) => string): Generator<Note> {
  const code = (value: Json): { code: string } => ({ code: fit(codeOf(value)) })
  const { foreach, concurrency = 1, until, max = 1, delay, retry = 0, timeout } = step
  if (foreach !== undefined) {
    const text = concurrency > 1 ? 'For each of {code}, {count} at a time' : 'For each of {code}'
    yield { about: 'foreach', text, values: { ...code(foreach), count: concurrency } }
  }
  if (step.if !== undefined) yield { about: 'if', text: 'Only if {code}', values: code(step.if) }
  if (step.require !== undefined) yield { text: 'Requires {code}', values: code(step.require) }
  if (step.message) yield { text: 'Otherwise it stops: {message}', values: { message: fit(step.message) } }
  if (step.expect !== undefined) yield { text: 'Expects {code}', values: code(step.expect) }
  if (step.gate?.onReject === 'continue') yield { text: 'The run goes on after a rejection', values: {} }
  if (step.optional) yield { text: 'Optional: the run can go on without it', values: {} }
  const tries = typeof retry === 'number' ? { attempts: retry + 1, delay: undefined } : retry
  if (tries.attempts > 1) {
    const text = tries.delay ? 'Up to {count} tries, {delay} apart' : 'Up to {count} tries'
    yield { text, values: { count: tries.attempts, delay: tries.delay ?? '' } }
  }
  if (timeout) yield { text: 'Stopped after {time}', values: { time: timeout } }
  if (until !== undefined) {
    const text = delay
      ? 'Repeats until {code}, at most {count} rounds, {delay} apart'
      : 'Repeats until {code}, at most {count} rounds'
    yield { about: 'until', text, values: { ...code(until), count: max, delay: delay ?? '' } }
  }
}

export const isLoop = ({ about }: Note): boolean => about === 'until' || about === 'foreach'

export const inEnglish = ({ text, values }: Note): string =>
  text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]))
