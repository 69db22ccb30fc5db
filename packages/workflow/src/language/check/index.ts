import { messageOf } from '@crystra/host-kit/errors'
import { faultOfHost } from '@crystra/host-kit/hosts'
import { ExpressionError } from '../expression/expression.ts'
import { OPEN, wholeExpression } from '../expression/template.ts'
import { checkPhrase } from '../match/index.ts'
import { allSteps, planOf, type Step } from '../plan.ts'
import type { Finding, Path } from '../problem.ts'
import type { WorkflowFile } from '../schema.ts'
import { compileCommand } from '../shell/command.ts'
import { UnsafeValueError } from '../shell/slots.ts'
import { expressionsAt, referencesAt, type Site, sitesIn, sitesOf } from '../sites.ts'
import { checkEdits } from './edits.ts'
import { checkKeys } from './keys.ts'
import { checkOrder } from './order.ts'
import { checkReference, type Visible } from './references.ts'
import { checkInputSchemas, checkSchema } from './schemas.ts'

/** Every fault of a well-formed workflow that shows without running it. */
export function* checkWorkflow(file: WorkflowFile): Generator<Finding> {
  // The workflow's variables are checked once, where they stand, and not again in each command.
  const plan = planOf(file.env ? { ...file, env: undefined } : file)
  const top: Visible = { file, blocks: [], variables: [] }
  const afterSteps = inside(top, plan.steps)

  yield* checkInputSchemas(file.inputs, ['inputs'])
  for (const [index, phrase] of (file.match ?? []).entries()) {
    for (const fault of checkPhrase(phrase, file.inputs ?? {})) yield { ...fault, path: ['match', index] }
  }
  for (const [index, host] of (file.network ?? []).entries()) {
    const message = host.includes(OPEN)
      ? 'A host cannot be computed, since a person adopts the list as it reads.'
      : faultOfHost(host)
    if (message) yield { path: ['network', index], message }
  }
  if (file.env) yield* checkSharedEnv(file, top)
  yield* checkBlock(plan.steps, ['steps'], top)
  yield* checkBlock(plan.finally, ['finally'], { ...afterSteps, inFinally: true })
  for (const [index, { id }] of plan.finally.entries()) {
    if (afterSteps.blocks[0]?.has(id))
      yield { path: ['finally', index, 'id'], message: `The id "${id}" is used twice.` }
  }
  for (const site of sitesIn(file.outputs, ['outputs'])) yield* checkSite(site, [], afterSteps)
  for (const site of sitesIn(file.reply, ['reply']))
    yield* checkSite(site, [], { ...afterSteps, variables: ['outputs'] })
}

function* checkSharedEnv(file: WorkflowFile, top: Visible): Generator<Finding> {
  if (!allSteps(file).some(({ kind }) => kind === 'run')) {
    const message =
      '"env" does nothing here: it is for the "run" steps of this file, and a called workflow has its own.'
    yield { path: ['env'], atKey: true, message }
  }
  for (const site of sitesIn(file.env, ['env'])) {
    const result = referencesAt([site]).find(({ root }) => root === 'steps' || root === 'errors')
    const message = `The workflow's "env" is there before any step has run. Move this variable to the "env" of a step.`
    if (result) yield { path: site.path, message, near: [OPEN, result.root] }
    else yield* checkSite(site, [], top)
  }
}

function inside(outer: Visible, steps: Step[]): Visible {
  return { ...outer, blocks: [new Map(steps.map((step) => [step.id, step])), ...outer.blocks] }
}

function* checkBlock(steps: Step[], path: Path, outer: Visible): Generator<Finding> {
  yield* checkOrder(steps, path)
  const visible = inside(outer, steps)
  for (const [index, step] of steps.entries()) yield* checkStep(step, [...path, index], visible)
}

function* checkStep(step: Step, path: Path, outer: Visible): Generator<Finding> {
  const { file } = step
  const perItem = [...outer.variables, ...(file.foreach === undefined ? [] : ['item', 'index'])]
  const perRound = [...perItem, ...(file.until === undefined ? [] : ['previous', 'index'])]
  const body: Visible = { ...outer, variables: perRound, loop: file.until === undefined ? outer.loop : step }

  yield* checkKeys(file, path)
  for (const site of sitesOf(file)) {
    const [key] = site.path
    if (key === 'foreach') yield* checkSite(site, path, outer)
    else if (key === 'if') yield* checkSite(site, path, { ...outer, variables: perItem })
    else if (site.form === 'text' || key === 'require') yield* checkSite(site, path, body)
    else yield* checkSite(site, path, { ...body, variables: [...perRound, 'result'], self: step })
  }
  if (file.edits) yield* checkEdits(file.edits, [...path, 'edits'])
  if (file.run !== undefined) yield* checkCommand(file.run, [...path, 'run'])
  yield* caught([...path, 'foreach'], () => {
    if (typeof file.foreach !== 'string' || wholeExpression(file.foreach)) return
    throw new Error('"foreach" takes a list, or one whole ${{ }} that gives a list.')
  })
  yield* checkInputSchemas(file.gate?.inputs, [...path, 'gate', 'inputs'])
  if (file.agent?.output) yield* checkSchema(file.agent.output, [...path, 'agent', 'output'])
  if (file.steps) yield* checkBlock(step.children, [...path, 'steps'], body)
}

function* checkSite(site: Site, base: Path, visible: Visible): Generator<Finding> {
  const path = [...base, ...site.path]
  if (site.form === 'condition' && site.source.trimStart().startsWith(OPEN)) {
    yield { path, message: `"${site.path[0]}" is an expression already. Remove the \${{ }} around it.` }
    return
  }
  try {
    for (const expression of expressionsAt(site)) {
      const near = [...(site.form === 'text' ? [OPEN] : []), expression.source]
      for (const reference of expression.references) {
        const fault = checkReference(reference, visible)
        if (fault) yield { path, message: fault.message, near: [...near, reference.root, fault.near] }
      }
      yield* caught(path, () => {
        const type = expression.check()
        if (site.form === 'text' || type === 'bool' || type === 'dyn') return
        throw new Error(`"${expression.source}" must be true or false, but it is a ${type}.`)
      }).map((finding) => ({ ...finding, near }))
    }
  } catch (error) {
    yield findingOf(path, error)
  }
}

function checkCommand(command: string, path: Path): Finding[] {
  try {
    compileCommand(command)
    return []
  } catch (error) {
    if (!(error instanceof UnsafeValueError)) return [findingOf(path, error)]
    // The same expression may also stand earlier, in a safe place, so the search passes each one before it.
    const near = Array.from({ length: error.position }, () => [OPEN, '}}']).flat()
    return [{ path, message: error.message, near: [...near, OPEN] }]
  }
}

function findingOf(path: Path, error: unknown): Finding {
  return { path, message: messageOf(error), near: error instanceof ExpressionError ? error.source : undefined }
}

function caught(path: Path, check: () => unknown): Finding[] {
  try {
    check()
    return []
  } catch (error) {
    return [findingOf(path, error)]
  }
}
