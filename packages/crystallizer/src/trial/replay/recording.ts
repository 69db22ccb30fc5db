import type { Json, JsonObject } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import { mentions } from '@crystra/workflow/language/expression/words'
import { fits } from './any-text.ts'
import { fromPlain } from '../../evidence/lessons/command.ts'
import { type Call, type Lesson, tidyArguments, writesOf } from '../../evidence/lessons/lesson.ts'

function isSame(made: Json | undefined, recorded: Json | undefined, forgivesCase: (text: string) => boolean): boolean {
  if (typeof made === 'string' && typeof recorded === 'string') {
    return fits(made, recorded) || (made.toLowerCase() === recorded.toLowerCase() && forgivesCase(made))
  }
  if (typeof made !== 'object' || typeof recorded !== 'object' || !made || !recorded) return made === recorded
  const keys = new Set([...Object.keys(made), ...Object.keys(recorded)])
  return [...keys].every((key) => isSame((made as JsonObject)[key], (recorded as JsonObject)[key], forgivesCase))
}

/** Whether one call has all the arguments of the other, and the same values for them. */
function differsByOptions(a: JsonObject, b: JsonObject): boolean {
  const [fewer = {}, more = {}] = [a, b].toSorted((x, y) => Object.keys(x).length - Object.keys(y).length)
  return (
    !('command' in a) &&
    Object.keys(fewer).length > 0 &&
    Object.keys(fewer).every((key) => isSame(fewer[key], more[key], () => true))
  )
}

const show = ({ tool, args }: Pick<Call, 'tool' | 'args'>): string =>
  shorten(tool === 'bash' ? fromPlain(String(args.command)) : `${tool} ${JSON.stringify(args)}`, 200)

/** Answers a workflow's calls with the results that one turn got, and keeps account of the writes. */
export class Recording {
  /** The first write that the turn did not make. */
  stray: string | undefined
  private readonly lesson: Lesson
  private readonly owed: Call[]

  constructor(lesson: Lesson) {
    this.lesson = lesson
    this.owed = writesOf(lesson)
  }

  /** The first of the turn's writes that has not been made. */
  get leftOut(): string | undefined {
    return this.owed[0] && show(this.owed[0])
  }

  /** Throws for a call that the turn did not make. */
  answer(tool: string, given: Json): Json {
    const { owed } = this
    const { request, calls } = this.lesson
    const args = tidyArguments(tool, given)
    // Capitals are forgiven in a search, and in words of the request that the agent tidied.
    const matches = (call: Call): boolean =>
      call.tool === tool &&
      isSame(args, call.args, (text) => tool !== 'bash' && (!call.isWrite || mentions(request, text)))
    const write = owed.find(matches)
    if (write) return owed.splice(owed.indexOf(write), 1) && (write.result ?? null)
    const exact = calls.filter((call) => !call.isWrite && matches(call))
    const reads =
      exact.length > 0
        ? exact
        : calls.filter((call) => !call.isWrite && call.tool === tool && differsByOptions(args, call.args))
    const isReached = (read: Call): boolean => !calls.slice(0, calls.indexOf(read)).some((call) => owed.includes(call))
    const { result } = reads.findLast(isReached) ?? reads[0] ?? {}
    if (result !== undefined) return result
    // A `file` step looks before a write, as no turn did. It finds nothing in the way.
    if (tool === 'read' && reads.length === 0) throw new Error(`The turn did not read ${args.file_path}: not found`)
    throw new Error(`The turn has no whole result for ${show({ tool, args })}`)
  }

  /** To call before each call that the workflow does not declare a read. */
  noteWrite(tool: string, given: Json): void {
    const args = tidyArguments(tool, given)
    const forgivesCase = (text: string): boolean => tool !== 'bash' && mentions(this.lesson.request, text)
    if (!this.owed.some((call) => call.tool === tool && isSame(args, call.args, forgivesCase)))
      this.stray ??= show({ tool, args })
  }
}
