import {
  Badge,
  Button,
  Diff,
  Editor,
  Mono,
  Muted,
  Notice,
  Row,
  Section,
  Spacer,
  useAction,
  useQuery,
  useStored,
} from '@crystra/ui-core'
import { type ReactNode, useEffect, useState } from 'react'
import type { Subject } from '../../../authoring/drafts/editing.ts'
import { type Answer, channel } from './channel.ts'
import { useText } from './texts.ts'

interface Edit {
  proposalId: string
  baseRevision: string
  baseContent: string
  content: string
}

const TYPING_MS = 250

function Problems({
  content: typed,
  ...about
}: {
  workspace: string
  name: string
  path: string
  content: string
}): ReactNode {
  const t = useText()
  const [content, setContent] = useState(typed)
  useEffect(() => {
    const timer = setTimeout(() => setContent(typed), TYPING_MS)
    return () => clearTimeout(timer)
  }, [typed])
  const { value: problems, error } = useQuery(channel, 'draft/check', { ...about, content }, about.path)
  if (error ?? problems?.length) return <Notice tone="danger">{error ?? problems?.join('\n')}</Notice>
  return problems && <Badge tone="success">{t('The workflow is valid')}</Badge>
}

export function DraftEditor({
  of,
  file,
  mayWrite,
}: {
  of: Subject
  file: Answer<'drafts'>['files'][number]
  mayWrite: boolean
}): ReactNode {
  const t = useText()
  const action = useAction()
  const { resourceId, path, revision, outdated } = file
  const [stored, setEdit] = useStored<Edit>(sessionStorage, `crystra.edit.${JSON.stringify([of, path])}`)
  const edit = stored?.content === file.content ? undefined : stored
  // Once the host shows the saved text, the edit has done its work.
  useEffect(() => void (stored && !edit && setEdit(undefined)), [stored, edit])
  const content = edit?.content ?? file.content
  const base = { baseRevision: revision, baseContent: file.content }
  const type = (next: string): void => setEdit({ ...(edit ?? base), proposalId: crypto.randomUUID(), content: next })
  const isStale = edit !== undefined && edit.baseRevision !== revision

  async function save(own: Edit): Promise<void> {
    const result = await channel.call('draft/save', { of, resourceId, path, ...own })
    channel.refresh()
    if ('conflict' in result)
      throw new Error(t('{conflict}: it was changed elsewhere, so nothing was saved. Your text is kept.', result))
  }

  return (
    <>
      <Editor label={path} value={content} isReadOnly={!mayWrite || action.isBusy} onChange={type} />
      {'name' in of && <Problems {...of} path={path} content={content} />}
      {action.failure}
      {isStale && (
        <Section title={t('Changed elsewhere since you began')}>
          <Diff before={edit.baseContent} after={file.content} />
          <Row>
            <Button size="sm" variant="outline" onClick={() => setEdit({ ...edit, ...base })}>
              {t('My text takes that into account')}
            </Button>
          </Row>
        </Section>
      )}
      {outdated !== null && !edit && mayWrite && (
        <Notice
          tone="warning"
          action={
            <Button size="sm" variant="outline" onClick={() => type(outdated)}>
              {t('Load it')}
            </Button>
          }
        >
          {t('The source has changed since your last draft, which is set aside.')}
        </Notice>
      )}
      <Row>
        {mayWrite && (
          <Button
            variant="primary"
            disabled={!edit || action.isBusy}
            onClick={() => edit && action.run(() => save(edit))}
          >
            {t('Save a draft')}
          </Button>
        )}
        {edit && (
          <Button variant="outline" onClick={() => setEdit(undefined)}>
            {t('Drop my changes')}
          </Button>
        )}
        {!edit && mayWrite && (file.isDraft || outdated !== null) && (
          <Button
            variant="outline"
            onClick={() =>
              action.run(() => channel.call('draft/discard', { of, resourceId, path, revision }).then(channel.refresh))
            }
          >
            {t('Discard the draft')}
          </Button>
        )}
        <Spacer />
        <Muted>
          <Mono>{revision.slice(0, 25)}</Mono>
        </Muted>
      </Row>
    </>
  )
}
