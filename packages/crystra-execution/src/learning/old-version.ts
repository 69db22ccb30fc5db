// The workflow that a chore has already, as the measure of each proposal for its next version.
import { forDraft } from '@crystra/crystallizer/draft/drafter'
import type { Declined, Learned, Replay } from '@crystra/crystallizer/evidence/trace'
import type { Turn } from '@crystra/crystallizer/evidence/turns/turn'
import type { Trial } from '@crystra/crystallizer/trial/trial'
import { fileIfValid, renameIn, sameInputs, withNamesOf, withPhrasesOf } from '@crystra/crystallizer/versions/text'
import { type Bundle, bundleOf, workflowIn } from '@crystra/workflow/language/bundle'
import { allSteps, hasAgentStep } from '@crystra/workflow/language/plan'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import type { Manifest } from '../runs/catalog/manifest.ts'
import { journalIfAny } from '../store/open.ts'
import { isReplaceable } from './keep.ts'
import type { Learner } from './learner.ts'
import { behaviourOf } from './untried.ts'
import { manifestWith, textOf } from './versions.ts'

export interface OldVersion {
  current: Manifest
  /** The chore's turns, old and new, with this version's verdict on each. */
  turns: Turn[]
  before: Replay[]
  /** The requests that it completed itself, where the trial can reproduce them. */
  runs: Turn[]
}

export type Proposed = Omit<Learned, 'name' | 'replays'>

export const isReproduced = (replay: Replay | undefined): boolean => replay?.verdict === 'reproduced'

export async function verdictsOn(trial: Trial, bundle: Bundle, turns: Turn[], isDraft: boolean, probes: boolean) {
  const replays = await trial.judge(bundle, turns, { probes })
  // No turn makes a "change" call, so its log cannot judge a workflow that has one.
  const hasOwnWay = isDraft || allSteps(workflowIn(bundle)).some(({ kind }) => kind === 'change')
  return Promise.all(replays.map((replay, at) => (hasOwnWay ? forDraft(replay, turns[at]!, bundle) : replay)))
}

export const declined = (reason: string, difference?: string): Declined => ({ workflow: null, reason, difference })

/** Why a version is worse than the old one, if it is. Without a snapshot, both may look wrong on the same turn. */
function setbackIn(turns: Turn[], before: Pick<Replay, 'verdict'>[], after: Replay[]): Declined | undefined {
  for (const [at, { verdict, basis, detail = '', difference }] of after.entries()) {
    const isWrong = verdict === 'wrong' && (basis !== 'log' || before[at]?.verdict !== 'wrong')
    if (isWrong || (before[at]?.verdict === 'reproduced' && verdict !== 'reproduced')) {
      const though = before[at]?.verdict === 'reproduced' ? ', which the old version does' : ''
      return declined(
        `A version that was tried does not reproduce "${turns[at]?.request}"${though}. ${detail}`.trim(),
        difference,
      )
    }
  }
  return undefined
}

export const declinedBefore = (name: string): string =>
  `You declined the same version of ${name} before. To see it again: crystra adopt ${name} --new-version`

function wasDeclined({ crystra, catalog }: Learner, current: Manifest, behaviour: string): boolean {
  const versions = journalIfAny(crystra)?.versions.list(catalog.workspace, current.bundle.main) ?? []
  return versions.some(({ isDeclined, text }) => {
    const file = isDeclined && fileIfValid(withPhrasesOf(text, textOf(current)).text)
    return file && behaviourOf(file) === behaviour
  })
}

/** Makes a proposal into a version of the old workflow, unless it would lose something. Nothing when it is the same. */
export async function asVersionOf(
  { current, turns, before, runs }: OldVersion,
  proposed: Proposed,
  learner: Learner,
  trial: Trial,
): Promise<Learned | Declined | undefined> {
  const { bundle: old } = current
  const name = old.main
  const { text, lost } = withPhrasesOf(await withNamesOf(proposed.workflow, old, turns), textOf(current))
  if (lost.length > 0 && !isReplaceable(learner, current))
    return declined(`A version that was tried has other inputs, so it cannot keep the phrase "${lost[0]}".`)
  const { bundle } = manifestWith(learner.catalog, name, text)
  const behaviour = behaviourOf(workflowIn(bundle))
  if (behaviour === behaviourOf(workflowIn(old))) return undefined
  if (wasDeclined(learner, current, behaviour)) return declined(declinedBefore(name))
  // The trial takes any text for a model's answer, so it cannot show that such a step keeps what a rule got right.
  const isFromSearch = proposed.sources.length > 0
  if (isFromSearch && hasAgentStep(bundle) && !hasAgentStep(old) && !before.some(({ verdict }) => verdict === 'wrong'))
    return declined('The search would leave to a model what the old version works out by itself.')

  const isDraft = Boolean(proposed.draftedBy)
  const replays = await verdictsOn(trial, bundle, turns, isDraft, true)
  const names = await sameInputs(bundleOf(fileIfValid(proposed.workflow)!), old, turns)
  const ofRuns = runs.map(() => ({ verdict: 'reproduced' as const }))
  return (
    setbackIn(turns, before, replays) ??
    setbackIn(runs, ofRuns, await verdictsOn(trial, bundle, runs, isDraft, false)) ?? {
      ...proposed,
      name,
      workflow: text,
      sources: renameIn(proposed.sources, 'inputs', names),
      replays,
    }
  )
}

/** A proposal that is valid alone may not be with the old version's names and phrases. */
export function declineUnfit(error: unknown): Declined {
  if (error instanceof InvalidFileError)
    return declined(`A version that was tried does not fit the old one. ${error.message}`)
  throw error
}
