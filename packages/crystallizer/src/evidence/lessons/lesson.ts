import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { saysNothingFound } from '@crystra/workflow/language/expression/lists'
import { contentOf } from '@crystra/workflow/language/expression/values'
import { leavesOf } from '../leaves.ts'
import type { Trace, TraceCall } from '../trace.ts'
import { toBashResult } from './bash-result.ts'
import { programsOf, toPlain, unshortened, workOf } from './command.ts'
import { withPlainEdits } from './edits.ts'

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
  /^\W*(?:\w*(?:error|exception)\b|fatal|traceback|fail(?:ed|ure)|invalid|unable|cannot|could not|错误|失败)|\b(?:not (?:found|provided|allowed)|is required|failed|denied|forbidden|unauthori[sz]ed|timed out)\.?$/i
/** A long text that merely starts with such a word may be a document. */
const LONG_FAILURE = /^(?:\w*(?:Error|Exception): |Traceback \()/

export const isCheck = ({ tool, args }: Pick<Call, 'tool' | 'args'>): boolean =>
  tool === 'bash' && CHECK.test(programsOf(String(args.command)))

const isMcp = (tool: string): boolean => tool.startsWith('mcp__')

/** The expression for a call's result, as the lessons hold it. */
export const resultAt = (tool: string, cel: string): string => (isMcp(tool) ? `contentOf(${cel})` : cel)

/** Reading a whole file is a `file` step. */
export const isWholeFile = (args: JsonObject): boolean => Object.keys(args).join() === 'file_path'

/** The expression for the text that a `read` gave, with no final line break. */
export const textAt = (args: JsonObject, cel: string): string =>
  `${isWholeFile(args) ? `lines(${cel}.text)` : `${cel}.lines.map(x, x.text)`}.join("\\n")`

export function tidyArguments(tool: string, given: Json): JsonObject {
  const entries = Object.entries(isObject(given) ? given : {}).filter(([key, value]) => {
    if (tool === 'bash') return key === 'command' || (key === 'workdir' && value !== '.')
    return value !== null && !(tool === 'edit' && value === false)
  })
  const args = Object.fromEntries(entries)
  return tool === 'bash' ? { ...args, command: unshortened(toPlain(String(args.command ?? ''))) } : args
}

export function shapeOf(tool: string, args: JsonObject): string {
  return `${tool === 'bash' ? programsOf(String(args.command)) : tool}(${Object.keys(args).toSorted().join()})`
}

/** The tool or the programs, as a message to the user names them. */
export const nameOf = ({ shape }: Call): string => `"${shape.replace(/\(.*/, '')}"`

/** Whether a result reports an error. What a read gives may be the record of something else that failed. */
function saysFailure(result: Json, isWrite: boolean): boolean {
  if (!isObject(result))
    return (
      typeof result === 'string' &&
      (result.length < 300 ? FAILURE : LONG_FAILURE).test(result) &&
      !saysNothingFound(result)
    )
  const isReport = isWrite || Object.keys(result).length <= 3
  return Object.entries(result).some(([key, value]) => {
    if (/^(?:(?:is_?)?errors?|error_?(?:code|message)|fault|exception)$/i.test(key))
      return leavesOf(value).some(([, text]) => !/^(?:false|0|)$/.test(text))
    if (/^(?:ok|success)$/i.test(key)) return String(value) === 'false'
    if (/^(?:exit|return)_?code$/i.test(key)) return isWrite && value !== 0
    const isStatus = /^(?:status|status_?code|result|outcome)$/i.test(key) || (key === 'code' && 'message' in result)
    return isReport && isStatus && (isWrite ? /^(?:error|fail(?:ed|ure)|[45]\d\d)$/i : /^error$/).test(String(value))
  })
}

function hasFailed({ tool, result, effect, failed }: TraceCall): boolean {
  if (failed || tool !== 'bash') return failed || saysFailure(result, effect === 'write')
  const { exitCode, stderr } = toBashResult(result)
  // grep and test answer "no" with a quiet 1.
  return exitCode !== 0 && !(effect === 'read' && exitCode === 1 && stderr === '')
}

/** The write tool makes a file's folders, so a `mkdir -p` before it changes nothing. */
function isNeedlessFolder({ tool, args }: Call, later: Call[]): boolean {
  const [, folder] = (tool === 'bash' && /^.mkdir. .-p. .([^\uE011]+?)\/?.$/.exec(String(args.command))) || []
  return later.some((call) => call.tool === 'write' && String(call.args.file_path).startsWith(`${folder}/`))
}

/** With `tidies`, it also drops what is only style: how commands were chained, and how much an edit quoted. */
export function toLesson({ request, at, calls: recorded, answer }: Trace, tidies = false): Lesson {
  const made = recorded
    .map((call) => (isMcp(call.tool) ? { ...call, result: contentOf(call.result) } : call))
    .filter((call) => !hasFailed(call))
  const calls = (tidies ? withPlainEdits(made) : made).flatMap(({ tool, args: given, result, effect, partial }) => {
    const whole = tidyArguments(tool, given)
    const isSplit = tidies && tool === 'bash' && effect === 'write'
    const parts = isSplit ? workOf(String(whole.command)).map((command) => ({ ...whole, command })) : [whole]
    return parts.map((args): Call => {
      const [isWhole, checks] = [args.command === whole.command, isCheck({ tool, args })]
      const value = tool === 'bash' ? toBashResult(isWhole ? result : '') : result
      const isKnown = isWhole ? !partial : checks
      return {
        tool,
        args,
        result: isKnown ? value : undefined,
        isWrite: effect === 'write' && !checks,
        shape: shapeOf(tool, args),
      }
    })
  })
  return {
    request: request.trim(),
    at,
    answer,
    calls: calls.filter((call, index) => !isNeedlessFolder(call, calls.slice(index))),
  }
}

export const writesOf = ({ calls }: Lesson): Call[] => calls.filter(({ isWrite }) => isWrite)
