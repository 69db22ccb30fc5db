// Where each argument of a workflow comes from, in words. It reads only the workflow, so it serves a stored one too.
import { isObject, type Json } from '@crystra/host-kit/json'
import { OPEN } from '@crystra/workflow/language/expression/template'
import { allSteps, type Step } from '@crystra/workflow/language/plan'
import type { StepFile, WorkflowFile } from '@crystra/workflow/language/schema'
import { describeCondition, type Names } from './expressions.ts'
import { type Meaning, say, sentencesOf } from './meaning.ts'
import { describeValue, isToldInPlace, namesOf } from './names.ts'
import type { Argument } from './phrase.ts'
import type { Wording } from './wordings.ts'

type Named = [name: string, value: Json]

/** Checks take no argument, and a file that is read is named where its text is used. */
const KINDS_LEFT_OUT = new Set<Step['kind']>(['require', 'fail', 'stop', 'file'])

const varies = (value: Json): boolean => JSON.stringify(value).includes(OPEN)

/** A list or an object that holds an expression is told value by value. */
function leavesOf([name, value]: Named): Named[] {
  if (!varies(value)) return [[name, value]]
  if (Array.isArray(value)) return value.flatMap((item, at) => leavesOf([`${name}[${at}]`, item]))
  if (!isObject(value)) return [[name, value]]
  return Object.entries(value).flatMap(([key, item]) => leavesOf([`${name}.${key}`, item]))
}

function valuesOf({ run, env, cwd, stdin, change, edits, set, agent, gate, with: args }: StepFile): Named[] {
  const prompt = (agent ?? gate)?.prompt
  const own = { command: run, env, cwd, stdin, file: change, edits, value: set, prompt, evidence: gate?.evidence }
  return [...Object.entries(own), ...Object.entries(args ?? {})].flatMap(([name, value]) =>
    value === undefined ? [] : leavesOf([name, value as Json]),
  )
}

function argumentsOfStep({ id, file }: Step, names: Names): Argument[] {
  const row = ([name, value]: Named, meaning: Meaning): Argument => ({
    label: `${id}.${name}`,
    sentences: sentencesOf(meaning),
    expression: typeof value === 'string' ? value : JSON.stringify(value),
  })
  const condition = (name: 'if' | 'until', wording: Wording, source = file[name]): Argument[] =>
    typeof source === 'string' ? [row([name, source], say(wording, describeCondition(source, names)))] : []
  const items: Named[] = file.foreach === undefined ? [] : leavesOf(['foreach', file.foreach])
  return [
    ...items.map(([name, value]) => {
      const meaning = describeValue(value, names)
      return row([name, value], name === 'foreach' ? say('once for each of {0}', meaning) : meaning)
    }),
    ...condition('if', 'only if {0}'),
    ...valuesOf(file).map(([name, value]) => {
      const meaning = describeValue(value, names)
      if (!varies(value)) return row([name, value], say('always {0}', meaning))
      return row([name, value], name === 'command' ? say('the command {0}', meaning) : meaning)
    }),
    ...condition('until', 'again and again until {0}'),
  ]
}

export function argumentsOf(file: WorkflowFile): Argument[] {
  const names = namesOf(file)
  return allSteps(file)
    .filter((step) => !KINDS_LEFT_OUT.has(step.kind) && !isToldInPlace(step))
    .flatMap((step) => argumentsOfStep(step, names))
}
