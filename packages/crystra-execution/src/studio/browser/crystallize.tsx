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
import type { Candidate, TurnEvidence } from '../../commands/learning/evidence.ts'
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
      {turns.slice(-SHOWN_TURNS).map(({ origin, at, request, verdict, detail }, index) => {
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
          </Card>
        )
      })}
    </Section>
  )
}

function Learned({ workspace, candidate }: { workspace: string; candidate: Candidate }): ReactNode {
  const { name, turns, sources, reproduced, modelCalls, tokens, state, supersedes } = candidate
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
  const search = async (): Promise<void> =>
    lastSearch.set({ workspace, found: await channel.call('crystallize', { workspace }) })
  const button = (
    <Button variant={found ? 'outline' : 'primary'} disabled={action.isBusy} onClick={() => action.run(search)}>
      {t(action.isBusy ? 'Reading the sessions…' : 'Find repeated chores')}
    </Button>
  )
  if (!found)
    return (
      <Empty title={t('Learn from what the agent already did')}>
        {t(
          "This reads the workspace's sessions, and writes a workflow for each repeated chore. It calls no model, and nothing answers chat until you adopt it.",
        )}
        {button}
        {action.failure}
      </Empty>
    )
  const { candidates, declined, warnings, turns } = found
  return (
    <>
      <Row>
        {button}
        <Muted>{t('Turns read: {count}', { count: turns })}</Muted>
      </Row>
      {action.failure}
      {warnings.length > 0 && <Notice tone="warning">{warnings.join('\n')}</Notice>}
      {candidates.length + declined.length === 0 && (
        <Empty title={t('No chore was repeated')}>
          {t('Have the agent do one at least twice, with different values.')}
        </Empty>
      )}
      {candidates.map((candidate) => (
        <Learned key={candidate.name} workspace={workspace} candidate={candidate} />
      ))}
      {declined.map((chore, index) => (
        <Card key={index} label={t('Declined')}>
          <Title>{t('Declined')}</Title>
          <Prose>{chore.reason}</Prose>
          <Turns turns={chore.turns} />
        </Card>
      ))}
    </>
  )
}
