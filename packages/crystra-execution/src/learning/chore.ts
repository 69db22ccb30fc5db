// From one chore's turns to a candidate, whether or not the chore has a workflow already.
import { TraceSecrets } from '@crystra/crystallizer/evidence/turns/secrets'
import type { Turn } from '@crystra/crystallizer/evidence/turns/turn'
import { touchesFiles } from '@crystra/crystallizer/trial/scene'
import { withName } from '@crystra/crystallizer/versions/text'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import { describeHosts } from '../runs/adoption.ts'
import { loadManifest, type Manifest } from '../runs/catalog/manifest.ts'
import { type Candidate, type DeclinedChore, evidenceOf, totalOf } from './findings.ts'
import { keep } from './keep.ts'
import type { Learner } from './learner.ts'
import type { Proposal } from './propose.ts'
import { revise, type Revising } from './revise.ts'
import type { Shelf } from './shelf.ts'
import { behaviourOf, lostChecks, untriedIn } from './untried.ts'
import { textOf } from './versions.ts'

const HOLDS_SECRET =
  'The workflow would hold a secret from its turns. Write it by hand, and name the variable under "secrets".'

/** A trial of one turn takes a moment, and older turns show a workspace that has since moved on. */
const MOST_TRIED = 16

export const narrow = (turns: Turn[]): Turn[] =>
  turns.some((turn) => touchesFiles(turn) && !turn.isImported) ? turns.slice(-MOST_TRIED) : turns

/** Tells `learnChores` whether some turns belong together, without learning anything from them. */
export function asOneChore(turns: Turn[], isOne: boolean): Proposal {
  if (!isOne) return { workflow: null, reason: '' }
  return { name: '', workflow: '', sources: [], replays: turns.map(() => ({ verdict: 'reproduced' })) }
}

/** What has come of a chore's turns. Nothing is kept until it is settled. */
export interface Attempted {
  turns: Turn[]
  outcome: Proposal
  /** The workflow that the chore has already. */
  old?: Manifest
}

/** A proposal is named only as it is kept, so the names do not depend on which trial ended first. */
function withFreeName(shelf: Shelf, outcome: Proposal): Proposal {
  if (outcome.workflow === null) return outcome
  const name = shelf.freeName(outcome.name)
  return name === outcome.name ? outcome : { ...outcome, name, workflow: withName(outcome.workflow, name) }
}

/** The search sees the turns as they were, so that it knows a secret wherever it recurs. Nothing after it does. */
export function settle(learner: Learner, shelf: Shelf, attempted: Attempted): Candidate | DeclinedChore {
  const { turns, old } = attempted
  const outcome = old ? attempted.outcome : withFreeName(shelf, attempted.outcome)
  const secrets = new TraceSecrets(turns)
  const { draftCost } = outcome
  if (outcome.workflow === null || secrets.areIn(outcome.workflow)) {
    const { reason, difference } = outcome.workflow === null ? outcome : { reason: HOLDS_SECRET }
    const evidence = turns.map((turn) => evidenceOf(turn))
    return secrets.mask({ reason, difference, workflow: old?.bundle.main, turns: evidence, draftCost })
  }
  const { workflow, sources, replays, draftedBy } = outcome
  const file =
    old && workflow === textOf(old) ? workflowIn(old.bundle) : parseWorkflow(workflow, `${outcome.name}.yaml`).file
  const behaviour = behaviourOf(file)
  const lessons = turns.map((turn, index) => {
    const replay = replays[index]
    return secrets.maskTrace({ ...turn, draftedBy, trial: replay && { ...replay, behaviour } })
  })
  const { digest, ...kept } = keep(learner, { name: outcome.name, behaviour, written: workflow }, lessons, old)
  if (!old) shelf.add(kept.name)
  const candidate = secrets.mask({
    ...kept,
    supersedes: [],
    match: file.match ?? [],
    turns: turns.map((turn, index) => evidenceOf(turn, replays[index])),
    sources,
    reproduced: replays.filter(({ verdict }) => verdict === 'reproduced').length,
    untried: [
      ...(old ? lostChecks(workflowIn(old.bundle), file) : []),
      ...untriedIn(lessons),
      ...describeHosts(file.network),
    ],
    modelCalls: totalOf(turns, 'modelCalls'),
    tokens: totalOf(turns, 'tokens'),
    draftedBy,
    draftCost,
  })
  return { ...candidate, digest }
}

/** Learns turns whose chore has the workflow `name`. */
export async function relearn(learner: Learner, name: string, own: Turn[], revising: Revising): Promise<Attempted> {
  const { catalog } = learner
  let current: Manifest
  try {
    current = loadManifest(catalog, catalog.pathOf(name))
  } catch (error) {
    if (!(error instanceof InvalidFileError)) throw error
    const reason = `This chore has the workflow ${name}, which is not valid now. Correct its file, or delete it to learn the chore afresh.\n${error.message}`
    return { turns: narrow(own), outcome: { workflow: null, reason } }
  }
  return { ...(await revise(learner, current, narrow(own), revising)), old: current }
}
