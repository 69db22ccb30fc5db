import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { findSecrets } from '@crystra/host-kit/redaction'
import { defined, distinct, textOf } from '../evidence/leaves.ts'
import { fromPlain } from '../evidence/lessons/command.ts'
import { type Call, nameOf, resultAt } from '../evidence/lessons/lesson.ts'
import type { Write } from './program.ts'
import { type Context, explainCalls, idFor, resultTerm } from './reads.ts'
import { conditionFor } from './terms/conditions.ts'
import type { ExplainOptions } from './terms/explain.ts'
import { addResult } from './terms/results.ts'
import type { Scope } from './terms/scope.ts'
import { literal, member, usesInput } from './terms/term.ts'
import { COST } from './costs.ts'

const FILE_TOOLS = new Set(['write', 'edit'])

const SAYS_HOW_IT_WENT = /^(?:ok|success|status|status_?code|code|result|outcome|(?:is_?)?error|exit_?code)$/i

/** A tool may report an error as an ordinary result, so a run expects the report that every turn got. */
function successOf(made: Call[]): string | undefined {
  const [{ tool, result }] = made as [Call]
  const cel = resultAt(tool, 'result')
  const isShared = (part: (value: Json | undefined) => unknown): boolean =>
    made.length > 1 && distinct(made.map((call) => part(call.result))).length === 1
  if (typeof result === 'string')
    return isShared(String) && !/\d/.test(result) ? `${cel} == ${literal(result)}` : undefined
  if (tool === 'bash' || !isObject(result) || !made.every((call) => isObject(call.result))) return undefined
  const keys = Object.keys(result).filter((key) => isShared((value) => key in (value as JsonObject)))
  const report = keys.find((key) => SAYS_HOW_IT_WENT.test(key) && isShared((value) => (value as JsonObject)[key]))
  // With no such field, the sign of success is the first field of the usual result, such as the new id.
  return report
    ? `${member(cel, report)} == ${literal(result[report] ?? null)}`
    : keys[0] && `${literal(keys[0])} in ${cel}`
}

/** What a call did, in words that follow "the agent". */
export function deedOf(call: Call): string {
  if (FILE_TOOLS.has(call.tool)) return `changed ${call.args.file_path ?? 'a file'}`
  return `${call.tool === 'bash' ? 'ran' : 'called'} ${nameOf(call)}`
}

const ADVICE: Record<string, string> = {
  command: 'Name every value in the request, and have the agent use the same commands each time.',
  old_string: 'If a rule such as alphabetical order decides the place, write the workflow with a "change" step.',
}

function unexplainedArgument(made: Call[], argument: string): string {
  const [sample] = made as [Call]
  const values = distinct(made.map(({ args }) => fromPlain(textOf(args[argument])).trim())).slice(0, 2)
  const isShown = values.every((text) => /^.{1,80}$/.test(text) && findSecrets(`${argument}=${text}`).length === 0)
  const seen = ` It was "${values.join('" in one turn and "')}"${values[1] ? ' in another' : ''}.`
  const subjects: Record<string, string> = {
    command: 'which command to run',
    old_string: `where in ${sample.args.file_path} to edit`,
    new_string: `what to write in ${sample.args.file_path}`,
  }
  const advice = ADVICE[argument] ?? 'Say it in the request, or have the agent look it up first.'
  const subject = subjects[argument] ?? `the "${argument}" for ${nameOf(sample)}`
  return `Neither your request nor anything that the agent read tells ${subject}.${isShown ? seen : ''} ${advice}`
}

function unexplainedChoice(calls: (Call | undefined)[], { rows }: Scope): string {
  const [did, didNot] = [true, false].map(
    (isMade) => rows.find((_, at) => Boolean(calls[at]) === isMade)?.lesson.request,
  )
  const but = didNot === undefined ? '' : `, but not when you asked "${didNot}"`
  return `The agent ${deedOf(defined(calls)[0] as Call)} when you asked "${did}"${but}, and nothing that it read tells when to. Have it do the chore again, in the way that you want repeated.`
}

/** One write that each row made or left out, or else why it cannot be explained. */
export function learnWrite(
  calls: (Call | undefined)[],
  scope: Scope,
  context: Context,
  judge?: (argument: string) => ExplainOptions['judge'],
): Write | string {
  const made = defined(calls)
  const [sample] = made as [Call]

  const action = explainCalls(calls, scope, judge)
  if (typeof action === 'string') return unexplainedArgument(made, action)
  if (made.length === 1 && action.terms.length === 0 && scope.inputs.length > 0) return unexplainedChoice(calls, scope)

  const isAlways = made.length === calls.length
  const unused = scope.inputs.filter(
    ({ isUnrepeated, name }) => isUnrepeated && !action.terms.some((term) => usesInput(term, name)),
  )
  const condition = isAlways
    ? undefined
    : conditionFor(
        calls.map(Boolean),
        scope,
        unused.map((input) => input.name),
      )
  if (!isAlways && !condition) return unexplainedChoice(calls, scope)

  const id = idFor(sample, action, context)
  const expect = FILE_TOOLS.has(sample.tool) ? undefined : successOf(made)

  if (!FILE_TOOLS.has(sample.tool) && !(expect && typeof sample.result === 'string'))
    addResult(scope, action, resultTerm(id, calls, COST.writeResult), [])
  // The host overwrites only a file that was read, so one that no lesson read was new.
  const wasRead = (call: Call): boolean =>
    scope.rows.some(
      ({ lesson }) =>
        lesson.calls.includes(call) &&
        lesson.calls.slice(0, lesson.calls.indexOf(call)).some(({ args }) => args.file_path === call.args.file_path),
    )
  const isNewFile =
    sample.tool === 'write' &&
    'file_path' in sample.args &&
    made.every((call) => !wasRead(call) && !(isObject(call.result) && call.result.before))
  return { id, ...action, calls, condition, isNewFile, expect }
}
