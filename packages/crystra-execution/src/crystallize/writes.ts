import { isObject } from '@crystra/host-kit/json'
import { defined, distinct } from './leaves.ts'
import { type Call, resultAt } from './lessons/lesson.ts'
import type { Write } from './program.ts'
import { type Context, explainCalls, idFor } from './reads.ts'
import { conditionFor } from './search/conditions.ts'
import type { Leeway } from './search/explain.ts'
import { addResult } from './search/results.ts'
import type { Scope } from './search/scope.ts'
import { baseTerm } from './search/term.ts'

const NO_USE = new Set(['write', 'edit'])

/** One write that each row made or left out, or else why it cannot be explained. */
export function learnWrite(
  calls: (Call | undefined)[],
  scope: Scope,
  context: Context,
  judge?: (argument: string) => Leeway['judge'],
): Write | string {
  const made = defined(calls)
  const [sample] = made as [Call]
  const name = sample.shape.replace(/\(.*/, '')
  const action = explainCalls(calls, scope, judge)
  if (typeof action === 'string') return `Nothing in the requests or the results explains "${action}" of ${name}.`
  if (made.length === 1 && action.terms.length === 0 && scope.slots.length > 0) return `Only one turn calls ${name}.`

  const isAlways = made.length === calls.length
  const unused = scope.slots.filter(
    ({ isIdle, name: input }) => isIdle && !action.terms.some(({ cel }) => cel.includes(`inputs.${input}`)),
  )
  const condition = isAlways
    ? undefined
    : conditionFor(
        calls.map(Boolean),
        scope,
        unused.map((slot) => slot.name),
      )
  if (!isAlways && !condition) return `Nothing in the results explains why only some turns call ${name}.`

  const id = idFor(sample, context)
  const [success, other] = distinct(made.map(({ result }) => result))
  const hasOneAnswer = typeof success === 'string' && other === undefined && made.length > 1 && !/\d/.test(success)
  if (!NO_USE.has(sample.tool) && !hasOneAnswer)
    addResult(
      scope,
      sample.tool,
      baseTerm(
        resultAt(sample.tool, `steps.${id}`),
        calls.map((call) => call?.result),
        2,
      ),
      [],
    )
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
  return { id, ...action, calls, condition, isNewFile, ...(hasOneAnswer && { success }) }
}
