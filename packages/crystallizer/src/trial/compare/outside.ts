// Calls of programs such as gh and kubectl are never made in a trial. They are matched with the turn's.
import { ANY_TEXT, textsBehind } from '../replay/any-text.ts'
import { mentions } from '@crystra/workflow/language/expression/words'

const READING_WORD =
  /^(?:list|ls|ps|view|get|status|show|describe|diff|logs?|search|checks?|inspect|version|plan|--version|--help)$/
/** After one of these, a word such as `logs` or `search` is the name of a thing. */
const WRITING_WORD = /^(?:apply|create|delete|destroy|install|uninstall|kill|push|restart|rm|run|start|stop|upgrade)$/
const SENDING_OPTION = /^(?:-[a-zA-Z]*[XdFT]|--(?:request|data|form|json|upload-file|post|method|body))/

interface Parsed {
  /** The program, its subcommand and its other plain arguments. */
  words: string[]
  options: Map<string, string>
}

export const showCall = (call: string[]): string =>
  call
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word)))
    .join(' ')
    .replaceAll(ANY_TEXT, '…')

function isWrite([program, ...args]: string[]): boolean {
  const method = /(?:^| )(?:-X|--request|--method)[ =]?(\w+)/.exec(args.join(' '))?.[1]
  if (method && /^(?:curl|wget|gh|glab)$/.test(program ?? '')) return !/^(?:GET|HEAD)$/i.test(method)
  if (args[0] === 'api') return args.some((word) => /^(?:-[fF]|--(?:raw-)?field|--input)/.test(word))
  if (program === 'curl' || program === 'wget') return args.some((word) => SENDING_OPTION.test(word))
  const [first = args[0] ?? '', second = ''] = parse(args).words
  return !READING_WORD.test(first) && (WRITING_WORD.test(first) || !READING_WORD.test(second))
}

export const writesAmong = (calls: string[][]): string[][] => calls.filter(isWrite)

/** Nothing says which options take a value, so each takes the plain word after it. */
function parse(call: string[]): Parsed {
  const parsed: Parsed = { words: [], options: new Map() }
  const rest = [...call]
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, name, joined] = /^(--?[^=\s]+)(?:=([^]*))?$/.exec(word) ?? []
    if (!name) parsed.words.push(word)
    else {
      const value = joined ?? (/^--?\w/.test(rest[0] ?? '') ? '' : (rest.shift() ?? ''))
      parsed.options.set(name, parsed.options.has(name) ? `${parsed.options.get(name)}\n${value}` : value)
    }
  }
  return parsed
}

const fits = (made: string, recorded: string): boolean => textsBehind(made, recorded) !== undefined

/** Like a commit's body, the text below a title is worded anew each time. */
const isDescription = (name: string, { options }: Parsed): boolean =>
  /^(?:--(?:body|description|notes)|-b)$/.test(name) && (options.has('--title') || options.has('-t'))

/**
 * An agent adds an option in one turn and leaves it out in the next. So a call may have an option that another of the
 * turns had, and may lack one that another lacked, unless the request asked for it.
 */
function isSameCall(made: Parsed, recorded: Parsed, request: string, known: Parsed[]): boolean {
  const isAsked = (value: string): boolean => value !== '' && mentions(request, value)
  const alike = known.filter(({ words }) => words.slice(0, 2).join() === recorded.words.slice(0, 2).join())
  const hasOption = (call: Parsed, name: string, value: string): boolean => {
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
  return recorded.flatMap((call) => (isWrite(call) || shown.has(showCall(call)) ? [] : `ran ${showCall(call)}`))
}

/** `known` are the outside calls of all the chore's turns. */
export function compareOutside(
  recorded: string[][],
  made: string[][],
  request: string,
  known: string[][],
): { stray: string[]; missing: string[] } {
  const missing = writesAmong(recorded)
  const parsedKnown = known.map(parse)
  const stray = writesAmong(made).filter((call) => {
    const twin = missing.findIndex((other) => isSameCall(parse(call), parse(other), request, parsedKnown))
    if (twin >= 0) missing.splice(twin, 1)
    return twin < 0
  })
  return {
    stray: stray.map((call) => `ran ${showCall(call)}`),
    missing: missing.map((call) => `ran ${showCall(call)}`),
  }
}
