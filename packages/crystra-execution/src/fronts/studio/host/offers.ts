import { endpoint } from '@crystra/host-kit/endpoints'
import { UsageError } from '@crystra/host-kit/errors'
import { requirePerson } from '@crystra/host-kit/person'
import * as Type from 'typebox'
import { catalogOf } from '../../../authoring/drafts/draft-host.ts'
import { currentOffers } from '../../../learning/offers/current.ts'
import { answerOffer, replyToOffer, requireOffer } from '../../../learning/offers/offers.ts'
import { CHOICES, learnerFor } from './learning.ts'
import type { StudioHost } from './studio-host.ts'
import { IN_WORKSPACE } from './workflows.ts'

const OFFER = { ...IN_WORKSPACE, id: Type.Integer() }
const ANSWER = Type.Enum(['open', 'put away', 'declined'])

export const offerEndpoints = (host: StudioHost, { crystra } = host) => ({
  offers: endpoint(IN_WORKSPACE, ({ workspace }) => currentOffers(crystra, catalogOf(host, workspace))),

  /** The offers that wait above one session's composer, and the changed workflows that its messages matched. */
  sessionOffers: endpoint({ session: Type.String() }, async ({ session }) => {
    const workspace = host.workspaces().find(({ id }) => host.sessionsIn(id).includes(session))?.id
    if (workspace === undefined) return null
    const catalog = catalogOf(host, workspace)
    const offers = await currentOffers(crystra, catalog)
    return {
      workspace,
      offers: offers.filter((record) => record.session === session && record.state === 'open'),
      changed: host.changedNotices.current(session, catalog),
    }
  }),

  closeChangedNotice: endpoint({ session: Type.String(), name: Type.String() }, ({ session, name }) =>
    host.changedNotices.close(session, name),
  ),

  /** Declines an offer, puts it away, or takes either back. */
  answerOffer: endpoint({ ...OFFER, state: ANSWER }, ({ workspace, id, state }) => {
    requirePerson('answer an offer')
    const path = catalogOf(host, workspace).workspace
    replyToOffer(crystra, path, requireOffer(crystra, path, id), state)
  }),

  /** Learns a chore or remembers a wording. A candidate is adopted through `adopt`, which names what the person saw. */
  acceptOffer: endpoint({ ...OFFER, ...CHOICES }, async ({ workspace, id, withModel = false, unconfined }) => {
    requirePerson('accept an offer')
    const { learner, notes } = learnerFor(host, workspace, unconfined)
    const record = requireOffer(crystra, learner.catalog.workspace, id)
    const { offer } = record
    if (offer.kind === 'adopt') throw new UsageError(`Read ${offer.name}, and then adopt it.`)
    if (offer.kind === 'learn') {
      const { learnOffered } = await import('../../../learning/offers/learn.ts')
      await learnOffered(learner, { ...record, offer }, withModel)
    } else {
      const { rememberWording } = await import('../../../learning/wordings/remember.ts')
      await rememberWording(crystra, learner.catalog, offer)
      answerOffer(crystra, record, 'accepted')
    }
    return notes
  }),
})
