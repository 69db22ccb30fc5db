// From one chore's turns to a candidate, whether or not the chore has a workflow already.
import { TraceSecrets } from '@crystra/crystallizer/evidence/turns/secrets'
import type { Turn } from '@crystra/crystallizer/evidence/turns/turn'
import { touchesFiles } from '@crystra/crystallizer/trial/trial'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import { describeHosts } from '../runs/adoption.ts'
import { loadManifest, type Manifest } from '../runs/catalog/manifest.ts'
import { type Candidate, type DeclinedChore, evidenceOf, totalOf } from './findings.ts'
import { keep } from './keep.ts'
import type { Learner } from './learner.ts'
import type { Proposal } from './propose.ts'
import { revise, type Revising } from './revise.ts'
import { behaviourOf, untriedIn } from './untried.ts'

const HOLDS_SECRET =
  'The workflow would hold a secret from its turns. Write it by hand, and name the variable under "secrets".'

/** A trial of one turn takes a moment, and older turns show a workspace that has since moved on. */
const MOST_TRIED = 16

export const narrow = (turns: Turn[]): Turn[] =>
  turns.some((turn) => touchesFiles(turn) && !turn.isImported) ? turns.slice(-MOST_TRIED) : turns

/** Some file systems ignore case. */
export const isTakenIn =
  ({ catalog }: Learner) =>
  (name: string): boolean =>
    catalog.names().some((other) => other.toLowerCase() === name.toLowerCase())

/** Tells `learnChores` whether some turns belong together, without learning anything from them. */
export function asOneChore(turns: Turn[], isOne: boolean): Proposal {
  if (!isOne) return { workflow: null, reason: '' }
  return { name: '', workflow: '', sources: [], replays: turns.map(() => ({ verdict: 'reproduced' })) }
}

/** The search sees the turns as they were, so that it knows a secret wherever it recurs. Nothing after it does. */
export function settle(learner: Learner, turns: Turn[], outcome: Proposal, old?: Manifest): Candidate | DeclinedChore {
  const secrets = new TraceSecrets(turns)
  const { draftCost } = outcome
  if (outcome.workflow === null || secrets.areIn(outcome.workflow)) {
    const { reason, difference } = outcome.workflow === null ? outcome : { reason: HOLDS_SECRET }
    const evidence = turns.map((turn) => evidenceOf(turn))
    return secrets.mask({ reason, difference, workflow: old?.bundle.main, turns: evidence, draftCost })
  }
  const { workflow, sources, replays, draftedBy } = outcome
  const { file } = parseWorkflow(workflow, `${outcome.name}.yaml`)
  const behaviour = behaviourOf(file)
  const lessons = turns.map((turn, index) => {
    const replay = replays[index]
    return secrets.maskTrace({ ...turn, draftedBy, trial: replay && { ...replay, behaviour } })
  })
  const { digest, ...kept } = keep(learner, outcome, lessons, old)
  const candidate = secrets.mask({
    ...kept,
    supersedes: [],
    match: file.match ?? [],
    turns: turns.map((turn, index) => evidenceOf(turn, replays[index])),
    sources,
    reproduced: replays.filter(({ verdict }) => verdict === 'reproduced').length,
    untried: [...untriedIn(lessons), ...describeHosts(file.network)],
    modelCalls: totalOf(turns, 'modelCalls'),
    tokens: totalOf(turns, 'tokens'),
    draftedBy,
    draftCost,
  })
  return { ...candidate, digest }
}

/** Learns turns whose chore has the workflow `name`. */
export async function relearn(
  learner: Learner,
  name: string,
  own: Turn[],
  revising: Revising,
): Promise<Candidate | DeclinedChore> {
  const { catalog } = learner
  let current: Manifest
  try {
    current = loadManifest(catalog, catalog.pathOf(name))
  } catch (error) {
    if (!(error instanceof InvalidFileError)) throw error
    const reason = `This chore has the workflow ${name}, which is not valid now. Correct its file, or delete it to learn the chore afresh.\n${error.message}`
    return settle(learner, narrow(own), { workflow: null, reason })
  }
  const { turns, outcome } = await revise(learner, current, narrow(own), revising)
  return settle(learner, turns, outcome, current)
}
