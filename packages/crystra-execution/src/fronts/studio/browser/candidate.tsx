import {
  Card,
  Code,
  Columns,
  Facts,
  formatNumber,
  formatTime,
  HostText,
  Loaded,
  Muted,
  Row,
  Section,
  Spacer,
  Stack,
  Title,
  useQuery,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Candidate, TurnEvidence } from '../../../learning/findings.ts'
import { Adoption } from './adoption.tsx'
import { Arguments } from './arguments.tsx'
import { type Answer, channel } from './channel.ts'
import { StatusBadge } from './status.tsx'
import { FoldedGraph } from './step-graph.tsx'
import { useText } from './texts.ts'

const SHOWN_TURNS = 20

export function Turns({ turns, lessons = [] }: { turns: TurnEvidence[]; lessons?: Answer<'lessons'> }): ReactNode {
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
            {detail && (
              <Muted>
                <HostText>{detail}</HostText>
              </Muted>
            )}
            {difference && <Code label={t('How its files differ from the turn')} text={difference} />}
          </Card>
        )
      })}
    </Section>
  )
}

/** A candidate: its trial, its file or the diff of its new version, and the button that adopts it. */
export function CandidateCard({ workspace, candidate }: { workspace: string; candidate: Candidate }): ReactNode {
  const { name, turns, reproduced, modelCalls, tokens, draftedBy } = candidate
  const t = useText()
  const query = useQuery(channel, 'workflow', { workspace, name })
  const lessons = useQuery(channel, 'lessons', { workspace, name })
  return (
    <Card label={name}>
      <Row>
        <Title>{name}</Title>
        {query.value && !query.value.newVersion && <StatusBadge status={query.value.state} />}
      </Row>
      <Facts
        large
        items={[
          [t('Reproduced'), `${reproduced} / ${turns.length}`],
          [t('Model calls that they cost'), modelCalls && formatNumber(modelCalls)],
          [t('Tokens'), tokens && formatNumber(tokens)],
          ...(draftedBy ? [[t('Drafted by'), draftedBy] satisfies [string, string]] : []),
        ]}
      />
      <Columns>
        <Stack>
          <Turns turns={turns} lessons={lessons.value} />
          <Arguments workspace={workspace} name={name} />
        </Stack>
        <Stack>
          {query.value && <FoldedGraph diagram={(query.value.newVersion ?? query.value).diagram} />}
          <Loaded query={query}>
            {(workflow) => <Adoption workspace={workspace} name={name} workflow={workflow} isBrief />}
          </Loaded>
        </Stack>
      </Columns>
    </Card>
  )
}
