// An offer is made once, waits in the store, and is answered by a person. It never reaches a model.
import { UsageError } from '@crystra/host-kit/errors'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import type { Crystra } from '../../runs/crystra.ts'
import { notePath } from '../../store/folders.ts'
import type { Journal } from '../../store/index.ts'
import type { LearnOffer, Offer, OfferRecord, OfferState } from '../../store/offers.ts'
import { journalIfAny, journalOf } from '../../store/open.ts'

export type { Offer, OfferRecord }

/** Two offers with the same subject are one offer. */
function subjectOf(offer: Offer): string {
  if (offer.kind === 'adopt') return `adopt ${offer.name} ${offer.digest}`
  if (offer.kind === 'wording') return `wording ${offer.workflow} ${offer.phrase.toLowerCase()}`
  return offer.workflow === undefined ? `learn ${offer.chore}` : `relearn ${offer.workflow} ${offer.turns[0]}`
}

/** Stores an offer to a session's person. It gives nothing if the same was offered before, whatever came of that. */
export function addOffer(crystra: Crystra, workspace: string, session: string, offer: Offer): OfferRecord | undefined {
  const record = journalOf(crystra).offers.add(workspace, subjectOf(offer), session, offer)
  notePath(crystra.folder, workspace)
  return record
}

/** The offers that still wait for an answer, and those that were declined. */
export function listOffers(crystra: Crystra, workspace: string): OfferRecord[] {
  return (journalIfAny(crystra)?.offers.list(workspace) ?? []).filter(({ state }) => state !== 'accepted')
}

export function learnOffersIn(journal: Journal, workspace: string): OfferRecord<LearnOffer>[] {
  return journal.offers
    .list(workspace)
    .filter((record): record is OfferRecord<LearnOffer> => record.offer.kind === 'learn')
}

/** The workflows here that were learned from any of these turns. */
export function workflowsTaughtBy(crystra: Crystra, catalog: Catalog, turns: string[]): string[] {
  return journalOf(crystra)
    .lessons.taughtBy(catalog.workspace, turns)
    .filter((name) => catalog.find(name))
}

export function requireOffer(crystra: Crystra, workspace: string, id: number | string): OfferRecord {
  const record = listOffers(crystra, workspace).find((each) => String(each.id) === String(id))
  if (!record) throw new UsageError(`There is no offer "${id}" here. "crystra offers" lists them.`)
  return record
}

/** Records a person's answer. To take a refusal back, make the offer `open` again. */
export function answerOffer(crystra: Crystra, { id, offer }: OfferRecord, state: OfferState): void {
  const { offers } = journalOf(crystra)
  offers.setState(id, state)
  // Whoever takes a refusal back starts afresh, from the turns as they are by then.
  if (state === 'declined' && offer.kind === 'learn') offers.update(id, { ...offer, outcome: undefined })
}

/** Declining the offer of a new version declines that version, and taking the refusal back restores it. */
export function replyToOffer(crystra: Crystra, workspace: string, record: OfferRecord, state: OfferState): void {
  const { offer } = record
  const outcome = offer.kind === 'learn' ? offer.outcome : offer
  if (outcome && 'name' in outcome && (state === 'declined' || record.state === 'declined'))
    journalOf(crystra).versions.setDeclined(workspace, outcome.name, state === 'declined')
  answerOffer(crystra, record, state)
}
