import { Facts, formatTime, Mono } from '@crystra/ui-core'
import { shorten } from '@crystra/host-kit/text'
import type { ReactNode } from 'react'
import type { Answer } from './channel.ts'
import { useText } from './texts.ts'

/** The run's page has the whole of a longer input. */
const INPUT_CHARACTERS = 300

type Subject = Pick<Answer<'inbox'>[number], 'run' | 'workspace' | 'startedAt' | 'runInputs'>

/** What tells one card of the Inbox from another of the same workflow. */
export function RunFacts({ of: { run, workspace, startedAt, runInputs } }: { of: Subject }): ReactNode {
  const t = useText()
  const inputs = Object.entries(runInputs)
    .filter(([, value]) => value !== null)
    .map(
      ([name, value]) =>
        `${name}: ${shorten(typeof value === 'string' ? value : JSON.stringify(value), INPUT_CHARACTERS)}`,
    )
  const items: [string, ReactNode][] = [
    [t('Started'), formatTime(startedAt)],
    [t('Id'), <Mono>{run}</Mono>],
    [t('Workspace'), <Mono>{workspace}</Mono>],
  ]
  return <Facts items={inputs.length > 0 ? [[t('Inputs'), <strong>{inputs.join('\n')}</strong>], ...items] : items} />
}
