import { type Json, type JsonObject, mapStrings } from '@crystra/host-kit/json'
import { compileExpression, type Expression, type Lookup } from './expression/expression.ts'
import { compileTemplate, toText, wholeExpression } from './expression/template.ts'
import { isToolCall, planOf, type Step } from './plan.ts'
import type { StepKind } from './names.ts'
import type { Effect, WorkflowFile } from './schema.ts'
import { compileCommand, fillSlot } from './shell/command.ts'
import { showCommand } from './shell/script.ts'

export interface PreviewedStep {
  id: string
  name?: string
  kind: StepKind
  status: 'pending' | 'skipped'
  effect?: Effect
  /** The step's keys, with every value that is known before the run filled in. */
  resolved: JsonObject
}

/** For a loop and those around it together. A loop past this is shown once, as written. */
const MOST_ITEMS_SHOWN = 50

/** What a run would do. An expression that needs a step's result stays as written. */
export function previewSteps(file: WorkflowFile, variables: JsonObject): PreviewedStep[] {
  const plan = planOf(file)
  return previewBlock([...plan.steps, ...plan.finally], '', (root) => variables[root], MOST_ITEMS_SHOWN)
}

function previewBlock(steps: Step[], prefix: string, outer: Lookup, room: number): PreviewedStep[] {
  const known = new Map<string, Json | undefined>(steps.map(({ id }) => [id, undefined]))
  const lookup: Lookup = (root, id = '') => (root === 'steps' && known.has(id) ? known.get(id) : outer(root, id))
  return steps.flatMap((step) => {
    const { foreach, set, until, if: condition } = step.file
    const items = foreach === undefined ? undefined : ifKnown(() => resolve(foreach, lookup, true))
    if (set !== undefined && (foreach ?? until ?? condition) === undefined) {
      known.set(
        step.id,
        ifKnown(() => resolve(set, lookup, true)),
      )
    }
    const path = prefix + step.id
    if (!Array.isArray(items) || items.length === 0 || items.length > room) {
      return previewStep(step, path, foreach === undefined ? lookup : without(lookup, 'item', 'index'), room, foreach)
    }
    return items.flatMap((item, index) => {
      const bound: Lookup = (root, id) => (root === 'item' ? item : root === 'index' ? index : lookup(root, id))
      return previewStep(step, `${path}[${index}]`, bound, room / items.length)
    })
  })
}

function without(lookup: Lookup, ...unknown: string[]): Lookup {
  return (root, id) => (unknown.includes(root) ? undefined : lookup(root, id))
}

function previewStep(step: Step, id: string, perItem: Lookup, room: number, foreach?: Json): PreviewedStep[] {
  const { id: _id, name, steps: _steps, effect: _effect, foreach: _foreach, run, ...keys } = step.file
  const isSkipped = ifKnown(() => evaluateKnown(compileExpression(String(keys.if ?? true)), perItem)) === false
  // Inside "until", index counts the rounds.
  const lookup = keys.until === undefined ? perItem : without(perItem, 'index')
  const resolved = {
    ...(run === undefined ? {} : { run: previewCommand(run, lookup) }),
    ...(foreach === undefined ? {} : { foreach }),
    ...(resolve(keys as JsonObject, lookup, false) as JsonObject),
  }
  const effect = isToolCall(step) ? { effect: step.effect } : {}
  const self: PreviewedStep = {
    id,
    ...(name && { name }),
    kind: step.kind,
    status: isSkipped ? 'skipped' : 'pending',
    ...effect,
    resolved,
  }
  return isSkipped ? [self] : [self, ...previewBlock(step.children, `${id}.`, lookup, room)]
}

function ifKnown<Value>(compute: () => Value): Value | undefined {
  try {
    return compute()
  } catch {
    return undefined
  }
}

/** Throws unless all that it names is known: has(steps.x.y) on a step yet to run would be a guess. */
function evaluateKnown(expression: Expression, lookup: Lookup): Json {
  if (expression.references.some(({ root, fields }) => lookup(root, fields[0]) === undefined))
    throw new Error('unknown')
  return expression.evaluate(lookup)
}

const asWritten = ({ source }: Expression): string => `\${{ ${source} }}`

function resolve(value: Json, lookup: Lookup, wholly: boolean): Json {
  const fill = (expression: Expression, use: (value: Json) => Json): Json => {
    const filled = ifKnown(() => use(evaluateKnown(expression, lookup)))
    if (filled === undefined && wholly) throw new Error('unknown')
    return filled === undefined ? asWritten(expression) : filled
  }
  return mapStrings(value, (text) => {
    const whole = ifKnown(() => wholeExpression(text))
    if (whole) return fill(whole, (result) => result)
    const { literals, expressions } = ifKnown(() => compileTemplate(text)) ?? { literals: [text], expressions: [] }
    const texts = expressions.map((expression) => fill(expression, (result) => toText(result, expression)))
    return literals.map((literal, index) => literal + String(texts[index] ?? '')).join('')
  })
}

function previewCommand(text: string, lookup: Lookup): string {
  const { literals, values } = compileCommand(text)
  const filled = values.map(({ placement, expression }) =>
    placement.slot === 'comment'
      ? asWritten(expression)
      : (ifKnown(() => fillSlot(placement, evaluateKnown(expression, lookup), expression)) ?? asWritten(expression)),
  )
  return showCommand(literals.flatMap((literal, index) => [literal, filled[index] ?? '']))
}
