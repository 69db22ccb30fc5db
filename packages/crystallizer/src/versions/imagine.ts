// The search needs two turns to tell what varies. A workflow's phrase tells that too, so a second turn can be imagined.
import { isObject, type Json, type JsonObject, mapStrings } from '@crystra/host-kit/json'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { escapeRegex, textOf } from '../evidence/leaves.ts'
import { programsOf } from '../evidence/lessons/command.ts'
import { textIn } from '../evidence/lessons/edits.ts'
import { toLesson, writesOf } from '../evidence/lessons/lesson.ts'
import type { Trace, TraceCall } from '../evidence/trace.ts'
import { invocationsOf } from '../search/files/commands.ts'
import { targetsOf } from '../search/files/targets.ts'
import { ANY_DATE } from '../search/terms/operators/days.ts'
import { inputsFor } from '../trial/replay/rehearse.ts'

/** Chinese has no spaces, so each of its characters counts as a word. */
const LETTER = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{N}])`
const WORD = new RegExp(String.raw`\p{sc=Han}|${LETTER}+`, 'gu')
const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? []

/** Finds a value as a whole, in any letter case and with anything between its words, as in a slug. */
function patternFor(value: string): string {
  const edge = (word = ''): boolean => !/\p{sc=Han}/u.test(word)
  const words = wordsOf(value)
  const body = words.map(escapeRegex).join(String.raw`[^\p{L}\p{N}\n]*`)
  return `${edge(words[0]) ? `(?<!${LETTER})` : ''}${body}${edge(words.at(-1)) ? `(?!${LETTER})` : ''}`
}

const holds = (text: string, value: string): boolean => new RegExp(patternFor(value), 'iu').test(text)
const isShort = (value: string): boolean => Buffer.byteLength(wordsOf(value).join('')) < 3

const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '123456789']

/** Other text of the same form, so that it fits wherever the real one did. */
function disguised(text: string, shift: number): string {
  return text.replace(/[a-zA-Z1-9一-鿀]/g, (sign) => {
    const alphabet = ALPHABETS.find((each) => each.includes(sign))
    if (!alphabet) return String.fromCharCode(sign.charCodeAt(0) + shift)
    return alphabet.charAt((alphabet.indexOf(sign) + shift) % alphabet.length)
  })
}

const quoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`

/** An edit that adds lines at the end of a file quotes lines that no input explains. As a command, it quotes none. */
function withPlainAppends(calls: TraceCall[]): TraceCall[] {
  const texts = new Map<Json | undefined, string>()
  return calls.map((call): TraceCall => {
    const args: JsonObject = isObject(call.args) ? call.args : {}
    const { file_path: path, old_string: old, new_string: put, content } = args
    const before = texts.get(path)
    if (call.failed) return call
    if (call.effect === 'write' && call.tool === 'bash') texts.clear()
    if (call.effect === 'write') texts.delete(path)
    if (call.tool === 'read' && !call.partial && Object.keys(args).length === 1)
      texts.set(path, `${textIn(call.result)}\n`)
    if (!before || !['edit', 'write'].includes(call.tool)) return call
    const after = String(content ?? before.replace(String(old), () => String(put)))
    if (after === before || !after.startsWith(before)) return call
    const lines = after.slice(before.length).replace(/\n$/, '').split('\n')
    const command = String.raw`printf '%s\n' ${lines.map(quoted).join(' ')} >> ${quoted(String(path))}`
    return { tool: 'bash', args: { command }, result: { stdout: '', stderr: '', exitCode: 0 }, effect: 'write' }
  })
}

/** The programs that a turn's writes start, and all else that they say but for options and escapes. */
function writtenBy(trace: Trace): { programs: string; text: string } {
  const writes = writesOf(toLesson(trace, true))
  const commands = writes.flatMap(({ tool, args }) => (tool === 'bash' ? String(args.command) : []))
  const syntax = /\uE010--?[a-z][\w-]*\uE011|\\[nt]|%s|\b[12]>(?:&.\d| ?.\/dev\/null)?|<<-? ?\w+|(?<=\uE013)\w+/g
  const others = writes.flatMap(({ tool, args }) => (tool === 'bash' ? [] : textOf({ ...args, replace_all: '' })))
  return {
    programs: commands.map(programsOf).join(' '),
    text: [...commands.map((command) => command.replace(syntax, ' ')), ...others].join('\n'),
  }
}

/** Whether a turn may have lost what a file held. DSH has the agent read a file before it writes over it. */
function replacesFile({ calls }: Trace): boolean {
  const argsOf = ({ args }: TraceCall): JsonObject => (isObject(args) ? args : {})
  const read = calls.flatMap((call) => (call.tool === 'read' && !call.failed ? [argsOf(call).file_path] : []))
  return calls.some((call) => {
    if (call.failed || call.effect === 'read') return false
    if (call.tool !== 'bash') return call.tool === 'write' && read.includes(argsOf(call).file_path)
    return invocationsOf(String(argsOf(call).command)).some(
      (each) => each.program === 'rm' || targetsOf(each).length > 0,
    )
  })
}

export const NO_VALUE = 'Its request has no value that could vary.'

/** The turn, and the same turn with other values for the workflow's inputs. Otherwise, why one turn is too few. */
export async function withImaginedTwin(old: Bundle, turn: Trace): Promise<[Trace, Trace] | string> {
  const { inputs = {}, steps } = workflowIn(old)
  const real = { request: turn.request, at: turn.at, answer: turn.answer, calls: withPlainAppends(turn.calls) }
  // A choice from a list, a default or a day such as "tomorrow" stays as it is.
  const values = Object.entries((await inputsFor(old, turn)) ?? {})
    .filter(([name, value]) => !inputs[name]?.enum && holds(turn.request, String(value)))
    .map(([, value]) => String(value))
    .filter((value) => value.replace(ANY_DATE, '') !== '')
    .toSorted((a, b) => b.length - a.length)
  if (values.length === 0) return NO_VALUE
  if (replacesFile(real)) return 'It replaced or removed a file, which may have been right for that file alone.'

  const { programs, text } = writtenBy(real)
  const anyValue = new RegExp(values.map((value) => `(${patternFor(value)})`).join('|'), 'giu')
  const fixed = textOf(steps as Json).replace(/\$\{\{.*?\}\}/gs, ' ')
  const known = [turn.request.replace(anyValue, ' '), programs, fixed].join('\n')
  const paths = fixed.match(/\S*\/\S*/g) ?? []
  for (const [at, value] of values.entries()) {
    const isRepeated = values.slice(0, at).some((other) => holds(value, other))
    if (isShort(value) || isRepeated || holds([programs, ...paths].join('\n'), value))
      return `"${value}" is too short or too common to be told from a coincidence.`
    if (!holds(text, value)) return `It did not write "${value}".`
  }
  // The search explains a date by the clock, or not at all.
  const own = new Set(wordsOf(known))
  const unexplained = wordsOf(text.replace(anyValue, ' ').replace(ANY_DATE, ' ')).find((word) => !own.has(word))
  if (unexplained) return `It wrote "${unexplained}", which is in neither the request nor the workflow.`

  const other = (part: string): string =>
    part.replace(anyValue, (found, ...groups: unknown[]) => disguised(found, groups.indexOf(found) + 1))
  const calls = real.calls.map((call) => ({
    ...call,
    args: mapStrings(call.args, other),
    result: mapStrings(call.result, other),
  }))
  const twin = { ...real, request: other(real.request), answer: real.answer && other(real.answer), calls }
  return (await inputsFor(old, twin)) ? [real, twin] : 'Its request does not show what other values look like.'
}
