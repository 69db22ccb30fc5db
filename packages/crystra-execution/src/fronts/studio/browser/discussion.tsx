import { Button, Checkbox, Field, Mono, Muted, Row, Section, useAction, useStored } from '@crystra/ui-core'
import { type ReactNode, useContext } from 'react'
import { channel } from './channel.ts'
import { ChatContext } from './chat.ts'
import { useText } from './texts.ts'

interface DiscussionProps {
  /** Each subject keeps its own unsent message. */
  subject: string
  session: string | null
  reference: string
  /** Only for a real task or workflow: an explored one is bound by its file. */
  bindable?: { workspace: string; name: string; kind: 'task' | 'workflow' }
  notifies?: boolean
}

function Message({ subject, session, reference }: DiscussionProps & { session: string }): ReactNode {
  const t = useText()
  const chat = useContext(ChatContext)
  const action = useAction(session)
  const [text = '', setText] = useStored<string>(localStorage, `crystra.message.${subject}`)
  return (
    <>
      <Field isLong label={t('Unsent message')} value={text} onChange={(next) => setText(next || undefined)} />
      <Row>
        <Button size="sm" variant="outline" onClick={() => setText([text, reference].filter(Boolean).join('\n'))}>
          {t('Add a reference')}
        </Button>
        <Button
          size="sm"
          variant="outline"
          disabled={!text}
          onClick={() => action.run(async () => (chat?.compose(session, text), setText(undefined)))}
        >
          {t('Put in the chat input')}
        </Button>
      </Row>
      {action.failure}
      <small>{t('Neither sends anything, nor lets the agent edit, adopt or run.')}</small>
    </>
  )
}

export function Discussion(props: DiscussionProps): ReactNode {
  const { subject, session, bindable, notifies = false } = props
  const t = useText()
  const chat = useContext(ChatContext)
  const action = useAction([session, chat?.current()])
  const bind = (to: string | undefined, tells: boolean): void =>
    bindable && action.run(() => channel.call('bind', { ...bindable, session: to, notifies: tells }))
  return (
    <Section title={t('Session')}>
      {session ? (
        <Muted>
          <Mono>{session}</Mono>
        </Muted>
      ) : (
        <Muted>{t('No session is bound.')}</Muted>
      )}
      {session && <Message key={subject} {...props} session={session} />}
      {session && bindable?.kind === 'workflow' && (
        <Checkbox label={t('Tell it of each save')} value={notifies} onChange={(tells) => bind(session, tells)} />
      )}
      {bindable && (
        <Row>
          <Button
            size="sm"
            variant="outline"
            disabled={action.isBusy}
            onClick={() => bind(session ? undefined : (chat?.current() ?? ''), false)}
          >
            {t(session ? 'Unbind' : 'Bind the open session')}
          </Button>
        </Row>
      )}
      {action.failure}
    </Section>
  )
}
