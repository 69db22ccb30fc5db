// What the names in a workflow's expressions stand for, in words.
import type { Json } from '@crystra/host-kit/json'
import { compileTemplate, OPEN, wholeExpression } from '@crystra/workflow/language/expression/template'
import { allSteps, type Step } from '@crystra/workflow/language/plan'
import type { WorkflowFile } from '@crystra/workflow/language/schema'
import { describeExpression, type Names, withFields } from './expressions.ts'
import { literal, type Meaning, say } from './meaning.ts'
import type { Wording } from './wordings.ts'

/** A step's words hold those of the steps that it reads. Past this depth a step is only named, or they could explode. */
const DEEPEST_STEP = 6

const OF_COMMAND = new Map<string, Wording>([
  ['stdout', 'the output of {0}'],
  ['stderr', 'the error output of {0}'],
  ['exitCode', 'the exit code of {0}'],
])

const OF_RUN = new Map<string, Wording>([
  ['id', "the run's id"],
  ['startedAt', 'the start of the run'],
  ['timeZone', 'the time zone'],
  ['changedFiles', 'the files that the session had changed'],
  ['status', 'the way the run ended'],
])

const OF_STEP = new Map<string, Wording>([
  ['item', "the loop's current item"],
  ['index', "the loop's position, counted from 0"],
  ['previous', "the result of the loop's previous round"],
  ['result', "the step's own result"],
])

/** Describes a value as the file has it: a constant, one whole expression, or a text with expressions in it. */
export function describeValue(value: Json, names: Names): Meaning {
  if (typeof value !== 'string') return JSON.stringify(value)
  if (!value.includes(OPEN)) return literal(value)
  const whole = wholeExpression(value)
  if (whole) return describeExpression(whole.source, names)
  const { literals, expressions } = compileTemplate(value)
  return { literals, holes: expressions.map(({ source }) => describeExpression(source, names)) }
}

const isRepeated = ({ file }: Step): boolean => file.foreach !== undefined || file.until !== undefined

/** Whether a step only names a value, which is then told wherever it is used. */
export const isToldInPlace = (step: Step): boolean =>
  typeof step.file.set === 'string' && step.file.if === undefined && !isRepeated(step)

export function namesOf(workflow: WorkflowFile, depth = 0): Names {
  const inner = (value: Json): Meaning => describeValue(value, namesOf(workflow, depth + 1))
  const stepOf = (id: string): Step | undefined =>
    depth < DEEPEST_STEP ? allSteps(workflow).find((step) => step.id === id && !isRepeated(step)) : undefined
  const fileAt = (path: Json): Meaning =>
    say(typeof path === 'string' && wholeExpression(path) ? 'the file named by {0}' : 'the file {0}', inner(path))

  function fileReadBy(id: string): Meaning | undefined {
    const { file, tool, with: { file_path: path, offset, limit } = {} } = stepOf(id)?.file ?? {}
    if (file !== undefined) return fileAt(file)
    if (tool !== 'read' || path === undefined) return undefined
    return (offset ?? limit) === undefined ? fileAt(path) : say('what step {0} read of {1}', id, fileAt(path))
  }

  function resultOf(id: string, fields: string[]): Meaning {
    const [field = '', ...rest] = fields
    const step = stepOf(id)
    const { agent, file, tool, run, set, with: { pattern } = {} } = step?.file ?? {}
    const ofCommand = OF_COMMAND.get(field)
    const read = field === 'text' && fileReadBy(id)
    if (read) return read
    if (file !== undefined && field === 'exists') return say('{0} exists', fileAt(file))
    if (step && set !== undefined && isToldInPlace(step)) return withFields(inner(set), fields)
    if (agent) return withFields(say("the model's answer in step {0}", id), agent.output ? fields : [])
    if (run !== undefined && ofCommand) return withFields(say(ofCommand, inner(run)), rest)
    if (pattern !== undefined && tool === 'glob' && field === 'paths')
      return say('the files named like {0}', inner(pattern))
    if (pattern !== undefined && tool === 'grep' && field === 'matches')
      return say('the hits of a search for {0}', inner(pattern))
    return withFields(say('the result of step {0}', id), fields)
  }

  function inputOf(name: string): Meaning {
    const fallback = workflow.inputs?.[name]?.default as Json | undefined
    if (fallback === undefined) return say('the {0} in the request', name)
    const shown = typeof fallback === 'string' ? literal(fallback) : JSON.stringify(fallback)
    return say('the {0} in the request, or else {1}', name, shown)
  }

  function meaningOf(root: string, fields: string[]): Meaning | undefined {
    const [name, ...rest] = fields
    const own = OF_STEP.get(root)
    if (own) return withFields(say(own), fields)
    if (name === undefined) return undefined
    if (root === 'inputs') return withFields(inputOf(name), rest)
    if (root === 'steps') return resultOf(name, rest)
    if (root === 'errors') return withFields(say('what failed in step {0}', name), rest)
    if (root === 'resources') return say('the resource {0}', name)
    const ofRun = root === 'run' ? OF_RUN.get(name) : undefined
    return ofRun && say(ofRun)
  }
  return { meaningOf, fileReadBy }
}
