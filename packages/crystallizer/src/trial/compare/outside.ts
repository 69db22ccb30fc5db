// Calls of programs such as gh and kubectl are never made in a trial. They are matched with the turn's.
import { writesOutside } from '@crystra/shell/effects'
import { parseCall, type ParsedCall } from '@crystra/shell/options'
import { ANY_TEXT, fits } from '../replay/any-text.ts'
import { mentions } from '@crystra/workflow/language/expression/words'

export const showCall = (call: string[]): string =>
  call
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word)))
    .join(' ')
    .replaceAll(ANY_TEXT, '…')

export const writesAmong = (calls: string[][]): string[][] => calls.filter(writesOutside)

/** Like a commit's body, the text below a title is worded anew each time. */
const isDescription = (name: string, { options }: ParsedCall): boolean =>
  /^(?:--(?:body|description|notes)|-b)$/.test(name) && (options.has('--title') || options.has('-t'))

/**
 * An agent adds an option in one turn and leaves it out in the next. So a call may have an option that another of the
 * turns had, and may lack one that another lacked, unless the request asked for it.
 */
function isSameCall(made: ParsedCall, recorded: ParsedCall, request: string, known: ParsedCall[]): boolean {
  const isAsked = (value: string): boolean => value !== '' && mentions(request, value)
  const alike = known.filter(({ words }) => words.slice(0, 2).join() === recorded.words.slice(0, 2).join())
  const hasOption = (call: ParsedCall, name: string, value: string): boolean => {
    const theirs = call.options.get(name)
    return theirs !== undefined && (fits(value, theirs) || (isDescription(name, call) && !isAsked(theirs)))
  }
  const mayLack = (name: string, value: string): boolean =>
    !isAsked(value) && !isAsked(name.replace(/^-+/, '')) && alike.some(({ options }) => !options.has(name))
  return (
    made.words.length === recorded.words.length &&
    made.words.every((word, index) => fits(word, recorded.words[index] ?? '')) &&
    [...made.options].every(([name, value]) =>
      (recorded.options.has(name) ? [recorded] : alike).some((call) => hasOption(call, name, value)),
    ) &&
    [...recorded.options].every(([name, value]) => made.options.has(name) || mayLack(name, value))
  )
}

/** The reads of `recorded` that `made` lacks. They count only where they may have written a file. */
export function readsLeftOut(recorded: string[][], made: string[][]): string[] {
  const shown = new Set(made.map(showCall))
  return recorded.flatMap((call) => (writesOutside(call) || shown.has(showCall(call)) ? [] : `ran ${showCall(call)}`))
}

/** `known` are the outside calls of all the chore's turns. */
export function compareOutside(
  recorded: string[][],
  made: string[][],
  request: string,
  known: string[][],
): { stray: string[]; missing: string[] } {
  const missing = writesAmong(recorded)
  const parsedKnown = known.map(parseCall)
  const stray = writesAmong(made).filter((call) => {
    const twin = missing.findIndex((other) => isSameCall(parseCall(call), parseCall(other), request, parsedKnown))
    if (twin >= 0) missing.splice(twin, 1)
    return twin < 0
  })
  return {
    stray: stray.map((call) => `ran ${showCall(call)}`),
    missing: missing.map((call) => `ran ${showCall(call)}`),
  }
}
