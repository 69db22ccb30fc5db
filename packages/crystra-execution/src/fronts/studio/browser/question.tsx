import {
  Badge,
  Button,
  Card,
  Code,
  Field,
  Mono,
  Prose,
  Row,
  SchemaFields,
  Spacer,
  useHostText,
  useKept,
} from '@crystra/ui-core'
import { DOUBT_PROMPT } from '@crystra/workflow/engine/protocol'
import { type ReactNode, useRef } from 'react'
import { useAskFirst } from './ask-first.tsx'
import { type Answer, channel } from './channel.ts'
import { ofRejecting, ofRepeating, ofSkipping } from './consequences.ts'
import { GivenAnswer } from './given-answer.tsx'
import { RunFacts } from './run-facts.tsx'
import { useRunText } from './run-texts.ts'
import { useText } from './texts.ts'

const WORDING = {
  gate: ['Gate', 'Approve', 'Reject'],
  approval: ['Approval', 'Approve', 'Reject'],
  inputs: ['Inputs', 'Run', 'Do not run'],
  doubt: ['In doubt', 'Retry', 'Skip'],
} as const

export function Question({ question, onOpen }: { question: Answer<'inbox'>[number]; onOpen?(): void }): ReactNode {
  const { run, slot, step, kind, prompt, evidence, workflow, repeats } = question
  const t = useText()
  const say = useHostText()
  const own = useRunText()
  const action = useAskFirst(slot)
  const [comment, setComment] = useKept(`comment ${run} ${slot}`, '')
  const [inputs, setInputs] = useKept<Record<string, string>>(`answer ${run} ${slot}`, {})
  const [name, yes, no] = WORDING[kind]
  // The person may go on typing while they are asked to confirm.
  const typed = useRef({ comment, inputs })
  typed.current = { comment, inputs }
  function answer(approved: boolean): void {
    const send = () => channel.call('answer', { run, slot, approved, ...typed.current })
    if (kind === 'doubt')
      action.ask(() =>
        approved ? ofRepeating(own, [step, ...repeats], send) : ofSkipping(own, run, step, repeats, send),
      )
    else if (approved) action.run(send)
    else action.ask(() => ofRejecting(own, run, step, send))
  }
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
      {onOpen && <RunFacts of={question} />}
      {question.earlier.map((given) => (
        <GivenAnswer key={given.at} answer={given} />
      ))}
      <Prose>{kind === 'doubt' ? t(DOUBT_PROMPT) : kind === 'gate' ? prompt : say(prompt)}</Prose>
      {evidence !== null && <Code label={t('Evidence')} text={evidence} />}
      <SchemaFields schemas={question.inputs} values={inputs} onChange={setInputs} />
      {kind === 'gate' && <Field label={t('Comment')} value={comment} onChange={setComment} />}
      {repeats.map((other) => (
        <Prose key={other}>
          {t('Going on also runs {step} again. Its first try may have taken effect.', { step: other })}
        </Prose>
      ))}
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
      {action.panel}
    </Card>
  )
}
