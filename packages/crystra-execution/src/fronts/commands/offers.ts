import { UsageError } from '@crystra/host-kit/errors'
import { table } from '@crystra/host-kit/text'
import { currentOffers } from '../../learning/offers/current.ts'
import { answerOffer, type OfferRecord, replyToOffer, requireOffer } from '../../learning/offers/offers.ts'
import { adopt } from './adopt.ts'
import { describeLearning } from './describe-learning.ts'
import { describeOffer } from './describe-offer.ts'
import type { Front } from './front.ts'
import { learnerOf, UNCONFINED_FLAG } from './learning.ts'
import { EXIT, type Options, type Result, type Verb } from './verb.ts'

const ANSWERS = ['accept', 'decline', 'restore'] as const

function describeOffers(records: OfferRecord[], program: string): string {
  if (records.length === 0) return 'There are no offers. One is made after the third turn of a chore.'
  const rows = records.map(({ id, state, offer }) => [
    id,
    state === 'declined' ? state : 'waiting',
    describeOffer(offer),
  ])
  return `${table([['ID', 'STATE', 'OFFER'], ...rows])}\n\nTo answer one: ${program} offers ID --accept, --decline or --restore`
}

async function accept(front: Front, record: OfferRecord, options: Options): Promise<Result | undefined> {
  const { offer, id } = record
  const { program } = front
  if (offer.kind === 'adopt') return adopt.run(front, offer.name, { yes: options.yes }, [])
  if (offer.kind === 'wording') {
    const isAgreed = options.yes ?? (await front.confirm(`Add this phrase to ${offer.workflow}?`, offer.phrase))
    if (isAgreed === undefined)
      throw new UsageError(`Nobody confirmed it. To add "${offer.phrase}": ${program} offers ${id} --accept --yes`)
    if (!isAgreed) return { data: record, text: '', remark: 'Not remembered.', code: EXIT.failed }
    const { rememberWording } = await import('../../learning/wordings/remember.ts')
    const { file } = await rememberWording(front.crystra, front.catalog, offer)
    answerOffer(front.crystra, record, 'accepted')
    return {
      data: { ...record, state: 'accepted' },
      text: `${offer.workflow} now answers "${offer.phrase}". It is in ${file}.`,
    }
  }
  const { withModel = false, json, yes } = options
  const { learnOffered } = await import('../../learning/offers/learn.ts')
  const learning = await learnOffered(learnerOf(front, options, withModel), { ...record, offer }, withModel)
  const text = await describeLearning(front, learning, {
    program,
    again: `${program} offers ${id} --accept --with-model`,
  })
  const [candidate] = learning.candidates
  if (!candidate) return { data: learning, text, remark: learning.error, code: EXIT.failed }
  if (candidate.adopted || candidate.state === 'edited') return { data: learning, text }
  if (!json) front.print(text)
  return adopt.run(front, candidate.name, { yes }, [])
}

export const offers: Verb = {
  usage: 'offers [id]',
  summary: 'List what Crystra has offered to learn, adopt or remember, or answer one offer',
  flags: {
    '--accept': 'learn it, show it and ask to adopt it',
    '--decline': 'never offer this again',
    '--restore': 'take a refusal back',
    '--with-model': 'with --accept, have the model draft the workflow',
    '-y, --yes': 'with --accept, do not ask',
    ...UNCONFINED_FLAG,
  },
  examples: ['offers', 'offers 1 --accept'],
  needsPerson: (options) => ANSWERS.some((answer) => options[answer]),
  async run(front, id, options) {
    const { crystra, catalog, program } = front
    const records = await currentOffers(crystra, catalog)
    const [answer, second] = ANSWERS.filter((each) => options[each])
    if (second) throw new UsageError(`--${answer} and --${second} do not go together. Give one of them.`)
    if (id === '' && answer)
      throw new UsageError(`--${answer} needs the id of an offer. "${program} offers" lists them.`)
    if (id === '') return { data: records, text: describeOffers(records, program) }
    const record = requireOffer(crystra, catalog.workspace, id)
    if (!answer) return { data: record, text: describeOffers([record], program) }
    if (answer === 'accept') return accept(front, record, options)
    const state = answer === 'decline' ? 'declined' : 'open'
    replyToOffer(crystra, catalog.workspace, record, state)
    const text =
      answer === 'decline'
        ? `This will not be offered again. To take that back: ${program} offers ${id} --restore`
        : `Offer ${id} is waiting again. To accept it: ${program} offers ${id} --accept`
    return { data: { ...record, state }, text }
  },
}
