// What the lessons show of a file before a write changes it.
import { posix } from 'node:path'
import { defined, mostCommon } from '../../evidence/leaves.ts'
import { fromPlain } from '../../evidence/lessons/command.ts'
import { textIn } from '../../evidence/lessons/edits.ts'
import { type Call, textAt, type Lesson } from '../../evidence/lessons/lesson.ts'
import type { Read } from '../program.ts'
import { type Invocation, invocationsOf } from './commands.ts'

/** One row's write: the path that it changed, and the calls before it. */
export interface Change {
  row: number
  path: string
  earlier: Call[]
}

/** A step that reads a file, with an expression for its text and what that was before each change. */
export interface FileRead {
  read: Read
  cel: string
  texts: (string | undefined)[]
}

/** These succeed whether or not the file is there. */
const PROVES_NOTHING = /^(?:test|\[|mkdir|touch|echo|printf|find|tee)$/

const isSamePath = (a: string, b: string): boolean => posix.join(a, '.') === posix.join(b, '.')

export function changesOf(calls: (Call | undefined)[], lessons: Lesson[], pathAt: (row: number) => string): Change[] {
  return calls.flatMap((call, row) => {
    const all = call && lessons.find((lesson) => lesson.calls.includes(call))?.calls
    return all ? { row, path: pathAt(row), earlier: all.slice(0, all.indexOf(call)) } : []
  })
}

export const invocationsIn = ({ tool, args }: Call): Invocation[] =>
  tool === 'bash' ? invocationsOf(fromPlain(String(args.command)), args.workdir?.toString()) : []

export const uses = ({ program, operands, inputs }: Invocation, path: string): boolean =>
  [...inputs, ...(PROVES_NOTHING.test(program) ? [] : operands)].some((operand) => isSamePath(operand.path, path))

/** The calls with which the turn read the file's text. */
export function readingsOf({ path, earlier }: Change): Call[] {
  return earlier.filter((call) => {
    if (call.tool === 'read') return isSamePath(String(call.args.file_path), path)
    const [only, second] = call.isWrite ? [] : invocationsIn(call)
    return only?.program === 'cat' && !second && only.operands.length === 1 && uses(only, path)
  })
}

export const textsOf = (changes: Change[]): (string | undefined)[] =>
  changes.map((change) => textIn(readingsOf(change).at(-1)?.result))

export function fileReadOf(changes: Change[], reads: Read[]): FileRead | undefined {
  const readings = changes.map(readingsOf)
  const read = mostCommon(
    readings.flatMap((calls) => reads.filter((step) => defined(step.calls).some((call) => calls.includes(call)))),
  )
  if (!read) return undefined
  const cel = read.tool === 'bash' ? `steps.${read.id}.stdout` : textAt(read.args, `steps.${read.id}`)
  return { read, cel, texts: textsOf(changes) }
}
