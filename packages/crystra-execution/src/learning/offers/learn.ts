import type { LearnOffer, OfferRecord } from '../../store/offers.ts'
import { journalOf } from '../../store/open.ts'
import { crystallize } from '../crystallize.ts'
import type { Learning } from '../findings.ts'
import type { Learner } from '../learner.ts'
import { learnOffersIn } from './offers.ts'

/** Learns the chore of an offer, and adopts nothing. The offer keeps the outcome, so that every page shows the same. */
export async function learnOffered(
  learner: Learner,
  { id, offer }: OfferRecord<LearnOffer>,
  withModel: boolean,
): Promise<Learning> {
  const learning = await crystallize(learner, { turnIds: offer.turns, withModel })
  const { candidates, declined, error } = learning
  const reason = error ?? declined.map((chore) => chore.reason).join(' ')
  const outcome = candidates[0] ? { name: candidates[0].name } : { reason, wasModelAsked: withModel }
  const journal = journalOf(learner.crystra)
  // A turn may have ended meanwhile, and added to the offer.
  const latest = learnOffersIn(journal, learner.catalog.workspace).find((record) => record.id === id)
  if (latest) journal.offers.update(id, { ...latest.offer, outcome })
  return learning
}
