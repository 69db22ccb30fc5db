// An offer waits for as long as it makes sense. What it offers may come about by another way, such as in a terminal.
import { CrystraError } from '@crystra/host-kit/errors'
import { adoptedNames } from '../../runs/adoption.ts'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import { loadManifest } from '../../runs/catalog/manifest.ts'
import type { Crystra } from '../../runs/crystra.ts'
import type { LearnOffer } from '../../store/offers.ts'
import { journalOf } from '../../store/open.ts'
import { answerOffer, listOffers, type Offer, type OfferRecord, workflowsTaughtBy } from './offers.ts'

/** Whether a workflow's file, or a new version of it, still waits to be adopted. */
function isCandidate(crystra: Crystra, catalog: Catalog, name: string): boolean {
  try {
    if (crystra.adoptionOf(catalog, loadManifest(catalog, catalog.pathOf(name))) !== 'adopted') return true
  } catch (error) {
    // A file that is broken may be mended, and one that is gone will not be adopted.
    if (error instanceof CrystraError) return catalog.names().includes(name)
    throw error
  }
  return journalOf(crystra)
    .versions.list(catalog.workspace, name)
    .slice(0, 1)
    .some(({ isDeclined }) => !isDeclined)
}

async function isOver(crystra: Crystra, catalog: Catalog, offer: Offer): Promise<boolean> {
  if (offer.kind === 'adopt') return !isCandidate(crystra, catalog, offer.name)
  const isAnswered = async (request: string): Promise<boolean> => (await crystra.match(catalog, request)) !== undefined
  const adopted = adoptedNames(crystra, catalog.workspace)
  if (offer.kind === 'wording') return isAnswered(offer.request)
  const { outcome, turns, workflow, requests } = offer
  const learned = outcome && 'name' in outcome ? outcome.name : undefined
  if (learned !== undefined && adopted.has(learned)) return !isCandidate(crystra, catalog, learned)
  if (workflowsTaughtBy(crystra, catalog, turns).some((name) => adopted.has(name))) return true
  return workflow === undefined && (await Promise.all(requests.map(isAnswered))).includes(true)
}

/** The candidate that an offer leads to. It may have been learned in another way, or deleted, so that it can be learned again. */
function outcomeOf(crystra: Crystra, catalog: Catalog, { outcome, turns }: LearnOffer): LearnOffer['outcome'] {
  const isLearned = outcome && 'name' in outcome
  if (isLearned && catalog.names().includes(outcome.name)) return outcome
  const [name] = workflowsTaughtBy(crystra, catalog, turns)
  if (name !== undefined) return { name }
  return isLearned ? undefined : outcome
}

/** Closes the offers that are over, and gives the others, with those that were declined. */
export async function currentOffers(crystra: Crystra, catalog: Catalog): Promise<OfferRecord[]> {
  for (const record of listOffers(crystra, catalog.workspace)) {
    const { id, offer, state } = record
    if (state === 'declined') continue
    if (await isOver(crystra, catalog, offer)) answerOffer(crystra, record, 'accepted')
    else if (offer.kind === 'learn') {
      const outcome = outcomeOf(crystra, catalog, offer)
      if (outcome !== offer.outcome) journalOf(crystra).offers.update(id, { ...offer, outcome })
    }
  }
  return listOffers(crystra, catalog.workspace)
}
