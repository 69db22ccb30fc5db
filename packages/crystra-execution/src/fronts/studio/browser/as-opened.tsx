import { Button, Notice } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { useText } from './texts.ts'

/**
 * Holds the version that a person began to read, so that one which changes under their eyes is not adopted unread. It
 * gives that version and, once there is another, the notice that leads to it. It moves on by itself unless `isAdoptable`.
 */
export function useAsOpened<Version extends { digest?: string }>(
  latest: Version,
  isAdoptable = true,
): [shown: Version, changed: ReactNode] {
  const t = useText()
  const [held, setHeld] = useState(latest)
  if (held.digest === latest.digest) return [latest, null]
  if (!isAdoptable || !held.digest) {
    setHeld(latest)
    return [latest, null]
  }
  const button = (
    <Button variant="outline" size="sm" onClick={() => setHeld(latest)}>
      {t('Show the new version')}
    </Button>
  )
  return [
    held,
    <Notice tone="warning" action={button}>
      {t('It has changed since you opened this.')}
    </Notice>,
  ]
}
