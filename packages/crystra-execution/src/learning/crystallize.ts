import { UsageError } from '@crystra/host-kit/errors'
import { learnChores } from '@crystra/crystallizer/evidence/chores'
import { touchesFiles } from '@crystra/crystallizer/trial/trial'
import { TraceSecrets } from '@crystra/crystallizer/evidence/turns/secrets'
import type { SessionReading } from '@crystra/crystallizer/evidence/turns/sessions'
import { describeLookalikes } from '@crystra/crystallizer/evidence/turns/spellings'
import { readTraceFile } from '@crystra/crystallizer/evidence/turns/trace-file'
import type { Reading, Turn } from '@crystra/crystallizer/evidence/turns/turn'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { marksOf } from '@crystra/crystallizer/evidence/effect-marks'
import { type Candidate, type DeclinedChore, evidenceOf, type Learning, totalOf } from './findings.ts'
import { keep } from './keep.ts'
import { type Learner, withTrial } from './learner.ts'
import { type Proposal, Proposers } from './propose.ts'
import { scanSessions } from './scan.ts'
import { behaviourOf, untriedIn } from './untried.ts'

export interface LearningOptions {
  /** A file of traces to read in place of the sessions. */
  from?: { path: string; shownAs: string }
  withModel?: boolean
  /** Learn from the latest turn alone. */
  last?: boolean
}

const HOLDS_SECRET =
  'The workflow would hold a secret from its turns. Write it by hand, and name the variable under "secrets".'

/** A trial of one turn takes a moment, and older turns show a workspace that has since moved on. */
const MOST_TRIED = 16

const narrow = (turns: Turn[]): Turn[] =>
  turns.some((turn) => touchesFiles(turn) && !turn.isImported) ? turns.slice(-MOST_TRIED) : turns

async function readTurns(learner: Learner, from: LearningOptions['from']): Promise<Reading & Partial<SessionReading>> {
  if (!from) return scanSessions(learner)
  const reading = readTraceFile(from.path, from.shownAs)
  for (const warning of describeLookalikes(reading.turns)) learner.warn(`Warning: ${warning}`)
  return { ...reading, turns: reading.turns.map((turn) => ({ ...turn, isImported: true })) }
}

/** The search sees the turns as they were, so that it knows a secret wherever it recurs. Nothing after it does. */
function settle(
  learner: Learner,
  turns: Turn[],
  outcome: Proposal,
  adoptedNames: Set<string>,
): Candidate | DeclinedChore {
  const secrets = new TraceSecrets(turns)
  const { draftCost } = outcome
  if (outcome.workflow === null || secrets.areIn(outcome.workflow)) {
    const { reason, difference } = outcome.workflow === null ? outcome : { reason: HOLDS_SECRET }
    return secrets.mask({ reason, difference, turns: turns.map((turn) => evidenceOf(turn)), draftCost })
  }
  const { workflow, sources, replays, draftedBy } = outcome
  const { file } = parseWorkflow(workflow, `${outcome.name}.yaml`)
  const behaviour = behaviourOf(file)
  const lessons = turns.map((turn, index) => {
    const replay = replays[index]
    return secrets.maskTrace({ ...turn, draftedBy, trial: replay && { ...replay, behaviour } })
  })
  const kept = keep(learner, outcome, lessons)
  return secrets.mask({
    ...kept,
    adopted: adoptedNames.has(kept.name),
    match: file.match ?? [],
    turns: turns.map((turn, index) => evidenceOf(turn, replays[index])),
    sources,
    reproduced: replays.filter(({ verdict }) => verdict === 'reproduced').length,
    untried: untriedIn(lessons),
    modelCalls: totalOf(turns, 'modelCalls'),
    tokens: totalOf(turns, 'tokens'),
    draftedBy,
    draftCost,
  })
}

/** Finds the chores in the workspace's turns, and writes a workflow for each one that passes the trial. */
export async function crystallize(
  learner: Learner,
  { from, withModel = false, last = false }: LearningOptions,
): Promise<Learning> {
  const { crystra, catalog } = learner
  const { turns, leftOut, sessions, unreadable = [] } = await readTurns(learner, from)
  if (last && turns.length === 0 && unreadable.length === 0)
    throw new UsageError('There is no turn to learn from. Have the agent do the chore first.')
  const listings = crystra.list(catalog)
  // Some file systems ignore case.
  const taken = new Set(listings.map(({ name }) => name.toLowerCase()))
  const isTaken = (name: string): boolean => taken.has(name.toLowerCase())
  const adoptedNames = new Set(listings.flatMap(({ name, adopted }) => (adopted ? name : [])))

  return withTrial(learner, async (trial) => {
    const proposers = new Proposers(learner, trial, withModel)
    const settled: (Candidate | DeclinedChore)[] = []
    const add = (own: Turn[], outcome: Proposal): void => {
      settled.push(settle(learner, own, outcome, adoptedNames))
      if (outcome.workflow !== null) taken.add(outcome.name.toLowerCase())
    }
    const propose = (own: Turn[], isHunch = false): Promise<Proposal> => proposers.propose(own, isTaken, isHunch)
    const chores = last
      ? []
      : learnChores(turns, { propose, narrow, marksOf: (turn) => marksOf(turn, trial.snapshots) })
    for await (const chore of chores) add(chore.turns, chore.outcome)
    // Someone who asks for a draft after doing one thing once means that thing.
    const meansLast = withModel && settled.length === 0 && turns.length > 0
    if (meansLast && !last) learner.warn('No chore was repeated, so the model is shown the latest turn alone.')
    if ((last && turns.length > 0) || meansLast) add(turns.slice(-1), await propose(turns.slice(-1)))
    return {
      candidates: settled.filter((item) => 'file' in item),
      declined: settled.filter((item) => 'reason' in item),
      turns: turns.length,
      sessions,
      leftOut,
      unreadable,
      ...(withModel && { draftCost: proposers.cost, error: proposers.error }),
    }
  })
}
