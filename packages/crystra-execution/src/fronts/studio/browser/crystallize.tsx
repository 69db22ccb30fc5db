import {
  Button,
  Card,
  Code,
  Columns,
  Empty,
  Facts,
  formatNumber,
  formatTime,
  Loaded,
  Mono,
  Muted,
  Notice,
  Observable,
  Prose,
  Row,
  Section,
  Spacer,
  Stack,
  Title,
  useAction,
  useObserved,
  useQuery,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Candidate, TurnEvidence } from '../../../learning/findings.ts'
import { Adoption } from './adoption.tsx'
import { type Answer, channel } from './channel.ts'
import { StatusBadge } from './status.tsx'
import { useText } from './texts.ts'

const SHOWN_TURNS = 20

/** Kept while the user looks at other views. */
const lastSearch = new Observable<{ workspace: string; found: Answer<'crystallize'> } | undefined>(undefined)

function Turns({ turns, lessons = [] }: { turns: TurnEvidence[]; lessons?: Answer<'lessons'> }): ReactNode {
  const t = useText()
  return (
    <Section
      title={t('Recorded turns: the latest {shown} of {count}', {
        shown: Math.min(SHOWN_TURNS, turns.length),
        count: turns.length,
      })}
    >
      {turns.slice(-SHOWN_TURNS).map(({ origin, at, request, verdict, detail, difference }, index) => {
        const [lesson, twin] = lessons.filter((each) => each.origin === origin && each.at === at)
        return (
          <Card key={index}>
            <Row>
              <strong>{request}</strong>
              <Spacer />
              {at && <small>{formatTime(at)}</small>}
              {verdict && <StatusBadge status={verdict} />}
            </Row>
            {lesson && !twin && <Code label={request} text={lesson.calls.join('\n')} />}
            {detail && <Muted>{detail}</Muted>}
            {difference && <Code label={t('How its files differ from the turn')} text={difference} />}
          </Card>
        )
      })}
    </Section>
  )
}

function Learned({ workspace, candidate }: { workspace: string; candidate: Candidate }): ReactNode {
  const { name, turns, sources, reproduced, modelCalls, tokens, state, supersedes, draftedBy } = candidate
  const t = useText()
  const query = useQuery(channel, 'workflow', { workspace, name })
  const lessons = useQuery(channel, 'lessons', { workspace, name })
  return (
    <Card label={name}>
      <Row>
        <Title>{name}</Title>
        {query.value && <StatusBadge status={query.value.state} />}
      </Row>
      <Facts
        large
        items={[
          [t('Reproduced'), `${reproduced} / ${turns.length}`],
          [t('Model calls that they cost'), modelCalls && formatNumber(modelCalls)],
          [t('Tokens'), tokens && formatNumber(tokens)],
          [t('Drafted by'), draftedBy],
        ]}
      />
      {state === 'edited' && (
        <Notice tone="warning">
          {t(
            'The file has been edited since it was learned, and these results are not its own. Check it: /crystra replay {name}',
            { name },
          )}
        </Notice>
      )}
      {supersedes.length > 0 && (
        <Notice>{t('It supersedes {names}. Revoke those when you adopt it.', { names: supersedes.join(', ') })}</Notice>
      )}
      <Columns>
        <Stack>
          <Turns turns={turns} lessons={lessons.value} />
          {sources.length > 0 && (
            <Section title={t('Where each argument comes from')}>
              <Facts
                items={sources.map(({ step, argument, source }) => [`${step}.${argument}`, <Mono>{source}</Mono>])}
              />
            </Section>
          )}
        </Stack>
        <Stack>
          <Loaded query={query}>
            {(workflow) => <Adoption workspace={workspace} name={name} workflow={workflow} />}
          </Loaded>
        </Stack>
      </Columns>
    </Card>
  )
}

export function Crystallize({ workspace }: { workspace: string }): ReactNode {
  const t = useText()
  const action = useAction()
  const last = useObserved(lastSearch)
  const found = last?.workspace === workspace ? last.found : undefined
  const search = (choices: { withModel?: boolean; unconfined?: boolean }) => (): void =>
    void action.run(async () =>
      lastSearch.set({ workspace, found: await channel.call('crystallize', { workspace, ...choices }) }),
    )
  const button = (
    <Row>
      <Button variant={found ? 'outline' : 'primary'} disabled={action.isBusy} onClick={search({})}>
        {t(action.isBusy ? 'Learning…' : 'Find repeated chores')}
      </Button>
      <Button variant="outline" disabled={action.isBusy} onClick={search({ withModel: true })}>
        {t('Draft with the model')}
      </Button>
    </Row>
  )
  if (!found)
    return (
      <Empty title={t('Learn from what the agent already did')}>
        {t(
          "This reads the workspace's sessions, and writes a workflow for each repeated chore. Finding them calls no model. A draft costs a few requests, and covers more chores. Either is tried on a copy of the workspace, and nothing answers chat until you adopt it.",
        )}
        {button}
        {action.failure}
      </Empty>
    )
  const { candidates, declined, warnings, turns, draftCost, error, cannotConfine } = found
  return (
    <>
      <Row>
        {button}
        <Muted>{t('Turns read: {count}', { count: turns })}</Muted>
        {draftCost && (
          <Muted>
            {t('Requests for drafts: {requests}. Tokens: {tokens}', {
              requests: draftCost.requests,
              tokens: formatNumber(draftCost.tokens),
            })}
          </Muted>
        )}
      </Row>
      {action.failure}
      {error && <Notice tone="warning">{error}</Notice>}
      {cannotConfine && (
        <Notice
          tone="warning"
          action={
            <Button
              variant="outline"
              size="sm"
              disabled={action.isBusy}
              onClick={search({ withModel: Boolean(draftCost), unconfined: true })}
            >
              {t('Run them unconfined')}
            </Button>
          }
        >
          {t(
            'This system cannot confine a trial ({cause}), so nothing was run. The commands would run in a copy of the workspace, but could reach your other files and the network.',
            { cause: cannotConfine },
          )}
        </Notice>
      )}
      {warnings.length > 0 && <Notice tone="warning">{warnings.join('\n')}</Notice>}
      {candidates.length + declined.length === 0 && (
        <Empty title={t('No chore was repeated')}>
          {t('Have the agent do one at least twice, or let the model draft from the latest turn.')}
        </Empty>
      )}
      {candidates.map((candidate) => (
        <Learned key={candidate.name} workspace={workspace} candidate={candidate} />
      ))}
      {declined.map((chore, index) => (
        <Card key={index} label={t('Declined')}>
          <Title>{t('Declined')}</Title>
          <Prose>{chore.reason}</Prose>
          {chore.difference && <Code label={t('How its files differ from the turn')} text={chore.difference} />}
          <Turns turns={chore.turns} />
        </Card>
      ))}
    </>
  )
}
