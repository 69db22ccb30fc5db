import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import type { TraceCall } from '../trace.ts'

/** The text in the result of a `read`, or of a command, with no final line break. */
export function textIn(result: Json | undefined): string | undefined {
  if (!isObject(result)) return undefined
  if (!Array.isArray(result.lines)) return result.stdout?.toString()
  return result.lines.map((line) => (isObject(line) ? line.text : '')).join('\n')
}

/** The lines that differ between a text and its new form, with the line above when lines were only added. */
export function changeBetween(before: string, after: string): [old: string, put: string] {
  const [old, put] = [before.split('\n'), after.replace(/\n$/, '').split('\n')]
  let head = 0
  let tail = 0
  while (head < Math.min(old.length, put.length) && old[head] === put[head]) head++
  while (tail < Math.min(old.length, put.length) - head && old.at(-1 - tail) === put.at(-1 - tail)) tail++
  const end = head + tail === put.length ? '\n' : ''
  if (head + tail === old.length)
    do head--
    while (head > 0 && old[head] === '')
  const middle = (lines: string[]): string => lines.slice(Math.max(0, head), lines.length - tail).join('\n')
  return [middle(old) + end, middle(put)]
}

/** Each change to a file that was read, as an edit of the whole lines that differ, however the agent made it. */
export function withPlainEdits(calls: TraceCall[]): TraceCall[] {
  const texts = new Map<Json | undefined, string>()
  const argsOf = ({ args }: TraceCall): JsonObject => (isObject(args) ? args : {})
  const renamed = calls.map(argsOf).flatMap(({ old_string, replace_all }) => (replace_all ? [old_string] : []))
  return calls.map((call): TraceCall => {
    const { file_path = '', old_string, new_string, content } = argsOf(call)
    const before = texts.get(file_path)
    // A command may change any file, and what was read of it is then out of date.
    if (call.effect === 'write' && call.tool === 'bash') texts.clear()
    if (call.effect === 'write') texts.delete(file_path)
    if (call.tool === 'read' && !call.partial && Object.keys(argsOf(call)).length === 1)
      texts.set(file_path, textIn(call.result) ?? '')
    // Where a name stands once, replacing it is replacing it everywhere.
    if (call.tool === 'edit' && renamed.includes(old_string))
      return { ...call, args: { ...argsOf(call), replace_all: true } }
    if (!before || !['edit', 'write'].includes(call.tool)) return call
    const after = String(content ?? `${before}\n`.replace(String(old_string), () => String(new_string)))
    texts.set(file_path, after.replace(/\n$/, ''))
    const [old, put] = changeBetween(before, after)
    const isLocal =
      old.trim() !== '' && (old !== before || put.startsWith(old)) && `${before}\n`.split(old).length === 2
    return isLocal ? { ...call, tool: 'edit', args: { file_path, old_string: old, new_string: put } } : call
  })
}
