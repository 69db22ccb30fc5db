import { isObject, type Json, type JsonObject, mapValues } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import type { AgentRequest } from '../engine/protocol.ts'
import type { Bundle } from '../workflow/bundle.ts'
import { mentions } from '../workflow/expression/words.ts'
import { escapeRegex } from './leaves.ts'
import { fromPlain } from './lessons/command.ts'
import { type Call, type Lesson, tidyArguments, toLesson, writesOf } from './lessons/lesson.ts'
import { rehearseBundle } from './rehearse.ts'
import type { Replay, Trace } from './trace.ts'

/** Stands for whatever a model would write. */
const ANY_TEXT = '\uE020'

function judge({ output }: AgentRequest): Json {
  if (!isObject(output?.properties)) return { text: ANY_TEXT }
  return mapValues(output.properties, (schema) => (isObject(schema) && schema.type === 'boolean' ? true : ANY_TEXT))
}

function isSame(made: Json | undefined, recorded: Json | undefined, forgivesCase: (text: string) => boolean): boolean {
  if (typeof made === 'string' && typeof recorded === 'string') {
    if (made.includes(ANY_TEXT))
      return new RegExp(`^${made.split(ANY_TEXT).map(escapeRegex).join('[^]*')}$`).test(recorded)
    return made === recorded || (made.toLowerCase() === recorded.toLowerCase() && forgivesCase(made))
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

/** Rehearses with the lesson's recorded results. A read that it did not make has no answer, so the run hands back. */
export async function replayLesson(bundle: Bundle, lesson: Lesson): Promise<Replay> {
  const { request, at, calls } = lesson
  const owed = writesOf(lesson)
  let stray: string | undefined

  async function callTool(tool: string, given: Json): Promise<Json> {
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
    throw new Error(`The turn has no whole result for ${show({ tool, args })}`)
  }

  const onWrite = (tool: string, given: Json): void => {
    const args = tidyArguments(tool, given)
    const isRecorded = owed.some(
      (call) => call.tool === tool && isSame(args, call.args, (text) => tool !== 'bash' && mentions(request, text)),
    )
    if (!isRecorded) stray ??= show({ tool, args })
  }
  const { status, detail } = await rehearseBundle(bundle, { request, at, callTool, judge, onWrite })
  if (stray) return { verdict: 'wrong', detail: `It would write what the turn did not: ${stray}` }
  if (status !== 'succeeded') return { verdict: 'handed-back', detail }
  return owed[0] ? { verdict: 'wrong', detail: `It would leave out ${show(owed[0])}` } : { verdict: 'reproduced' }
}

/** What a workflow would do with a recorded turn. It has no effects. */
export async function replayTrace(bundle: Bundle, trace: Trace): Promise<Replay> {
  const whole = await replayLesson(bundle, toLesson(trace))
  if (whole.verdict !== 'wrong') return whole
  const split = await replayLesson(bundle, toLesson(trace, true))
  return split.verdict === 'reproduced' ? split : whole
}
