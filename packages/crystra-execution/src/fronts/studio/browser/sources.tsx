import { Code, Diff, Mono, Muted, Notice, Section } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Part } from '../host/workflows.ts'
import { useText } from './texts.ts'

export const Sources = ({ parts }: { parts: Part[] }): ReactNode =>
  parts.map(({ title, text, sha256 }, index) => (
    <Section key={index} title={title}>
      <Code label={title} text={text} whole />
      {sha256 && (
        <Muted>
          <Mono>SHA-256 {sha256}</Mono>
        </Muted>
      )}
    </Section>
  ))

/** The hosts that adopting these parts opens, which a diff or a long file could hide. */
export function Hosts({ parts }: { parts: Part[] }): ReactNode {
  const t = useText()
  const hosts = [...new Set(parts.flatMap((part) => part.hosts ?? []))].join(', ')
  if (!hosts) return null
  return (
    <Notice tone="warning">
      {t('Once it is adopted, its commands reach these hosts without asking: {hosts}', { hosts })}
    </Notice>
  )
}

export function Changes({ before, after }: { before: Part[]; after: Part[] }): ReactNode {
  const t = useText()
  return [...new Set([...after, ...before].map(({ title }) => title))].map((title) => {
    const [old, now] = [before, after].map((parts) => parts.find((part) => part.title === title))
    if (old?.sha256 === now?.sha256 && old?.text === now?.text) return null
    return (
      <Section key={title} title={title}>
        {old?.text === now?.text ? (
          <Muted>{t('Its bytes differ in a way that does not show as text.')}</Muted>
        ) : (
          <Diff before={old?.text ?? ''} after={now?.text ?? ''} />
        )}
      </Section>
    )
  })
}
