import { Button, Notice } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Answer } from './channel.ts'
import type { Opening } from './drafts.tsx'
import { useEditorText } from './editor-texts.ts'

interface WaitingDraftsProps {
  drafts: Answer<'workflow/page'>['drafts']
  onOpen(opening: Opening): void
}

/** Says on a workflow's page which of its files have a draft, and leads to it. */
export function WaitingDrafts({ drafts: { waiting, setAside }, onOpen }: WaitingDraftsProps): ReactNode {
  const t = useEditorText()
  const button = (title: string, opening: Opening): ReactNode => (
    <Button size="sm" variant="outline" onClick={() => onOpen(opening)}>
      {title}
    </Button>
  )
  return (
    <>
      {waiting.length > 0 && (
        <Notice tone="primary" action={button(t('Review the draft'), { tab: 'candidate', path: waiting[0] })}>
          {t('A draft of {paths} is waiting. The files stay as they are until you adopt it.', {
            paths: waiting.join(', '),
          })}
        </Notice>
      )}
      {setAside.length > 0 && (
        <Notice tone="warning" action={button(t('Open it in the editor'), { path: setAside[0] })}>
          {t('A draft of {paths} is set aside, because the file has changed since it was saved.', {
            paths: setAside.join(', '),
          })}
        </Notice>
      )}
    </>
  )
}
