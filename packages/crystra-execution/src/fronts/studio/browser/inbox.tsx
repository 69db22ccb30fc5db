import { Badge, Button, Card, Empty, Loaded, Narrow, Row, Spacer, useQuery } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { type Answer, channel } from './channel.ts'
import { LockWait } from './lock-wait.tsx'
import { Question } from './question.tsx'
import type { Go } from './route.ts'
import { RunFacts } from './run-facts.tsx'
import { useRunText } from './run-texts.ts'
import { useText } from './texts.ts'

function HeldUp({ held, onOpen }: { held: Answer<'behindLocks'>[number]; onOpen(run: string): void }): ReactNode {
  const [t, own] = [useText(), useRunText()]
  return (
    <Card label={`${held.workflow}: ${held.wait.lock}`}>
      <Row>
        <Badge>{own('Held up by a lock')}</Badge>
        <strong>{held.workflow}</strong>
        <Spacer />
        <Button size="sm" variant="outline" onClick={() => onOpen(held.run)}>
          {t('Open the run')}
        </Button>
      </Row>
      <RunFacts of={held} />
      <LockWait run={held.run} wait={held.wait} onOpen={onOpen} />
    </Card>
  )
}

/** Counts what only a person can move: each question, and each run whose lock is free but that needs a resume. */
export function useInboxCount(): number {
  const questions = useQuery(channel, 'inbox', {}).value ?? []
  const held = useQuery(channel, 'behindLocks', {}).value ?? []
  return questions.length + held.filter(({ wait }) => !wait.goesOnByItself && !wait.holder).length
}

export function Inbox({ go }: { go: Go }): ReactNode {
  const t = useText()
  const query = useQuery(channel, 'inbox', {})
  const behindLocks = useQuery(channel, 'behindLocks', {})
  const open = (id: string): void => go({ view: 'runs', id })
  const show = (questions: Answer<'inbox'>, held: Answer<'behindLocks'>): ReactNode =>
    questions.length + held.length === 0 ? (
      <Empty title={t('Nothing waits for you')}>
        {t('Gates, approvals and steps in doubt appear here, from every workspace.')}
      </Empty>
    ) : (
      <Narrow>
        {questions.map((each) => (
          <Question key={each.run + each.slot} question={each} onOpen={() => open(each.run)} />
        ))}
        {held.map((each) => (
          <HeldUp key={each.run} held={each} onOpen={open} />
        ))}
      </Narrow>
    )
  return (
    <Loaded query={query}>
      {(questions) => <Loaded query={behindLocks}>{(held) => show(questions, held)}</Loaded>}
    </Loaded>
  )
}
