import {
  Badge,
  Button,
  Card,
  Code,
  Field,
  Mono,
  Muted,
  Prose,
  Row,
  SchemaFields,
  Spacer,
  useAction,
  useKept,
} from '@crystra/ui-core'
import { DOUBT_PROMPT } from '@crystra/workflow/engine/protocol'
import type { ReactNode } from 'react'
import { type Answer, channel } from './channel.ts'
import { useText } from './texts.ts'

const WORDING = {
  gate: ['Gate', 'Approve', 'Reject'],
  approval: ['Approval', 'Approve', 'Reject'],
  inputs: ['Inputs', 'Run', 'Do not run'],
  doubt: ['In doubt', 'Retry', 'Skip'],
} as const

export function Question({ question, onOpen }: { question: Answer<'inbox'>[number]; onOpen?(): void }): ReactNode {
  const { run, slot, step, kind, prompt, evidence, workflow, workspace } = question
  const t = useText()
  const action = useAction()
  const [comment, setComment] = useKept(`comment ${run} ${slot}`, '')
  const [inputs, setInputs] = useKept<Record<string, string>>(`answer ${run} ${slot}`, {})
  const [name, yes, no] = WORDING[kind]
  const answer = (approved: boolean): void =>
    action.run(() => channel.call('answer', { run, slot, approved, comment, inputs }))
  return (
    <Card label={`${workflow}: ${step}`}>
      <Row>
        <Badge tone="warning">{t(name)}</Badge>
        {onOpen && <strong>{workflow}</strong>}
        <Mono>{step}</Mono>
        <Spacer />
        {onOpen && (
          <Button size="sm" variant="outline" onClick={onOpen}>
            {t('Open the run')}
          </Button>
        )}
      </Row>
      {onOpen && (
        <Muted>
          <Mono>{workspace}</Mono>
        </Muted>
      )}
      <Prose>{kind === 'doubt' ? t(DOUBT_PROMPT) : prompt}</Prose>
      {evidence !== null && <Code label={t('Evidence')} text={evidence} />}
      <SchemaFields schemas={question.inputs} values={inputs} onChange={setInputs} />
      {kind === 'gate' && <Field label={t('Comment')} value={comment} onChange={setComment} />}
      {question.repeats.map((other) => (
        <Prose key={other}>
          {t('Going on also runs {step} again. Its first try may have taken effect.', { step: other })}
        </Prose>
      ))}
      {action.failure}
      <Row>
        <Button
          variant={kind === 'doubt' ? 'outline' : 'primary'}
          disabled={action.isBusy}
          onClick={() => answer(true)}
        >
          {t(yes)}
        </Button>
        <Button variant="outline" disabled={action.isBusy} onClick={() => answer(false)}>
          {t(no)}
        </Button>
      </Row>
    </Card>
  )
}
