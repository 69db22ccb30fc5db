// Learning a chore that has a workflow already. The outcome is that workflow as it is, a better version, or a reason.
import type { Declined, Learned, Replay } from '@crystra/crystallizer/evidence/trace'
import { gather, type Turn } from '@crystra/crystallizer/evidence/turns/turn'
import type { Trial } from '@crystra/crystallizer/trial/trial'
import { turnsByFork, withBranches } from '@crystra/crystallizer/versions/branch'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { allSteps, isToolCall } from '@crystra/workflow/language/plan'
import type { Manifest } from '../runs/catalog/manifest.ts'
import { isReplaceable } from './keep.ts'
import type { Learner } from './learner.ts'
import {
  asVersionOf,
  declined,
  declinedBefore,
  declineUnfit,
  isReproduced,
  type Proposed,
  verdictsOn,
} from './old-version.ts'
import type { Proposal } from './propose.ts'
import { lessonTurnsOf } from './untried.ts'
import { newVersionOf, textOf } from './versions.ts'

export interface Revising {
  trial: Trial
  propose(turns: Turn[]): Promise<Proposal>
  /** Who proposes. A submitted draft is the only proposal, and is tried even if the old version does every turn. */
  source: 'search' | 'drafter' | 'submitted'
  /** The turns in the sessions that workflows completed. */
  completed: Turn[]
}

type Attempt = ((Proposed | Declined) & Pick<Proposal, 'draftCost'>) | undefined

/** The old version's own runs are many and alike, and each takes a moment to try. */
const MOST_COMPLETED = 8

/** Proposers look hardest at the last turns, so both kinds take turns there. */
function interleaved(old: Turn[], fresh: Turn[]): Turn[] {
  const fromEnd = (turns: Turn[]) => turns.map((turn, index) => ({ turn, place: index - turns.length }))
  return [...fromEnd(old), ...fromEnd(fresh)].toSorted((a, b) => a.place - b.place).map(({ turn }) => turn)
}

/** Marks each turn that alone shows what to do in its case. `cases` has the turns of each guard that handed back. */
function withLoneCases(replays: Replay[], turns: Turn[], cases: Turn[][]): Replay[] {
  const reproduced = new Set(turns.filter((_, at) => isReproduced(replays[at])))
  const done = cases.map((own) => own.filter((turn) => reproduced.has(turn)))
  return replays.map((replay, at) => {
    if (!done.some((own) => own.length === 1 && own[0] === turns[at])) return replay
    const doubt = `The branch for a case like “${turns[at]?.request}” rests on one turn: no other shows what the agent does with other values.`
    return { ...replay, untried: [...(replay.untried ?? []), doubt] }
  })
}

const hasWrite = (bundle: Bundle): boolean =>
  allSteps(workflowIn(bundle)).some((step) => isToolCall(step) && step.effect === 'write')

function notDone(turn: Turn | undefined, replay: Replay | undefined): Declined {
  const said = replay?.detail ? ` The trial says: ${replay.detail}` : ''
  return declined(`No version that was tried does "${turn?.request}".${said}`, replay?.difference)
}

/** `own` are the chore's turns in the sessions. The outcome has a verdict for each of the turns that are given back. */
export async function revise(
  learner: Learner,
  current: Manifest,
  own: Turn[],
  { trial, propose, source, completed }: Revising,
): Promise<{ turns: Turn[]; outcome: Proposal }> {
  const { crystra, catalog } = learner
  const { bundle: old } = current
  const name = old.main
  const stored = lessonTurnsOf(crystra, catalog.workspace, name)
  const { draftedBy } = stored.findLast((turn) => turn.draftedBy) ?? {}
  // The log's copy wins, since the stored one is redacted.
  const { turns } = gather([...own, ...stored])
  const before = await verdictsOn(trial, old, turns, Boolean(draftedBy), false)
  const unchanged = { name, workflow: textOf(current), sources: [], replays: before, draftedBy }

  const idle = await trial.idleAmong(turns)
  const isAnyBusy = idle.includes(false)
  const isOwn = new Set(own)
  // Where the agent found nothing to do, handing back is right, unless no turn did more.
  const isMissed = (replay: Replay, at: number): boolean =>
    replay.verdict === 'wrong' || (replay.verdict === 'handed-back' && !(idle[at] && isAnyBusy))
  const missed = turns.filter((turn, at) => isOwn.has(turn) && isMissed(before[at]!, at))
  const wantsDraft = source === 'submitted' || (source === 'drafter' && !draftedBy && isReplaceable(learner, current))
  if (missed.length === 0 && !wantsDraft) return { turns, outcome: unchanged }

  const places = new Map(turns.map((turn, at) => [turn, at]))
  const placeOf = (turn: Turn): number => places.get(turn) ?? -1
  const runs = completed.filter(({ workflow }) => workflow === name).slice(-MOST_COMPLETED)
  const ofRuns = await trial.judge(old, runs, { probes: false })
  const measure = { current, turns, before, runs: runs.filter((_, at) => isReproduced(ofRuns[at])) }

  const waiting = newVersionOf(crystra, catalog, current)
  const fromStore = async (): Promise<Attempt> =>
    waiting && !waiting.isDeclined
      ? { workflow: waiting.text, sources: [], draftedBy: waiting.turns.find((turn) => turn.draftedBy)?.draftedBy }
      : undefined
  const stopped = missed.flatMap((turn) => {
    const { verdict, detail = '' } = before[placeOf(turn)]!
    return verdict === 'handed-back' ? { turn, detail } : []
  })
  const byBranch = async (): Promise<Attempt> => {
    const branched = await withBranches(textOf(current), old, stopped, trial)
    return branched?.workflow === null ? branched : branched && { ...branched, sources: [], draftedBy }
  }
  const wasMissed = new Set(missed)
  const done = turns.filter((turn, at) => !wasMissed.has(turn) && (isOwn.has(turn) || isReproduced(before[at])))
  const afresh = (): Promise<Proposal> => propose(interleaved(done, missed))
  const proposers = {
    search: [fromStore, byBranch, afresh],
    drafter: [fromStore, afresh, byBranch],
    submitted: [afresh],
  }[source]

  const gainOf = ({ replays }: Learned): number => missed.filter((turn) => isReproduced(replays[placeOf(turn)])).length
  let best: Learned | undefined
  let fault: Declined | undefined
  let lastTried = before
  let draftCost: Proposal['draftCost']
  for (const proposer of proposers) {
    const proposed: Attempt = await proposer()
    if (!proposed) continue
    draftCost ??= proposed.draftCost
    const judged =
      proposed.workflow === null ? proposed : await asVersionOf(measure, proposed, learner, trial).catch(declineUnfit)
    if (judged?.workflow === null) fault = judged.reason === declinedBefore(name) ? judged : (fault ?? judged)
    else if (judged && (gainOf(judged) > (best ? gainOf(best) : 0) || (!best && wantsDraft && judged.draftedBy)))
      best = judged
    else if (judged) lastTried = judged.replays
    if (best && gainOf(best) === missed.length) break
  }
  if (best) {
    const cases = turnsByFork(old, stopped).map(([, own]) => own)
    return { turns, outcome: { ...best, replays: withLoneCases(best.replays, turns, cases), draftCost } }
  }

  if (fault?.reason === declinedBefore(name)) return { turns, outcome: { ...fault, draftCost } }
  // A turn that it did not do when it was learned is no news.
  const leftBefore = new Set(stored.flatMap((turn) => (turn.trial?.verdict === 'handed-back' ? turn.id : [])))
  const isKnown = ({ id, wasHandedBack }: Turn): boolean => !wasHandedBack && leftBefore.has(id)
  if (missed.every(isKnown) && !(source === 'submitted' && fault))
    return { turns, outcome: { ...unchanged, draftCost } }
  const latest = missed.findLast((turn) => !isKnown(turn))
  // The search's advice is to do the chore again, which would not help where the agent did no work.
  const showsNoWork =
    source === 'search' && hasWrite(old) && missed.every((turn) => turn.wasHandedBack && idle[placeOf(turn)])
  const { reason: why, difference } = showsNoWork
    ? declined(`The agent changed nothing after "${latest?.request}" was handed back, so there is no work to learn.`)
    : (fault ?? notDone(latest, latest && lastTried[placeOf(latest)]))
  const reason = `${name} stays as it is, with no new version that does both its turns and the new ones. ${why}`
  return { turns, outcome: { ...declined(reason, difference), draftCost } }
}
