import {
  Badge,
  Button,
  Card,
  Diff,
  Mono,
  Muted,
  Row,
  Section,
  Spacer,
  type Spot,
  useAction,
  useQuery,
  useUnsaved,
} from '@crystra/ui-core'
import type { Problem } from '@crystra/workflow/language/problem'
import { type ReactNode, useEffect } from 'react'
import type { Subject } from '../../../authoring/drafts/editing.ts'
import { mergeTexts } from '../../../authoring/drafts/merge.ts'
import { type Answer, channel } from './channel.ts'
import { FileEditor, type FileEditorProps, useSettled } from './file-editor.tsx'
import { DroppedText } from './kept-text.tsx'
import { useText } from './texts.ts'
import { keyOfEdit } from './unsaved-texts.tsx'

interface Edit {
  proposalId: string
  baseRevision: string
  baseContent: string
  /** The file on disk when the edit began. */
  baseSource?: string
  content: string
}

/** A text that is not in the editor, with the text that it was written against. */
interface KeptText {
  base: string | null
  content: string
}

/** When the file changes on disk, the draft under an edit is set aside, so that draft's changes are the edit's own too. */
function mergeBaseOf({ baseContent, baseSource = baseContent }: Edit, source: string): string {
  return source === baseSource || source === baseContent ? baseContent : baseSource
}

interface DraftEditorProps {
  of: Subject
  file: Answer<'drafts'>['files'][number]
  mayWrite: boolean
  /** Where to put the cursor. */
  spot: Spot | undefined
  /** All the files that can be opened, and what opens one at a fault. */
  paths: string[]
  onGo(problem: Problem): void
}

/** Checks the workflow as it would be with this text. Only a real workflow can be checked. */
function CheckedEditor({ of, ...props }: FileEditorProps & { of: { workspace: string; name: string } }): ReactNode {
  const { path, value } = props
  const check = useQuery(channel, 'draft/check', { ...of, path, content: useSettled(value) }, path)
  return <FileEditor {...props} check={check} />
}

export function DraftEditor({ of, file, mayWrite, ...navigation }: DraftEditorProps): ReactNode {
  const t = useText()
  const { resourceId, path, revision, source, setAside } = file
  const [stored, setEdit] = useUnsaved<Edit>(keyOfEdit(of, path))
  const [dropped, setDropped] = useUnsaved<KeptText>(`crystra.dropped.${JSON.stringify([of, path])}`)
  const edit = stored?.content === file.content ? undefined : stored
  // Once the host shows the saved text, the edit has done its work.
  useEffect(() => void (stored && !edit && setEdit(undefined)), [stored, edit])
  // Typing, merging and dropping each end the proposal that failed.
  const action = useAction(edit?.proposalId)
  const content = edit?.content ?? file.content
  const base = { baseRevision: revision, baseContent: file.content, baseSource: source }
  const type = (next: string): void => setEdit({ ...(edit ?? base), proposalId: crypto.randomUUID(), content: next })
  const isStale = edit !== undefined && edit.baseRevision !== revision
  // A conflict also ends when the file is changed back.
  useEffect(() => void (isStale || action.forget()), [isStale])
  // Unsaved text may be older than the file, and has to take in that change before anything else is merged with it.
  const mayLoad = mayWrite && !isStale && !action.isBusy
  const load = (kept: KeptText): void => type(mergeTexts(kept.content, kept.base, content))

  function catchUp(own: Edit): void {
    const merged = mergeTexts(own.content, mergeBaseOf(own, source), file.content)
    setEdit({ ...base, proposalId: crypto.randomUUID(), content: merged })
  }

  function drop(own: Edit): void {
    setDropped({ base: own.baseContent, content: own.content })
    setEdit(undefined)
  }

  async function discard(draft: KeptText & { revision: string }): Promise<void> {
    await channel.call('draft/discard', { of, revision: draft.revision })
    setDropped(draft)
    channel.refresh()
  }

  async function save({ proposalId, baseRevision, baseContent }: Edit): Promise<void> {
    const proposal = { proposalId, baseRevision, baseContent, content }
    const result = await channel.call('draft/save', { of, resourceId, path, ...proposal })
    channel.refresh()
    if ('conflict' in result)
      throw new Error(t('{conflict}: it was changed elsewhere, so nothing was saved. Your text is kept.', result))
  }

  const editor: FileEditorProps = {
    ...navigation,
    label: path,
    path,
    value: content,
    onChange: type,
    isReadOnly: !mayWrite || action.isBusy,
    kind: resourceId === 'workflow' ? 'workflow' : undefined,
    whenValid: t('The workflow is valid'),
  }
  return (
    <>
      {'name' in of ? <CheckedEditor {...editor} of={of} /> : <FileEditor {...editor} />}
      {action.failure}
      {isStale && (
        <Section title={t('Changed elsewhere since you began')}>
          <Diff before={mergeBaseOf(edit, source)} after={file.content} />
          <Row>
            <Button size="sm" variant="outline" onClick={() => catchUp(edit)}>
              {t('Merge it into my text')}
            </Button>
          </Row>
        </Section>
      )}
      {dropped && !edit && mayLoad && (
        <DroppedText
          onBringBack={() => {
            load(dropped)
            setDropped(undefined)
          }}
        />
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
          <Button variant="outline" disabled={action.isBusy} onClick={() => drop(edit)}>
            {t('Drop my changes')}
          </Button>
        )}
        {!edit && mayWrite && file.isDraft && (
          <Button
            variant="outline"
            disabled={action.isBusy}
            onClick={() => action.run(() => discard({ revision, base: source, content }))}
          >
            {t('Discard the draft')}
          </Button>
        )}
        <Spacer />
        <Muted>
          <Mono>{revision.slice(0, 25)}</Mono>
        </Muted>
      </Row>
      {setAside.map((draft) => (
        <Card key={draft.revision} label={t('A draft that is set aside')}>
          <Row>
            <Badge tone="warning">{t('A draft that is set aside')}</Badge>
            <Muted>{t('The file has changed since you saved it. Loading it merges both changes.')}</Muted>
            <Spacer />
            <Button size="sm" variant="outline" disabled={!mayLoad} onClick={() => load(draft)}>
              {t('Load it')}
            </Button>
            <Button
              size="sm"
              variant="outline"
              disabled={!mayWrite || action.isBusy}
              onClick={() => action.run(() => discard(draft))}
            >
              {t('Discard it')}
            </Button>
          </Row>
          <Diff before={draft.base ?? source} after={draft.content} />
        </Card>
      ))}
    </>
  )
}
