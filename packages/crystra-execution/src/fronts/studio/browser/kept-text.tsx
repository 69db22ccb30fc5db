// The notices by which the editors keep a person's text within reach.
import { Button, Card, Code, Mono, Muted, Notice, Row, Spacer, useAction, useQuery } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { lineOfConflict } from '../../../authoring/drafts/merge.ts'
import { type Answer, channel } from './channel.ts'
import { useText } from './texts.ts'

export function MergeConflicts({ text }: { text: string }): ReactNode {
  const t = useText()
  const line = lineOfConflict(text)
  return (
    line && (
      <Notice tone="warning">
        {t(
          'Both changed the same lines, from line {line}. Keep what you want, and delete the lines <<<<<<<, ======= and >>>>>>>.',
          { line },
        )}
      </Notice>
    )
  )
}

export function DroppedText({ onBringBack }: { onBringBack(): void }): ReactNode {
  const t = useText()
  const button = (
    <Button size="sm" variant="outline" onClick={onBringBack}>
      {t('Bring it back')}
    </Button>
  )
  return <Notice action={button}>{t('The text that you dropped last is kept in this browser.')}</Notice>
}

function Stray({ workspace, stray }: { workspace: string; stray: Answer<'strays'>[number] }): ReactNode {
  const { workflow, path, revision, content } = stray
  const t = useText()
  const action = useAction()
  const [isSure, setIsSure] = useState(false)
  return (
    <Card label={`${t('Draft')}: ${path}`}>
      <Row>
        <Mono>{path}</Mono>
        <Muted>{t('This draft is kept, but its file is gone or is no longer part of {workflow}.', { workflow })}</Muted>
        <Spacer />
        {isSure && (
          <Button
            size="sm"
            variant="outline"
            disabled={action.isBusy}
            onClick={() => action.run(() => channel.call('stray/discard', { workspace, revision }))}
          >
            {t('Yes, discard it for good')}
          </Button>
        )}
        <Button size="sm" variant="outline" onClick={() => setIsSure(!isSure)}>
          {t(isSure ? 'Keep it' : 'Discard it')}
        </Button>
      </Row>
      <Code label={path} text={content} whole />
      {action.failure}
    </Card>
  )
}

/** The drafts that no editor can open, of one workflow or of the whole workspace. */
export function StrayDrafts({ workspace, name }: { workspace: string; name?: string }): ReactNode {
  const strays = useQuery(channel, 'strays', { workspace }).value ?? []
  return strays
    .filter(({ workflow }) => workflow === (name ?? workflow))
    .map((stray) => <Stray key={stray.revision} workspace={workspace} stray={stray} />)
}
