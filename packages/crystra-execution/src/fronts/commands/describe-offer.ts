import { plural, printable } from '@crystra/host-kit/text'
import type { Offer, OfferRecord } from '../../learning/offers/offers.ts'
import { oneLine } from './format.ts'

/** Puts a request between marks that it does not hold itself. */
function quoted(text: string): string {
  const shown = printable(oneLine(text, 60))
  const [open, close] = ['""', '“”'].find((marks) => ![...marks].some((mark) => shown.includes(mark))) ?? '«»'
  return `${open}${shown}${close}`
}

/** Says on one line what an offer is about. */
export function describeOffer(offer: Offer): string {
  if (offer.kind === 'adopt') return `The workflow ${offer.name} has passed its trial, and waits for you to adopt it.`
  if (offer.kind === 'wording') return `${offer.workflow} could answer ${quoted(offer.phrase)} with no model call.`
  const { workflow, turns, requests, modelCalls, tokens } = offer
  const cost = `${plural(modelCalls, 'model request')}${tokens > 0 ? ` and ${plural(tokens, 'token')}` : ''}`
  const asked = requests.map(quoted).join(', ')
  return workflow === undefined
    ? `The agent has done one chore ${turns.length} times (${asked}), for ${cost}.`
    : `${workflow} handed back, and the agent did the work (${asked}), for ${cost}.`
}

/** The whole of an offer where there is no browser to show it. */
export function offerLine({ id, offer }: OfferRecord): string {
  const isLearning = offer.kind === 'learn'
  const next = isLearning
    ? `To learn ${offer.workflow === undefined ? 'it' : 'a new version'}: crystra crystallize`
    : `To see it and decide: crystra offers ${id} --accept`
  return `crystra: ${describeOffer(offer)} ${next}`
}
