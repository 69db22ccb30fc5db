import { formatTime, Muted, Notice } from '@crystra/ui-core'
import type { Answer } from '@crystra/workflow/engine/protocol'
import type { ReactNode } from 'react'
import { useRunText } from './run-texts.ts'

/** Who answered a question, when, and with what comment. */
export function GivenAnswer({ answer: { approved, by, at, comment } }: { answer: Answer }): ReactNode {
  const t = useRunText()
  return (
    <Notice>
      <Muted>
        {t(approved ? 'Approved by {by}, {time}' : 'Rejected by {by}, {time}', { by, time: formatTime(at) })}
      </Muted>
      {comment && `\n${comment}`}
    </Notice>
  )
}
