import { Button, HostText, Notice, Row } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Answer } from './channel.ts'
import { useRunText } from './run-texts.ts'

interface Props {
  run: string
  wait: Answer<'behindLocks'>[number]['wait']
  onOpen(run: string): void
}

/** Says what keeps a run from its lock, and what will move it. */
export function LockWait({ run, wait, onOpen }: Props): ReactNode {
  const t = useRunText()
  const { lock, holder, couldNotGoOn } = wait
  function whatMovesIt(): string {
    if (wait.goesOnByItself) return t('This run goes on by itself when its turn comes.')
    if (wait.beganWithoutHost)
      return t('This run began with --no-host, so DSH leaves it alone. To go on: crystra resume {run} --no-host', {
        run,
      })
    return t(couldNotGoOn ? 'This run could not go on by itself:' : 'This run goes on only when you resume it.')
  }
  const lines = [
    holder
      ? t('It waits for the lock "{lock}", behind {workflow} ({run}).', {
          lock,
          workflow: holder.workflow,
          run: holder.id,
        })
      : t('The lock "{lock}" is free.', { lock }),
    holder?.waitsForPerson && t('That run waits for a person.'),
    whatMovesIt(),
  ]
  return (
    <>
      <Notice tone="warning">
        {lines.filter(Boolean).join('\n')}
        {couldNotGoOn && '\n'}
        {couldNotGoOn && <HostText>{couldNotGoOn}</HostText>}
      </Notice>
      {holder && (
        <Row>
          <Button size="sm" variant="outline" onClick={() => onOpen(holder.id)}>
            {t('Open that run')}
          </Button>
        </Row>
      )}
    </>
  )
}
