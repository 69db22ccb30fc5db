import { messageOf } from '@crystra/host-kit/errors'
import { suggest } from '../suggest.ts'
import { OPEN } from '../expression/template.ts'
import { resolveInputs } from '../inputs.ts'
import type { Finding, Path } from '../problem.ts'
import type { StepFile, WorkflowFile } from '../schema.ts'

/** Every step of a file, at any depth, with its path in the document. */
export function* stepsWithPaths(file: WorkflowFile): Generator<[StepFile, Path]> {
  function* walk(steps: StepFile[] | undefined, path: Path): Generator<[StepFile, Path]> {
    for (const [index, step] of (steps ?? []).entries()) {
      yield [step, [...path, index]]
      if (step.steps) yield* walk(step.steps, [...path, index, 'steps'])
    }
  }
  yield* walk(file.steps, ['steps'])
  yield* walk(file.finally, ['finally'])
}

/** Whether a `workflow` step gives the other workflow the inputs that it takes. */
export function* checkCall(step: StepFile, path: Path, { name, inputs = {} }: WorkflowFile): Generator<Finding> {
  const given = step.with ?? {}
  for (const [key, value] of Object.entries(given)) {
    const schema = Object.hasOwn(inputs, key) ? inputs[key] : undefined
    if (!schema) {
      const message = `"${name}" has no input "${key}".${suggest(key, Object.keys(inputs))}`
      yield { path: [...path, 'with', key], atKey: true, message }
    } else if (!JSON.stringify(value).includes(OPEN)) {
      try {
        resolveInputs({ [key]: schema }, { [key]: value })
      } catch (error) {
        yield { path: [...path, 'with', key], message: messageOf(error) }
      }
    }
  }
  for (const [key, schema] of Object.entries(inputs)) {
    if (schema.default !== undefined || Object.hasOwn(given, key)) continue
    yield { path: [...path, 'workflow'], message: `"${name}" needs the input "${key}". Give it under "with".` }
  }
}
