import { isDeepStrictEqual } from 'node:util'
import { findSecrets } from '@crystra/host-kit/redaction'
import { type Bundle, bundleOf } from '@crystra/workflow/language/bundle'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import type { StepFile } from '@crystra/workflow/language/schema'
import { compile } from './compile.ts'
import { toWorkflow, toYaml } from './emit.ts'
import { collect, mapInSlices, pause } from '../pace.ts'
import { defined, distinct, leavesOf, textOf } from '../evidence/leaves.ts'
import { type Lesson, toLesson, writesOf } from '../evidence/lessons/lesson.ts'
import { Unexplained } from './program.ts'
import { replayTrace } from '../trial/replay/replay.ts'
import type { Declined, Learned, Replay, Trace } from '../evidence/trace.ts'
import { ValueError } from '@crystra/workflow/language/value-error'

/** More lessons than this teach little, and cost time. All the traces still have to be replayed. */
export const MOST_LESSONS = 16
const MOST_CALLS = 300
/** A judge may run the workflow once for each turn, which is slow. */
const MOST_JUDGED = 8
/** Pairs are formed among this many of the latest turns of one method. */
const MOST_PAIRED = 5

export interface LearnOptions {
  /** Prefer the very calls that the turns made to a shorter workflow, for a world that may know no others. */
  keepsCalls?: boolean
  /** Gives one verdict for each trace, in order. By default, each is replayed against its recorded results. */
  judge?: (bundle: Bundle) => Promise<Replay[]>
}

type Candidate = Omit<Learned, 'replays'> & { bundle: Bundle }

const writes = (lesson: Lesson): boolean => writesOf(lesson).length > 0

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

function secretsIn({ request, calls }: Trace): string[] {
  const texts = calls.flatMap(({ args, result }) => [JSON.stringify(args), textOf(args), textOf(result)])
  const named = leavesOf(calls.map(({ args }) => args)).map(([key, text]) => `${key}=${text}`)
  return [request, ...texts, ...named].flatMap(findSecrets)
}

async function propose(lessons: Lesson[], secrets: () => Promise<string[]>): Promise<Candidate> {
  await pause()
  if (lessons.length < 2 || lessons.filter(writes).length === 1)
    throw new Unexplained(
      'The agent has done this chore only once, and it takes two turns to tell what varies. Have it do the chore again with other values.',
    )
  const file = toWorkflow(await compile(lessons))
  const { name } = file
  const workflow = toYaml(file)
  if (findSecrets(workflow).length > 0 || (await secrets()).some((secret) => workflow.includes(secret)))
    throw new Unexplained(
      'The agent used a secret, which must not be written to a workflow file. Put the secret in an environment variable, and have the agent do the chore twice with that.',
    )
  const bundle = bundleOf(parseWorkflow(workflow, `${name}.yaml`).file)
  return { name, workflow, sources: sourcesOf(file.steps), bundle }
}

const cannotBeSafe = (problem = ''): string =>
  `The agent's calls do not make a valid, safe workflow. ${problem} Write this workflow yourself, or have the agent do the chore with plainer commands.`

const reproducedIn = (replays: Replay[]): number => replays.filter(({ verdict }) => verdict === 'reproduced').length

/** Why these verdicts rule a workflow out, if they do. It must reproduce `least` of the turns that do the chore. */
function objectionTo(replays: Replay[], traces: Trace[], busy: Trace[], least: number): string | undefined {
  const busyOnes = new Set(busy)
  const isBusy = (_: Replay, at: number): boolean => busyOnes.has(traces[at] as Trace)
  const wrong = replays.findIndex(({ verdict }) => verdict === 'wrong')
  if (wrong < 0 && reproducedIn(replays.filter(isBusy)) >= least) return undefined
  const at =
    wrong < 0 ? replays.findIndex((replay, index) => isBusy(replay, index) && replay.verdict !== 'reproduced') : wrong
  return [
    `A workflow was found, but it does not do what the agent did when you asked "${traces[at]?.request}".`,
    ...defined([replays[at]?.detail?.trim()]),
    'Have the agent do the chore again, in the way that you want repeated.',
  ].join(replays[at]?.detail?.includes('\n') ? '\n' : ' ')
}

/** Each turn left out once, and then each pair. */
function smallerGroups(group: number[]): number[][] {
  const latest = group.slice(-MOST_PAIRED)
  const pairs = latest.flatMap((a, at) => latest.slice(at + 1).map((b) => [a, b]))
  return [...group.slice(-10).map((left) => group.filter((at) => at !== left)), ...pairs.toReversed()]
}

/** The turns to learn from, by position: all of them, and then ever fewer that agree in method. */
function groupsOf(tidied: Lesson[]): number[][] {
  const all = [...tidied.keys()]
  const methodOf = (at: number): string =>
    distinct(writesOf(tidied[at] as Lesson).map(({ shape }) => shape))
      .toSorted()
      .join()
  const busy = tidied.some(writes) ? all.filter(methodOf) : all
  const methods = [...Map.groupBy(busy, methodOf).values()]
  const some = [
    busy,
    ...methods,
    ...smallerGroups(all).slice(0, Math.min(10, all.length)),
    ...methods.flatMap(smallerGroups),
  ]
  const groups = some
    .filter((group) => group.length > 1 && group.some((at) => busy.includes(at)))
    .toSorted((a, b) => b.length - a.length)
  return [...new Map([all, ...groups].map((group) => [group.join(), group])).values()]
}

/** Compiles one chore. What it offers has been judged on every trace, and was wrong on none. */
export async function learn(traces: Trace[], options: LearnOptions = {}): Promise<Learned | Declined> {
  const { judge = (bundle) => mapInSlices(traces, 1, (trace) => replayTrace(bundle, trace)) } = options
  const recent = traces.filter(({ calls }) => calls.length <= MOST_CALLS).slice(-MOST_LESSONS)
  const [asMade = [], tidied = []] = [false, true].map((tidies) => recent.map((trace) => toLesson(trace, tidies)))
  const busy = asMade.some(writes) ? await collect(traces.values().filter((trace) => writes(toLesson(trace)))) : traces
  let found: Promise<string[]> | undefined
  const secrets = (): Promise<string[]> =>
    (found ??= collect(traces.values().map(secretsIn)).then((each) => each.flat()))
  const judged = new Set<string>()
  let best: Learned | undefined
  let reason: string | undefined
  const attempt = (lessons: Lesson[]): Promise<Candidate | undefined> =>
    propose(lessons, secrets).catch((error: unknown) => {
      if (error instanceof Unexplained) reason ??= error.message
      else if (error instanceof InvalidFileError) reason ??= cannotBeSafe(error.problems[0]?.message)
      else if (error instanceof ValueError) reason ??= cannotBeSafe(error.message)
      else throw error
      return undefined
    })

  for (const group of groupsOf(tidied)) {
    const [tidy = [], plain = []] = [tidied, asMade].map((lessons) => lessons.filter((_, at) => group.includes(at)))
    const forms = defined([await attempt(plain), isDeepStrictEqual(tidy, plain) ? undefined : await attempt(tidy)])
    if (!options.keepsCalls) forms.sort((a, b) => a.workflow.length - b.workflow.length)
    for (const { bundle, ...candidate } of forms) {
      if (judged.has(candidate.workflow) || judged.size === MOST_JUDGED) continue
      judged.add(candidate.workflow)
      const replays = await judge(bundle)
      // Many rules fit two turns by chance. Where a third could really be tried, the rule must hold for it too.
      const isTried = replays.some(({ basis }) => basis === 'snapshot' || basis === 'commit')
      const fault = objectionTo(replays, traces, busy, isTried && group.length < Math.min(3, busy.length) ? 3 : 1)
      reason ??= fault
      if (!fault && reproducedIn(replays) > reproducedIn(best?.replays ?? [])) best = { ...candidate, replays }
      if (best && reproducedIn(best.replays) === traces.length) return best
    }
    if (judged.size === MOST_JUDGED) break
  }
  return best ?? { workflow: null, reason: reason ?? '' }
}
