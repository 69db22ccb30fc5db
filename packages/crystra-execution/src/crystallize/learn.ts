import { findSecrets } from '@crystra/host-kit/redaction'
import { bundleOf } from '../workflow/bundle.ts'
import { parseWorkflow } from '../workflow/parse.ts'
import { InvalidFileError } from '../workflow/problem.ts'
import type { StepFile } from '../workflow/schema.ts'
import { compile } from './compile.ts'
import { toWorkflow, toYaml } from './emit.ts'
import { distinct, leavesOf, textOf } from './leaves.ts'
import { type Lesson, toLesson, writesOf } from './lessons/lesson.ts'
import { Unexplained } from './program.ts'
import { replayTrace } from './replay.ts'
import type { Declined, Learned, Trace } from './trace.ts'

/** More lessons than this teach little, and cost time. All the traces still have to be replayed. */
const MOST_LESSONS = 16
const MOST_CALLS = 300

interface Reading {
  lessons: Lesson[]
  pools?: boolean
}

type IsTaken = (name: string) => boolean

const differentWrites = (lessons: Lesson[]): number =>
  distinct(
    lessons
      .map((lesson) =>
        writesOf(lesson)
          .map(({ tool, args }) => tool + JSON.stringify(args))
          .toSorted()
          .join(),
      )
      .filter(Boolean),
  ).length

function sourcesOf(steps: StepFile[]): Learned['sources'] {
  return steps.flatMap(({ id: step = '', run, with: args = {}, foreach, steps: inner = [] }) => {
    const values = { ...(foreach && { 'for each': foreach }), ...(run ? { command: run } : args) }
    const own = Object.entries(values).map(([argument, value]) => {
      const text = typeof value === 'string' ? value : JSON.stringify(value)
      return { step, argument, source: text.includes('${{') ? text : `always ${JSON.stringify(value)}` }
    })
    return [...own, ...sourcesOf(inner)]
  })
}

function holdsSecret(workflow: string, traces: Trace[]): boolean {
  const texts = traces.flatMap(({ request, calls }) => [
    request,
    ...calls.flatMap(({ args, result }) => [JSON.stringify(args), textOf(args), textOf(result)]),
  ])
  const named = traces
    .flatMap(({ calls }) => leavesOf(calls.map(({ args }) => args)))
    .map(([key, text]) => `${key}=${text}`)
  return (
    findSecrets(workflow).length > 0 ||
    [...texts, ...named].flatMap(findSecrets).some((secret) => workflow.includes(secret))
  )
}

async function attempt({ lessons, pools }: Reading, traces: Trace[], isTaken: IsTaken): Promise<Learned> {
  if (differentWrites(lessons) < 2)
    throw new Unexplained('It takes two turns with different writes to tell what varies.')
  const file = toWorkflow(await compile(lessons, pools))
  const base = file.name
  for (let count = 2; isTaken(file.name); count++) file.name = `${base}-${count}`
  const workflow = toYaml(file)
  if (holdsSecret(workflow, traces))
    throw new Unexplained('The calls hold a secret, which must not be written to a file.')

  const bundle = bundleOf(parseWorkflow(workflow, `${file.name}.yaml`).file)
  const replays = await Promise.all(traces.map((trace) => replayTrace(bundle, trace)))
  const wrong = replays.findIndex(({ verdict }) => verdict === 'wrong')
  if (wrong >= 0)
    throw new Unexplained(`The best explanation fails on "${traces[wrong]?.request}". ${replays[wrong]?.detail}`)
  const reproduced = traces.filter((_, index) => replays[index]?.verdict === 'reproduced')
  if (!reproduced.some((trace) => writesOf(toLesson(trace)).length > 0)) {
    throw new Unexplained(`The best explanation reproduces no turn. ${replays.find(({ detail }) => detail)?.detail}`)
  }
  return { name: file.name, workflow, sources: sourcesOf(file.steps), replays }
}

/** Ways to read the traces, the plainest first. Whichever is used, the workflow is replayed against them all. */
function* readingsOf(traces: Trace[]): Generator<Reading> {
  const recent = traces.filter(({ calls }) => calls.length <= MOST_CALLS).slice(-MOST_LESSONS)
  const lessons = recent.map((trace) => toLesson(trace))
  yield { lessons }
  yield { lessons, pools: false }
  const split = recent.map((trace) => toLesson(trace, true))
  if (split.some(({ calls }, index) => calls.length !== lessons[index]?.calls.length)) yield { lessons: split }
  const writing = lessons.filter((lesson) => writesOf(lesson).length > 0)
  if (writing.length < lessons.length) yield { lessons: writing }
  // One turn may have gone its own way.
  if (lessons.length > 2)
    for (const left of lessons.slice(-10)) yield { lessons: lessons.filter((lesson) => lesson !== left) }
}

/** Compiles one chore. What it offers has been replayed against every trace, and was wrong on none. */
export async function learn(traces: Trace[], isTaken: IsTaken = () => false): Promise<Learned | Declined> {
  let reason: string | undefined
  for (const reading of readingsOf(traces)) {
    try {
      return await attempt(reading, traces, isTaken)
    } catch (error) {
      if (!(error instanceof Unexplained || error instanceof InvalidFileError)) throw error
      reason ??=
        error instanceof Unexplained ? error.message : `It cannot be a safe workflow: ${error.problems[0]?.message}`
    }
  }
  return { workflow: null, reason: reason ?? '' }
}
