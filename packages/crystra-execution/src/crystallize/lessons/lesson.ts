import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { saysNothingFound } from '../../workflow/expression/lists.ts'
import { contentOf } from '../../workflow/expression/values.ts'
import { leavesOf } from '../leaves.ts'
import type { Trace, TraceCall } from '../trace.ts'
import { toBashResult } from './bash-result.ts'
import { programsOf, splitChain, toPlain } from './command.ts'

export interface Call {
  tool: string
  /** A command is in its plain form. */
  args: JsonObject
  /** Nothing when it was partial. */
  result: Json | undefined
  isWrite: boolean
  /** Calls of one shape may be the same step. */
  shape: string
}

/** A trace without its failed attempts, and without what differs between agents and means nothing. */
export interface Lesson {
  request: string
  at: string
  calls: Call[]
  answer?: string
}

/** Commands that check the work. They leave caches behind, but no change that the chore is about. */
const CHECK = /^(?:(?:npm|pnpm|yarn|cargo|go|make) test|pytest|vitest|jest)(?: (?:tail|head|grep))*$/
const FAILURE =
  /^(?:error|failed|invalid|unable|cannot|could not|错误|失败)|\b(?:not found|not provided|is required|failed)\.?$/i

export const isCheck = ({ tool, args }: Pick<Call, 'tool' | 'args'>): boolean =>
  tool === 'bash' && CHECK.test(programsOf(String(args.command)))

const isMcp = (tool: string): boolean => tool.startsWith('mcp__')

/** The expression for a call's result, as the lessons hold it. */
export const resultAt = (tool: string, cel: string): string => (isMcp(tool) ? `contentOf(${cel})` : cel)

export function tidyArguments(tool: string, given: Json): JsonObject {
  const entries = Object.entries(isObject(given) ? given : {}).filter(([key, value]) => {
    if (tool === 'bash') return key === 'command' || (key === 'workdir' && value !== '.')
    return value !== null && !(tool === 'edit' && value === false)
  })
  const args = Object.fromEntries(entries)
  return tool === 'bash' ? { ...args, command: toPlain(String(args.command ?? '')) } : args
}

export function shapeOf(tool: string, args: JsonObject): string {
  return `${tool === 'bash' ? programsOf(String(args.command)) : tool}(${Object.keys(args).toSorted().join()})`
}

export function saysFailure(result: Json): boolean {
  if (isObject(result)) {
    const isFault = ([key, value]: [string, Json]): boolean =>
      /^(?:errors?|fault|exception)$/i.test(key)
        ? leavesOf(value).some(([, text]) => text !== 'false')
        : /^(?:ok|success)$/i.test(key) && value === false
    return Object.entries(result).some(isFault) || (Object.keys(result).length <= 3 && result.status === 'error')
  }
  return typeof result === 'string' && result.length < 300 && FAILURE.test(result) && !saysNothingFound(result)
}

function hasFailed({ tool, result, effect, failed }: TraceCall): boolean {
  if (failed || tool !== 'bash') return failed || saysFailure(result)
  const { exitCode, stderr } = toBashResult(result)
  // grep and test answer "no" with a quiet 1.
  return exitCode !== 0 && !(effect === 'read' && exitCode === 1 && stderr === '')
}

/** The write tool makes a file's folders, so a `mkdir -p` before it changes nothing. */
function isNeedlessFolder({ tool, args }: Call, later: Call[]): boolean {
  const [, folder] = (tool === 'bash' && /^.mkdir. .-p. .([^\uE011]+?)\/?.$/.exec(String(args.command))) || []
  return later.some((call) => call.tool === 'write' && String(call.args.file_path).startsWith(`${folder}/`))
}

export function toLesson({ request, at, calls: recorded, answer }: Trace, splitsChains = false): Lesson {
  const calls = recorded
    .map((call) => (isMcp(call.tool) ? { ...call, result: contentOf(call.result) } : call))
    .filter((call) => !hasFailed(call))
    .flatMap(({ tool, args: given, result, effect, partial }): Call[] => {
      const whole = tidyArguments(tool, given)
      const isSplit = splitsChains && tool === 'bash' && effect === 'write'
      const parts = isSplit ? splitChain(String(whole.command)).map((command) => ({ ...whole, command })) : [whole]
      const value = partial || parts.length > 1 ? undefined : tool === 'bash' ? toBashResult(result) : result
      return parts
        .map((args) => ({ tool, args, result: value, isWrite: effect === 'write', shape: shapeOf(tool, args) }))
        .map((call) => ({ ...call, isWrite: call.isWrite && !isCheck(call) }))
    })
  return {
    request: request.trim(),
    at,
    answer,
    calls: calls.filter((call, index) => !isNeedlessFolder(call, calls.slice(index))),
  }
}

export const writesOf = ({ calls }: Lesson): Call[] => calls.filter(({ isWrite }) => isWrite)
