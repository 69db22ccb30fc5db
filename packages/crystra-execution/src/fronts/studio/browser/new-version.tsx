import { Button, Notice, Prose, Row, Section, useAction } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { useAsOpened } from './as-opened.tsx'
import { type Answer, channel } from './channel.ts'
import { Changes, Hosts } from './sources.tsx'
import { useText } from './texts.ts'

interface NewVersionProps {
  workspace: string
  name: string
  version: NonNullable<Answer<'workflow'>['newVersion']>
  onAnswer?(isAdopted: boolean): unknown
}

export function NewVersion({ workspace, name, version, onAnswer }: NewVersionProps): ReactNode {
  const t = useText()
  const [{ before, after, digest, untried, isEdited }, changed] = useAsOpened(version)
  const action = useAction(digest)
  const answer = (isAdopted: boolean) => (): void =>
    void action.run(async () => {
      await (isAdopted
        ? channel.call('adopt', { workspace, name, digest })
        : channel.call('declineVersion', { workspace, name }))
      await onAnswer?.(isAdopted)
    })
  return (
    <Section title={t('New version')}>
      {isEdited ? (
        <Notice tone="warning">
          {t(
            'You wrote or edited this file, so it is left as it is. Copy into it what you want of the new version, or adopt that, and a copy of your file is kept in .crystra/replaced.',
          )}
        </Notice>
      ) : (
        <Prose>{t('It does every turn that the old version did. Until you adopt it, the file stays as it is.')}</Prose>
      )}
      {untried.length > 0 && <Notice tone="warning">{untried.join('\n')}</Notice>}
      <Hosts parts={after} />
      <Changes before={before} after={after} />
      {action.failure}
      {changed ?? (
        <Row>
          <Button variant={isEdited ? 'outline' : 'primary'} disabled={action.isBusy} onClick={answer(true)}>
            {t(isEdited ? 'Keep a copy of my file, and adopt the new version' : 'Adopt the new version')}
          </Button>
          <Button variant="outline" disabled={action.isBusy} onClick={answer(false)}>
            {t('Keep the old version')}
          </Button>
        </Row>
      )}
    </Section>
  )
}
