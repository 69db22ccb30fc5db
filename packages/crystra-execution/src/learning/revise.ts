// Learning a chore that has a workflow already. The outcome is that workflow as it is, a better version, or a reason.
import { forDraft } from '@crystra/crystallizer/draft/drafter'
import type { Declined, Learned, Replay } from '@crystra/crystallizer/evidence/trace'
import { gather, type Turn } from '@crystra/crystallizer/evidence/turns/turn'
import type { Trial } from '@crystra/crystallizer/trial/trial'
import { changesNothing } from '@crystra/crystallizer/trial/verdict'
import { withBranches } from '@crystra/crystallizer/versions/branch'
import { fileIfValid, withNamesOf, withPhrasesOf } from '@crystra/crystallizer/versions/text'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { hasAgentStep } from '@crystra/workflow/language/plan'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import type { Manifest } from '../runs/catalog/manifest.ts'
import { journalIfAny } from '../store/open.ts'
import { isReplaceable } from './keep.ts'
import type { Learner } from './learner.ts'
import type { Proposal } from './propose.ts'
import { behaviourOf, lessonTurnsOf } from './untried.ts'
import { manifestWith, newVersionOf, textOf } from './versions.ts'

export interface Revising {
  trial: Trial
  propose(turns: Turn[]): Promise<Proposal>
  /** Who proposes. A submitted draft is the only proposal, and is tried even if the old version does every turn. */
  source: 'search' | 'drafter' | 'submitted'
  /** The turns in the sessions that workflows completed. */
  completed: Turn[]
}

type Text = Omit<Learned, 'name' | 'replays'> & Pick<Proposal, 'draftCost'>

/** The old version's own runs are many and alike, and each takes a moment to try. */
const MOST_COMPLETED = 8

const isReproduced = (replay: Replay | undefined): boolean => replay?.verdict === 'reproduced'

/** Proposers look hardest at the last turns, so both kinds take turns there. */
function interleaved(old: Turn[], fresh: Turn[]): Turn[] {
  const fromEnd = (turns: Turn[]) => turns.map((turn, index) => ({ turn, place: index - turns.length }))
  return [...fromEnd(old), ...fromEnd(fresh)].toSorted((a, b) => a.place - b.place).map(({ turn }) => turn)
}

async function verdictsOn(trial: Trial, bundle: Bundle, turns: Turn[], isDraft: boolean, probes: boolean) {
  const replays = await trial.judge(bundle, turns, { probes })
  return Promise.all(replays.map((replay, at) => (isDraft ? forDraft(replay, turns[at]!, bundle) : replay)))
}

const declined = (reason: string, difference?: string): Declined => ({ workflow: null, reason, difference })

/** Why a version is worse than the old one, if it is. Without a snapshot, both may look wrong on the same turn. */
function setbackIn(turns: Turn[], before: Replay[], after: Replay[]): Declined | undefined {
  for (const [at, { verdict, basis, detail = '', difference }] of after.entries()) {
    const isWrong = verdict === 'wrong' && (basis !== 'log' || before[at]?.verdict !== 'wrong')
    if (isWrong || (isReproduced(before[at]) && verdict !== 'reproduced')) {
      const though = isReproduced(before[at]) ? ', which the old version does' : ''
      return declined(`A proposal does not reproduce "${turns[at]?.request}"${though}. ${detail}`.trim(), difference)
    }
  }
  return undefined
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

  const idle: boolean[] = []
  for (const turn of turns) idle.push(changesNothing(turn, await trial.sceneOf(turn)))
  // Where the agent found nothing to do, handing back is right, unless no turn did more.
  const isMissed = (replay: Replay, at: number): boolean =>
    replay.verdict === 'wrong' || (replay.verdict === 'handed-back' && !(idle[at] && idle.includes(false)))
  const missed = turns.filter((turn, at) => own.includes(turn) && isMissed(before[at]!, at))
  const mayReplace = isReplaceable(learner, current)
  const wantsDraft = source === 'submitted' || (source === 'drafter' && mayReplace && !draftedBy)
  if (missed.length === 0 && !wantsDraft) return { turns, outcome: unchanged }

  const runs = completed.filter(({ workflow }) => workflow === name).slice(-MOST_COMPLETED)
  const ofRuns = await trial.judge(old, runs, { probes: false })
  const owedRuns = runs.filter((_, at) => isReproduced(ofRuns[at]))
  const refused = (journalIfAny(crystra)?.versions.list(catalog.workspace, name) ?? []).filter(
    ({ isDeclined }) => isDeclined,
  )

  /** Makes a proposal into a version of this workflow, and judges that. Nothing when it is no better. */
  async function judge(proposed: Text): Promise<(Learned & Proposal) | Declined | undefined> {
    const { text, lost } = withPhrasesOf(await withNamesOf(proposed.workflow, old, turns), textOf(current))
    if (lost.length > 0 && !mayReplace)
      return declined(`A proposal has other inputs, so it cannot keep the phrase "${lost[0]}".`)
    const { bundle } = manifestWith(catalog, name, text)
    if (behaviourOf(workflowIn(bundle)) === behaviourOf(workflowIn(old))) return undefined
    // The trial takes any text for a model's answer, so it cannot show that such a step keeps what a rule got right.
    const isFromSearch = proposed.sources.length > 0
    if (
      isFromSearch &&
      hasAgentStep(bundle) &&
      !hasAgentStep(old) &&
      !before.some(({ verdict }) => verdict === 'wrong')
    )
      return declined('The search would leave to a model what the old version works out by itself.')
    const wasRefused = refused.some(({ text: earlier }) => {
      const file = fileIfValid(withPhrasesOf(earlier, textOf(current)).text)
      return file && behaviourOf(file) === behaviourOf(workflowIn(bundle))
    })
    if (wasRefused)
      return declined(`You declined the same version before. To see it again: crystra adopt ${name} --new-version`)
    const isDraft = Boolean(proposed.draftedBy)
    const replays = await verdictsOn(trial, bundle, turns, isDraft, true)
    const setback =
      setbackIn(turns, before, replays) ??
      setbackIn(owedRuns, ofRuns.filter(isReproduced), await verdictsOn(trial, bundle, owedRuns, isDraft, false))
    const isBetter = missed.some((turn) => isReproduced(replays[turns.indexOf(turn)]))
    return setback ?? (isBetter || (wantsDraft && isDraft) ? { ...proposed, name, workflow: text, replays } : undefined)
  }

  const waiting = newVersionOf(crystra, catalog, current)
  const fromStore = async (): Promise<Text | undefined> =>
    waiting && !waiting.isDeclined
      ? { workflow: waiting.text, sources: [], draftedBy: waiting.turns.find((turn) => turn.draftedBy)?.draftedBy }
      : undefined
  const byBranch = async (): Promise<Text | Declined | undefined> => {
    const stopped = missed.flatMap((turn) => {
      const { verdict, detail = '' } = before[turns.indexOf(turn)]!
      return verdict === 'handed-back' ? { turn, detail } : []
    })
    const branched = await withBranches(textOf(current), old, stopped, trial)
    return branched?.workflow ? { workflow: branched.workflow, sources: [], draftedBy } : (branched as Declined)
  }
  const done = turns.filter((turn, at) => !missed.includes(turn) && (own.includes(turn) || isReproduced(before[at])))
  const afresh = (): Promise<Proposal> => propose(interleaved(done, missed))
  const proposers = {
    search: [fromStore, byBranch, afresh],
    drafter: [fromStore, afresh, byBranch],
    submitted: [afresh],
  }[source]

  const gainOf = ({ replays }: Learned): number =>
    missed.filter((turn) => isReproduced(replays[turns.indexOf(turn)])).length
  let best: (Learned & Proposal) | undefined
  let fault: Declined | undefined
  let draftCost: Proposal['draftCost']
  for (const proposer of proposers) {
    const proposed: (Text | (Declined & Proposal)) | undefined = await proposer()
    draftCost ??= proposed?.draftCost
    const judged =
      proposed?.workflow === null || !proposed
        ? proposed
        : await judge(proposed).catch((error: unknown) => {
            if (error instanceof InvalidFileError) return declined(`A proposal does not fit ${name}. ${error.message}`)
            throw error
          })
    if (judged?.workflow === null) fault ??= judged
    else if (judged && (!best || gainOf(judged) > gainOf(best))) best = judged
    if (best && gainOf(best) === missed.length) break
  }
  if (best) return { turns, outcome: { ...best, draftCost } }

  // A turn that it did not do when it was learned is no news.
  const isKnown = ({ id, wasHandedBack }: Turn): boolean =>
    !wasHandedBack && stored.some((turn) => turn.id === id && turn.trial?.verdict === 'handed-back')
  if (missed.every(isKnown) && !(source === 'submitted' && fault))
    return { turns, outcome: { ...unchanged, draftCost } }
  const why = fault?.reason ?? `No proposal also does "${missed.findLast((turn) => !isKnown(turn))?.request}".`
  const reason = `${name} stays as it is, with no new version that does both its turns and the new ones. ${why}`
  return { turns, outcome: { ...declined(reason, fault?.difference), draftCost } }
}
