import { findSecrets } from '@crystra/host-kit/redaction'
import { type Bundle, bundleOf } from '../workflow/bundle.ts'
import { parseWorkflow } from '../workflow/parse.ts'
import { InvalidFileError } from '../workflow/problem.ts'
import type { StepFile } from '../workflow/schema.ts'
import { compile } from './compile.ts'
import { freeName, toWorkflow, toYaml } from './emit.ts'
import { distinct, leavesOf, textOf } from './leaves.ts'
import { type Lesson, toLesson, writesOf } from './lessons/lesson.ts'
import { Unexplained } from './program.ts'
import { replayTrace } from './replay.ts'
import type { Declined, Learned, Replay, Trace } from './trace.ts'

/** More lessons than this teach little, and cost time. All the traces still have to be replayed. */
const MOST_LESSONS = 16
const MOST_CALLS = 300
/** A judge may run the workflow once for each turn, which is slow. */
const MOST_JUDGED = 6

interface Reading {
  lessons: Lesson[]
  pools?: boolean
}

export interface LearnOptions {
  /** Whether a workflow of this name exists already. */
  isTaken?: (name: string) => boolean
  /** Gives one verdict for each trace, in order. By default, each is replayed against its recorded results. */
  judge?: (bundle: Bundle) => Promise<Replay[]>
}

type Candidate = Omit<Learned, 'replays'> & { bundle: Bundle }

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

async function propose({ lessons, pools }: Reading, traces: Trace[], options: LearnOptions): Promise<Candidate> {
  if (differentWrites(lessons) < 2)
    throw new Unexplained('It takes two turns with different writes to tell what varies.')
  const file = toWorkflow(await compile(lessons, pools))
  const name = freeName(file.name, options.isTaken)
  const workflow = toYaml({ ...file, name })
  if (holdsSecret(workflow, traces))
    throw new Unexplained('The calls hold a secret, which must not be written to a file.')
  const bundle = bundleOf(parseWorkflow(workflow, `${name}.yaml`).file)
  return { name, workflow, sources: sourcesOf(file.steps), bundle }
}

/** Why these verdicts rule a workflow out, if they do. */
function objectionTo(replays: Replay[], traces: Trace[]): string | undefined {
  const wrong = replays.findIndex(({ verdict }) => verdict === 'wrong')
  if (wrong >= 0) return `The best explanation fails on "${traces[wrong]?.request}". ${replays[wrong]?.detail}`
  const reproduced = traces.filter((_, index) => replays[index]?.verdict === 'reproduced')
  if (reproduced.some((trace) => writesOf(toLesson(trace)).length > 0)) return undefined
  return `The best explanation reproduces no turn. ${replays.find(({ detail }) => detail)?.detail}`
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

/** Compiles one chore. What it offers has been judged on every trace, and was wrong on none. */
export async function learn(traces: Trace[], options: LearnOptions = {}): Promise<Learned | Declined> {
  const { judge = (bundle) => Promise.all(traces.map((trace) => replayTrace(bundle, trace))) } = options
  const judged = new Set<string>()
  let passed: Learned | undefined
  let reason: string | undefined
  for (const reading of readingsOf(traces)) {
    try {
      const { bundle, ...candidate } = await propose(reading, traces, options)
      if (judged.has(candidate.workflow)) continue
      judged.add(candidate.workflow)
      const replays = await judge(bundle)
      const objection = objectionTo(replays, traces)
      if (!objection && replays.every(({ verdict }) => verdict === 'reproduced')) return { ...candidate, replays }
      if (!objection) passed ??= { ...candidate, replays }
      reason ??= objection
      if (judged.size === MOST_JUDGED) break
    } catch (error) {
      if (!(error instanceof Unexplained || error instanceof InvalidFileError)) throw error
      reason ??=
        error instanceof Unexplained ? error.message : `It cannot be a safe workflow: ${error.problems[0]?.message}`
    }
  }
  return passed ?? { workflow: null, reason: reason ?? '' }
}
