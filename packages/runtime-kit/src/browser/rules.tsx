import { Badge, Card, Facts, Mono, Muted, Row, Section, Spacer } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Answer } from './channel.ts'
import { useText } from './texts.ts'
import { ThisMachine } from './this-machine.tsx'

const VERDICTS = { allow: ['Allow', 'success'], ask: ['Ask', 'warning'], deny: ['Deny', 'danger'] } as const
const ACCESSES = [
  ['read', 'Read'],
  ['write', 'Write'],
  ['delete', 'Delete'],
] as const

function Verdict({ of, access }: { of: keyof typeof VERDICTS; access?: string }): ReactNode {
  const t = useText()
  const [title, tone] = VERDICTS[of]
  return <Badge tone={tone}>{access ? t('{access}: {verdict}', { access, verdict: t(title) }) : t(title)}</Badge>
}

function RuleList({ title, rules }: { title: string; rules: [subject: ReactNode, verdict: ReactNode][] }): ReactNode {
  const t = useText()
  return (
    <Section title={title}>
      {rules.length === 0 && <Muted>{t('None')}</Muted>}
      {rules.map(([subject, verdict], index) => (
        <Row key={index}>
          {typeof subject === 'string' ? <Mono>{subject}</Mono> : subject}
          <Spacer />
          {verdict}
        </Row>
      ))}
    </Section>
  )
}

/** Settings under the names that they have in the file. */
function Keys({ title, values }: { title: string; values: object }): ReactNode {
  const t = useText()
  function textOf(value: unknown): string {
    if (typeof value === 'boolean') return t(value ? 'On' : 'Off')
    if (typeof value !== 'object' || !value) return String(value)
    const parts = Array.isArray(value) ? value : Object.entries(value).map(([key, each]) => `${key}: ${textOf(each)}`)
    return parts.join(', ') || t('None')
  }
  return (
    <Card label={title}>
      <Section title={title}>
        <Facts items={Object.entries(values).map(([key, value]) => [key, textOf(value)])} />
      </Section>
    </Card>
  )
}

export function Rules({ config, workspaces, standing }: Answer<'rules'>): ReactNode {
  const t = useText()
  const { rules, networkDefault, ...sandbox } = config.sandbox
  return (
    <>
      <ThisMachine standing={standing} />
      <Muted>{t('To change these, edit runtime-kit in settings.yaml.')}</Muted>
      <Card label={t('Rules')}>
        <RuleList
          title={t('Files')}
          rules={rules.files.map((rule) => [
            rule.pattern,
            ACCESSES.map(([key, title]) => rule[key] && <Verdict key={key} of={rule[key]} access={t(title)} />),
          ])}
        />
        <RuleList
          title={t('Commands')}
          rules={rules.commands.map(({ prefix, action }) => [prefix, <Verdict key={prefix} of={action} />])}
        />
        <RuleList
          title={t('Network')}
          rules={[
            ...rules.network.map(({ domain, action }): [string, ReactNode] => [
              domain,
              <Verdict key={domain} of={action} />,
            ]),
            [<Muted key="other">{t('Any other domain')}</Muted>, <Verdict key="default" of={networkDefault} />],
          ]}
        />
      </Card>
      <Keys title={t('Sandbox')} values={sandbox} />
      {workspaces.map(({ profile, root, mode, isTrusted, domains }) => (
        <Keys
          key={profile}
          title={t('Workspace {profile}', { profile })}
          values={{ root, permissionMode: mode, trusted: isTrusted, networkAllowlist: domains }}
        />
      ))}
      <Keys title={t('Context')} values={config.context} />
      <Keys title={t('Loop')} values={config.loop} />
      <Keys title={t('Scripts')} values={config.ptc} />
      <Keys title={t('Audit')} values={config.audit} />
    </>
  )
}
