import {
  Button,
  Card,
  Dock,
  Loaded,
  Mono,
  Muted,
  Notice,
  Prose,
  Row,
  Section,
  Spacer,
  useAction,
  useHostText,
  useQuery,
} from '@crystra/ui-core'
import { type ReactNode, useEffect, useState } from 'react'
import type { Offer, OfferRecord } from '../../../learning/offers/offers.ts'
import { Adoption } from './adoption.tsx'
import { Turns } from './candidate.tsx'
import { channel } from './channel.ts'
import { useOfferText } from './offer-texts.ts'
import { UnconfinedNotice } from './unconfined.tsx'

/** Older ones wait in Studio. */
const MOST_IN_DOCK = 2
const CONFIRMATION_MS = 8000
const LONGEST_REQUEST = 80

type Translate = ReturnType<typeof useOfferText>

const quoted = (text: string): string =>
  `“${text.length > LONGEST_REQUEST ? `${text.slice(0, LONGEST_REQUEST).toWellFormed()}…` : text}”`.replace(/\s+/g, ' ')

function titleOf(offer: Offer, t: Translate): string {
  if (offer.kind === 'adopt') return t('Adopt {name}?', { name: offer.name })
  if (offer.kind === 'wording') return t('Remember this wording?')
  return offer.workflow ? t('Learn a new version of {name}?', { name: offer.workflow }) : t('Learn this chore?')
}

function Grounds({ offer }: { offer: Offer }): ReactNode {
  const t = useOfferText()
  if (offer.kind === 'adopt') return <Muted>{t('It has passed its trial. Nothing runs it until you adopt it.')}</Muted>
  if (offer.kind === 'wording')
    return (
      <Prose>
        {t('{name} would answer this at once, without asking the model what it means:', { name: offer.workflow })}{' '}
        <Mono>{offer.phrase}</Mono>
      </Prose>
    )
  const { workflow, turns, modelCalls, tokens, outcome } = offer
  const requests = offer.requests.map(quoted).join(' ')
  const cost = { requests: modelCalls, tokens }
  return (
    <Prose>
      {workflow
        ? t('It handed back, and the agent did the work: {requests}', { requests })
        : t('The agent has done it {count} times: {requests}', { count: turns.length, requests })}
      {'\n'}
      <Muted>
        {t(
          tokens > 0
            ? 'That took {requests} model requests and {tokens} tokens.'
            : 'That took {requests} model requests.',
          cost,
        )}{' '}
        {!outcome && t('Learning calls no model, and you read the workflow before you adopt it.')}
      </Muted>
    </Prose>
  )
}

/** A candidate in little room: the verdict of its trial and its file come first, and then the turns. */
function Review({
  workspace,
  name,
  onAnswer,
}: {
  workspace: string
  name: string
  onAnswer(isAdopted: boolean): void
}): ReactNode {
  const t = useOfferText()
  const query = useQuery(channel, 'workflow', { workspace, name })
  const turns = useQuery(channel, 'lessons', { workspace, name }).value ?? []
  const reproduced = turns.filter(({ verdict }) => verdict === 'reproduced').length
  return (
    <>
      {turns.length > 0 && (
        <Notice tone={reproduced > 0 ? 'success' : 'warning'}>
          {t('In its trial, {name} reproduced {reproduced} of {count} turns.', {
            name,
            reproduced,
            count: turns.length,
          })}
        </Notice>
      )}
      <Loaded query={query}>
        {(workflow) => <Adoption workspace={workspace} name={name} workflow={workflow} onAnswer={onAnswer} isBrief />}
      </Loaded>
      {turns.length > 0 && <Turns turns={turns} lessons={turns} />}
    </>
  )
}

interface CardProps {
  workspace: string
  record: OfferRecord
  /** Given in the dock, which says what was done once the card has gone. */
  confirm?(text: string): void
}

function OfferCard({ workspace, record, confirm }: CardProps): ReactNode {
  const { id, offer, state } = record
  const t = useOfferText()
  const say = useHostText()
  const accepting = useAction(state)
  const answering = useAction(state)
  const [isShown, setIsShown] = useState(false)
  const [unconfinable, setUnconfinable] = useState<{ cause: string; withModel: boolean }>()
  const outcome = offer.kind === 'learn' ? offer.outcome : undefined
  const failed = outcome && 'reason' in outcome ? outcome : undefined
  const candidate = offer.kind === 'adopt' ? offer.name : outcome && 'name' in outcome ? outcome.name : undefined

  const answer = (next: 'open' | 'put away' | 'declined'): void =>
    answering.run(() => channel.call('answerOffer', { workspace, id, state: next }))
  const accept = (withModel: boolean, unconfined = false): void =>
    accepting.run(async () => {
      const { cannotConfine } = await channel.call('acceptOffer', { workspace, id, withModel, unconfined })
      setUnconfinable(cannotConfine ? { cause: cannotConfine, withModel } : undefined)
      setIsShown(true)
      if (offer.kind === 'wording') confirm?.(t('{name} now answers that wording.', { name: offer.workflow }))
    })

  function mainAction(): [label: Parameters<Translate>[0], act: () => void] {
    if (state === 'declined') return ['Take it back', () => answer('open')]
    if (offer.kind === 'wording') return ['Remember it', () => accept(false)]
    if (accepting.isBusy) return ['Learning…', () => {}]
    if (candidate) return [isShown ? 'Hide' : 'Review', () => setIsShown(!isShown)]
    if (failed) return ['Draft with the model (costs a request or more)', () => accept(true)]
    return ['Learn it', () => accept(false)]
  }
  const [label, act] = mainAction()
  const isWaiting = state !== 'declined'
  return (
    <Card label={titleOf(offer, t)}>
      <strong>{titleOf(offer, t)}</strong>
      <Grounds offer={offer} />
      {isWaiting && failed && (
        <Notice tone="warning">
          {t(
            failed.wasModelAsked
              ? 'It could not be learned. {reason}'
              : 'It could not be learned without the model. {reason}',
            { reason: say(failed.reason) },
          )}
        </Notice>
      )}
      <Row>
        <Button size="sm" variant="outline" disabled={accepting.isBusy} onClick={act}>
          {t(label)}
        </Button>
        {isWaiting ? (
          <Button size="sm" onClick={() => answer('declined')}>
            {t('Not this one')}
          </Button>
        ) : (
          <Muted>{t('You declined this.')}</Muted>
        )}
        <Spacer />
        {confirm && (
          <Button size="sm" title={t('It stays in Studio, under Crystallize.')} onClick={() => answer('put away')}>
            {t('Later')}
          </Button>
        )}
      </Row>
      {accepting.failure}
      {answering.failure}
      {unconfinable && (
        <UnconfinedNotice
          cause={unconfinable.cause}
          isBusy={accepting.isBusy}
          onRun={() => accept(unconfinable.withModel, true)}
        />
      )}
      {isWaiting && isShown && candidate && (
        <Review
          workspace={workspace}
          name={candidate}
          onAnswer={(isAdopted) =>
            isAdopted
              ? confirm?.(t('{name} is adopted, and now answers in chat.', { name: candidate }))
              : answer('declined')
          }
        />
      )}
    </Card>
  )
}

/** Says why a message ran no workflow. It shows only the name, since nobody has vouched for the edited file. */
function ChangedNotice({ session, name }: { session: string; name: string }): ReactNode {
  const t = useOfferText()
  const closing = useAction()
  const close = (): void => closing.run(() => channel.call('closeChangedNotice', { session, name }))
  return (
    <>
      <Notice
        tone="warning"
        action={
          <Button size="sm" onClick={close}>
            {t('Close')}
          </Button>
        }
      >
        {t(
          'Your message matched the workflow {name}, which has changed since it was adopted. To let it answer again:',
          { name },
        )}{' '}
        <Mono>/crystra adopt {name}</Mono>
      </Notice>
      {closing.failure}
    </>
  )
}

/** The offers and notices of a session, above its composer. */
export function OfferDock({ sessionId }: { sessionId: string }): ReactNode {
  const t = useOfferText()
  const found = useQuery(channel, 'sessionOffers', { session: sessionId }).value
  const [confirmation, setConfirmation] = useState<string>()
  useEffect(() => {
    const timer = setTimeout(() => setConfirmation(undefined), CONFIRMATION_MS)
    return () => clearTimeout(timer)
  }, [confirmation])
  if (!found || (found.offers.length === 0 && found.changed.length === 0 && !confirmation)) return null
  return (
    <Dock label={t('Offers')}>
      {confirmation && <Notice tone="success">{confirmation}</Notice>}
      {found.changed.map((name) => (
        <ChangedNotice key={name} session={sessionId} name={name} />
      ))}
      {found.offers
        .slice(-MOST_IN_DOCK)
        .toReversed()
        .map((record) => (
          <OfferCard key={record.id} workspace={found.workspace} record={record} confirm={setConfirmation} />
        ))}
    </Dock>
  )
}

/** All of a workspace's offers that were not accepted, from any session, with those that were declined last. */
export function OfferList({ workspace }: { workspace: string }): ReactNode {
  const t = useOfferText()
  const records = useQuery(channel, 'offers', { workspace }).value ?? []
  if (records.length === 0) return null
  return (
    <Section title={t('Offers')}>
      {records
        .toReversed()
        .toSorted((a, b) => Number(a.state === 'declined') - Number(b.state === 'declined'))
        .map((record) => (
          <OfferCard key={record.id} workspace={workspace} record={record} />
        ))}
    </Section>
  )
}
