import { structuredPatch } from 'diff'
import { type ReactNode, useMemo } from 'react'
import { Muted } from './parts.tsx'
import { useOwnText } from './texts.ts'

const SHOWN_CHARACTERS = 200_000
const MOST_EDITS = 2000

/** Text as it is, or any other value as JSON. Never markup. `whole` lifts the limits, for what a person signs. */
export function Code({ label, text, whole }: { label: string; text: unknown; whole?: boolean }): ReactNode {
  const t = useOwnText()
  const all = typeof text === 'string' ? text : JSON.stringify(text, null, 2)
  const shown = whole ? all : all.slice(0, SHOWN_CHARACTERS)
  return (
    <>
      <pre className="cx-code" data-whole={whole} role="group" aria-label={label} tabIndex={0}>
        {shown}
      </pre>
      {shown.length < all.length && (
        <Muted>{t('{count} more characters are not shown.', { count: all.length - shown.length })}</Muted>
      )}
    </>
  )
}

/** A text with the number of each line beside it, and the `marked` lines in red. */
export function NumberedCode({ label, text, marked }: { label: string; text: string; marked: number[] }): ReactNode {
  const lines = text.replace(/\n$/, '').split('\n')
  return (
    <pre className="cx-code cx-numbered" data-whole role="group" aria-label={label}>
      {lines.map((line, at) => (
        <div key={at} data-line={at + 1} data-marked={marked.includes(at + 1) || undefined}>
          {line}
        </div>
      ))}
    </pre>
  )
}

export function Diff({ before, after }: { before: string; after: string }): ReactNode {
  const t = useOwnText()
  const patch = useMemo(
    () => structuredPatch('', '', before, after, '', '', { maxEditLength: MOST_EDITS }),
    [before, after],
  )
  if (!patch)
    return (
      <>
        <Muted>{t('Too much has changed to compare. This is the new text.')}</Muted>
        <Code label={t('Changes')} text={after} whole />
        <Muted>{t('The text that it replaces')}</Muted>
        <Code label={t('The text that it replaces')} text={before} whole />
      </>
    )
  return (
    <pre className="cx-code cx-diff" data-whole role="group" aria-label={t('Changes')}>
      {patch.hunks.map(({ oldStart, lines }, index, hunks) => {
        const previous = hunks[index - 1]
        const count = oldStart - (previous ? previous.oldStart + previous.oldLines : 1)
        return (
          <div key={oldStart}>
            {count > 0 && <div className="cx-muted">⋯ {t('{count} unchanged lines', { count })}</div>}
            {lines.map((line, at) => (
              <div key={at} data-mark={line[0]}>{`${line[0]} ${line.slice(1)}`}</div>
            ))}
          </div>
        )
      })}
    </pre>
  )
}
