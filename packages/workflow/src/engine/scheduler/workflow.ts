import { messageOf } from '@crystra/host-kit/errors'
import { type Json, type JsonObject, mapValues } from '@crystra/host-kit/json'
import { workflowIn } from '../../language/bundle.ts'
import { renderText, renderValue } from '../../language/expression/template.ts'
import { resolveInputs } from '../../language/inputs.ts'
import { planOf, type Step } from '../../language/plan.ts'
import type { WorkflowFile } from '../../language/schema.ts'
import { referencesAt, sitesIn } from '../../language/sites.ts'
import { runBlock } from './block.ts'
import { withDeadline } from './deadline.ts'
import type { Flow } from './fibers.ts'
import type { RegionEnd } from './machine.ts'
import { type Halt, Region } from './region.ts'
import { bind, computeIn, createFrame, evaluate, failForGood, type Frame, type Scope } from './scope.ts'

export type WorkflowResult = { outputs: JsonObject; reply: string | null }

export interface Entered {
  region: Region
  body: Flow<WorkflowResult>
  /** The result of a workflow that a `stop` step ended. */
  stopped(message: string): WorkflowResult
}

const STATUS_OF_END = { done: 'succeeded', stopped: 'succeeded', failed: 'failed', cancelled: 'cancelled' } as const

/** Sets a workflow up in a region of its own. From here on its `finally` steps are owed. */
export function enterWorkflow(workflow: WorkflowFile, inputs: JsonObject, caller: Scope): Entered {
  const plan = planOf(workflow)
  const { budget, outputs = {}, reply } = workflow
  // Without a clean-up, a failure passes through to the run, which can then resume inside this workflow.
  const catches = (halt: Halt): boolean => halt.kind !== 'failed' || halt.fatal === true || plan.finally.length > 0
  const region = new Region(caller.region, catches)
  const frame = createFrame(plan.steps, undefined)
  const { run = null } = caller.variables
  const prefix = caller.path === '' ? '' : `${caller.path}.`
  const scope: Scope = {
    ...caller,
    region,
    workflow,
    frame,
    budgets: budget ? [...caller.budgets, { prefix, ...budget }] : caller.budgets,
    variables: { inputs, run, resources: caller.bundle.resources },
  }
  if (plan.finally.length > 0) {
    caller.record.owesCleanUp = true
    caller.machine.cleanUps.add({ region, run: (end) => runFinally(plan.finally, end, scope, frame) })
  }

  function* body(): Flow<WorkflowResult> {
    const steps = (inner: Scope): Flow<JsonObject> => runBlock(plan.steps, inner, frame)
    const overrun = { message: `The time budget of ${budget?.time} is spent.`, fatal: true }
    yield* budget?.time ? withDeadline(scope, budget.time, overrun, steps) : steps(scope)
    const values = yield* evaluate(scope, (lookup) => renderValue(outputs, lookup) as JsonObject)
    const text = yield* evaluate(bind(scope, { outputs: values }), (lookup) => reply && renderText(reply, lookup))
    return { outputs: values, reply: text ?? null }
  }
  const outputSoFar = (value: Json): Json => {
    const reads = referencesAt(sitesIn(value, []))
    if (reads.some(({ root, fields: [id = ''] }) => root === 'steps' && !frame.results.has(id))) return null
    try {
      return computeIn(scope, (lookup) => renderValue(value, lookup))
    } catch {
      return null
    }
  }
  return { region, body: body(), stopped: (message) => ({ outputs: mapValues(outputs, outputSoFar), reply: message }) }
}

function* runFinally(steps: Step[], end: RegionEnd<unknown>, scope: Scope, frame: Frame): Flow<Halt | undefined> {
  scope.record.owesCleanUp = false
  scope.record.isClosed = true
  if (end.kind === 'failed') {
    const [id = ''] = end.step.slice(scope.path === '' ? 0 : scope.path.length + 1).split(/[.[]/, 1)
    frame.errors.set(id, end.message)
  }
  const region = new Region(scope.region.parent, () => true, true)
  const run = { ...(scope.variables.run as JsonObject), status: STATUS_OF_END[end.kind] }
  const inner = { ...bind(scope, { run }), region }
  const result = yield* scope.machine.enclose(region, runBlock(steps, inner, createFrame(steps, frame)))
  return result.kind === 'done' || result.kind === 'stopped' ? undefined : result
}

/** A `workflow` step. */
export function* callWorkflow(name: string, given: JsonObject, scope: Scope): Flow<Json> {
  const workflow = workflowIn(scope.bundle, name)
  let inputs: JsonObject
  try {
    inputs = resolveInputs(workflow.inputs ?? {}, given)
  } catch (error) {
    return yield* failForGood(scope, { message: messageOf(error) })
  }
  const { region, body, stopped } = enterWorkflow(workflow, inputs, scope)
  const end = yield* scope.machine.enclose(region, body)
  if (end.kind === 'done') return end.value.outputs
  if (end.kind === 'stopped') return stopped(end.message).outputs
  if (end.kind === 'cancelled') for (;;) yield* scope.machine.raise(scope.region, end)
  // It ended the workflow that was called. To the caller, it is one step that failed.
  const { message, uncertain, refused, standsAlone } = end
  return yield* failForGood(scope, {
    message: end.step === scope.path || standsAlone ? message : `${end.step}: ${message}`,
    uncertain,
    refused,
    standsAlone,
  })
}
