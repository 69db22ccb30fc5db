// A proposer of new versions. It leaves a workflow as it is, and adds what to do where one of its guards hands back.
import { isDeepStrictEqual } from 'node:util'
import { type Bundle, bundleOf, workflowIn } from '@crystra/workflow/language/bundle'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { allSteps } from '@crystra/workflow/language/plan'
import type { StepFile } from '@crystra/workflow/language/schema'
import { isNode, parseDocument, stringify } from 'yaml'
import { distinct } from '../evidence/leaves.ts'
import type { Declined, Replay, Trace } from '../evidence/trace.ts'
import type { Turn } from '../evidence/turns/turn.ts'
import { learn } from '../search/learn.ts'
import { literal } from '../search/terms/term.ts'
import { inputsFor } from '../trial/replay/rehearse.ts'
import type { Trial } from '../trial/trial.ts'
import { fitsTemplate } from '../trial/without-output.ts'
import { withAppendsAsEdits } from './appends.ts'
import { NO_VALUE, withImaginedTwin } from './imagine.ts'
import { fileIfValid, renameIn, sameInputs } from './text.ts'

/** A turn on which the workflow stopped, with its reason. */
export interface Stopped {
  turn: Turn
  detail: string
}

/** A place where a workflow may stop before it has changed anything. */
interface Fork {
  /** The position among the steps. */
  at: number
  /** What has to be read first. */
  looks: StepFile[]
  /** The condition under which it stops there. */
  when: string
  explains(detail: string): boolean
}

/** What to do at a fork. */
interface Branch {
  steps: StepFile[]
  /** How many inputs it takes only one value for. */
  pinned: number
  /** How many of the fork's turns it does. */
  reproduced: number
}

type Judge = Pick<Trial, 'judge'>

/** Each turn that is tried alone costs a search. */
const MOST_ALONE = 3

const changesNothing = (step: StepFile): boolean =>
  step.effect === 'read' || ['file', 'require', 'set'].some((kind) => kind in step)

const negated = (condition: string): string => (/^![\w.]+$/.test(condition) ? condition.slice(1) : `!(${condition})`)

function forksIn(steps: StepFile[]): Fork[] {
  const firstWrite = steps.findIndex((step) => !changesNothing(step))
  return steps.flatMap((step, at): Fork[] => {
    const unless = (condition: string): string => (step.if ? `(${step.if}) && ${condition}` : condition)
    if (step.foreach) return []
    if (step.require && (firstWrite < 0 || at < firstWrite)) {
      const explains = (detail: string): boolean => fitsTemplate(detail, step.message ?? '')
      return [{ at, looks: [], when: unless(negated(String(step.require))), explains }]
    }
    // An edit that creates a file is its own guard.
    const { change: file, edits } = step
    if (!file || !Array.isArray(edits) || !edits.some((edit) => 'create' in Object(edit))) return []
    const id = `existing_${at + 1}`
    const explains = (detail: string): boolean => fitsTemplate(detail, file)
    return [{ at: firstWrite, looks: [{ id, file }], when: unless(`steps.${id}.exists`), explains }]
  })
}

/** The steps of `learned` in the old workflow's names, ending with its reply. Nothing when it ignores an input. */
async function stepsFor(learned: Bundle, old: Bundle, turns: Trace[]): Promise<Omit<Branch, 'reproduced'> | undefined> {
  const names = await sameInputs(learned, old, turns)
  const { steps, reply = 'Done.', inputs = {} } = workflowIn(learned)
  if (Object.keys(inputs).some((name) => !names.has(name))) return undefined

  // A value that was the same in all these turns is spelled out in the steps, so they are right for that value alone.
  const given = await Promise.all(turns.map((turn) => inputsFor(old, turn)))
  const guards: StepFile[] = []
  for (const name of Object.keys(workflowIn(old).inputs ?? {}).filter((each) => ![...names.values()].includes(each))) {
    const [value = null, other] = distinct(given.map((values) => values?.[name] ?? null))
    if (other !== undefined) return undefined
    const message = `The recorded turns show this case for only one value of "${name}".`
    guards.push({ require: `inputs.${name} == ${literal(value)}`, message })
  }

  const taken = new Set(allSteps(workflowIn(old)).map(({ id }) => id))
  const ids = new Map(steps.flatMap(({ id }) => (id && taken.has(id) ? [[id, `other_${id}`] as const] : [])))
  const own = [...steps.map((step) => (step.id ? { ...step, id: ids.get(step.id) ?? step.id } : step)), { stop: reply }]
  return { steps: [...guards, ...renameIn(renameIn(own, 'steps', ids), 'inputs', names)], pinned: guards.length }
}

/** Puts steps before the one at this position and its comments, and changes no other line. */
function withStepsAt(text: string, at: number, steps: StepFile[]): string {
  const node = parseDocument(text).getIn(['steps', at], true)
  const head = text.slice(0, isNode(node) ? node.range?.[0] : 0)
  const place = /^(?: *#.*\n)*( *)-\s+(?![^])/m.exec(head)
  if (!place) return text
  const added = stringify(steps, { lineWidth: 0, aliasDuplicateObjects: false }).replace(/^(?=.)/gm, place[1] ?? '')
  return text.slice(0, place.index) + added + text.slice(place.index)
}

/** Has the search learn `lessons`, and the trial judge the outcome on `turns`, which really happened. */
async function search(lessons: Trace[], turns: Turn[], old: Bundle, trial: Judge): Promise<Branch | string> {
  const isImagined = lessons !== turns
  const found = await learn(lessons, isImagined ? {} : { judge: (bundle) => trial.judge(bundle, turns) })
  if (found.workflow === null) return found.reason
  const learned = bundleOf(parseWorkflow(found.workflow, 'branch').file)
  const branch = await stepsFor(learned, old, lessons)
  if (!branch) return 'What the agent did depends on other parts of the request than the inputs of the workflow.'
  // The old phrases stand in, since the turns may be in several wordings.
  const { match, inputs } = workflowIn(old)
  const edits = withAppendsAsEdits(branch.steps)
  let fault: Replay | undefined
  for (const steps of isDeepStrictEqual(edits, branch.steps) ? [edits] : [edits, branch.steps]) {
    const alone = bundleOf({ ...workflowIn(learned), match, inputs, steps, reply: undefined })
    const replays = await trial.judge(alone, turns, { probes: false })
    const reproduced = replays.filter(({ verdict }) => verdict === 'reproduced').length
    if (reproduced > 0 && replays.every(({ verdict }) => verdict !== 'wrong')) return { ...branch, steps, reproduced }
    fault = replays.find(({ verdict }) => verdict === 'wrong') ?? replays[0]
  }
  return fault?.detail ?? ''
}

/** The best branch from all the turns together, or from one of them alone. Otherwise, why there is none. */
async function branchFor(turns: Turn[], detail: string, old: Bundle, trial: Judge): Promise<Branch | string> {
  const fromOne = async (turn: Turn): Promise<Branch | string> => {
    const pair = await withImaginedTwin(old, turn)
    const found = typeof pair === 'string' ? pair : await search(pair, turns, old, trial)
    if (typeof found !== 'string') return found
    // Other turns may have the same request, so the case is named by the check that stopped it.
    const alone = `Only one turn, “${turn.request}”, was handed back with “${detail}”, and that turn is not enough.`
    return found === NO_VALUE
      ? `${alone} Have the agent do such a case again.`
      : `${alone} ${found} Have the agent do such a case again, with other values.`
  }
  const isWhole = (found: Branch | string): boolean =>
    typeof found !== 'string' && found.reproduced === turns.length && found.pinned === 0
  const tries = turns.length > 1 ? [await search(turns, turns, old, trial)] : []
  for (const turn of turns.toReversed().slice(0, MOST_ALONE)) if (!tries.some(isWhole)) tries.push(await fromOne(turn))
  const branches = tries.filter((found) => typeof found !== 'string')
  return branches.toSorted((a, b) => b.reproduced - a.reproduced || a.pinned - b.pinned)[0] ?? tries[0] ?? ''
}

/** The turns that stopped at each of a workflow's guards. */
export function turnsByFork(old: Bundle, stopped: Stopped[]): [Fork, Turn[]][] {
  const forks = forksIn(workflowIn(old).steps)
  const groups = Map.groupBy(stopped, ({ detail }) => forks.find((fork) => fork.explains(detail)))
  return [...groups].flatMap(([fork, own]) => (fork ? [[fork, own.map(({ turn }) => turn)]] : []))
}

/** Has the search learn the turns that stopped at each guard, and gives the workflow with a branch for them. */
export async function withBranches(
  text: string,
  old: Bundle,
  stopped: Stopped[],
  trial: Judge,
): Promise<{ workflow: string } | Declined | undefined> {
  let workflow = text
  const groups = turnsByFork(old, stopped)
  const failed = stopped.find(({ detail }) => groups.length === 0 && /^Step ".*" failed/.test(detail))
  let declined: Declined | undefined = failed && {
    workflow: null,
    reason: `On "${failed.turn.request}" a step failed, and the search adds a branch only where a "require" has stopped the workflow. ${failed.detail}`,
  }
  // The last place comes first, so that a branch does not move the places that are still to come.
  for (const [fork, turns] of groups.toSorted(([a], [b]) => b.at - a.at)) {
    const detail = stopped.find(({ turn }) => turn === turns[0])?.detail ?? ''
    const branch = await branchFor(turns, detail, old, trial)
    if (typeof branch === 'string') {
      declined = { workflow: null, reason: branch }
      continue
    }
    const branched = withStepsAt(workflow, fork.at, [...fork.looks, { if: fork.when, steps: branch.steps }])
    if (fileIfValid(branched)) workflow = branched
  }
  return workflow === text ? declined : { workflow }
}
