import { Card, Facts, formatTime, HostText, Mono, Muted, Notice, Section } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Answer } from './channel.ts'
import { type Text, useText } from './texts.ts'

type Standing = Answer<'rules'>['standing']

const SUMMARIES: Record<Standing['state'], Text> = {
  confined: 'This machine can confine commands, so every rule is enforced.',
  broken: "DSH's own sandbox does not work here, so every command short of full access fails.",
  'no rules': "This machine cannot confine commands. No rule needs that, so they run in DSH's own sandbox.",
  undecided: "This machine cannot confine commands. They are denied unless you choose DSH's own sandbox.",
  closed: 'This machine cannot confine commands. You chose to keep them denied.',
  dsh: "This machine cannot confine commands. You chose to run them in DSH's own sandbox.",
}

function Details({ standing }: { standing: Exclude<Standing, { state: 'confined' }> }): ReactNode {
  const t = useText()
  const items: [string, ReactNode][] = [[t('Cause'), <HostText key="cause">{standing.cause}</HostText>]]
  if (standing.state === 'broken' || standing.state === 'no rules') return <Facts items={items} />
  if ('choice' in standing) items.push([t('Chosen'), formatTime(standing.choice.at)])
  const isChosen = standing.state === 'dsh'
  items.push(
    [
      t("Not enforced in DSH's sandbox"),
      t(
        "For commands: the network rules, file rules on paths that a command does not spell out, the isolation of workspaces, and the hiding of DSH's credentials and records.",
      ),
    ],
    [
      t('Still in force'),
      t(
        "DSH's limit of writes to the workspace and temporary folders, rules on a call's text, rules for the file tools, undo, redaction and the audit.",
      ),
    ],
    [
      t('Cure'),
      standing.cures.map(({ text, command }) => (
        <div key={text}>
          {t(text)} <Mono>{command}</Mono>
        </div>
      )),
    ],
    [
      t(isChosen ? 'To take it back, send' : "To use DSH's sandbox, send"),
      <Mono key="command">/runtime_kit_sandbox {isChosen ? 'closed' : 'dsh'}</Mono>,
    ],
  )
  return <Facts items={items} />
}

/** Whether the rules below it are enforced for commands. */
export function ThisMachine({ standing }: { standing: Standing }): ReactNode {
  const t = useText()
  const summary = t(SUMMARIES[standing.state])
  if (standing.state === 'confined') return <Muted>{summary}</Muted>
  return (
    <Card label={t('This machine')}>
      <Section title={t('This machine')}>
        <Notice tone={standing.state === 'dsh' || standing.state === 'no rules' ? 'warning' : 'danger'}>
          {summary}
        </Notice>
        <Details standing={standing} />
      </Section>
    </Card>
  )
}
