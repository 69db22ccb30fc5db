import { Button, Diff, Row, Section, type Spot, useAction, useQuery, useUnsaved } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { mergeTexts } from '../../../authoring/drafts/merge.ts'
import { type Answer, channel } from './channel.ts'
import { useEditorText } from './editor-texts.ts'
import { FileEditor, useSettled } from './file-editor.tsx'
import { DroppedText } from './kept-text.tsx'
import { useText } from './texts.ts'

const STARTER = `name: my-task
goal: What should be true at the end
questions:
  - What is still open?
# The plan: each step runs a workflow, or waits for you.
# steps:
#   - { id: build, workflow: build }
#   - { id: review, gate: { prompt: Ship it?, evidence: "\${{ steps.build }}" } }
#   - { id: ship, workflow: ship }
`

interface Version {
  revision: number
  text: string
}

/** What the person has typed, with the revision that they began from. */
interface Edit {
  text: string
  base: Version
}

interface TaskFormProps {
  workspace: string
  /** These three are set when a task is revised, and not for a new one. */
  name?: string
  start?: Version
  latest?: Version
  onSaved(saved: Answer<'task/draft'>): void
}

const NEW_TASK: Version = { revision: 0, text: STARTER }

export function TaskForm({ workspace, name, start = NEW_TASK, latest = start, onSaved }: TaskFormProps): ReactNode {
  const t = useText()
  const te = useEditorText()
  const key = JSON.stringify([workspace, name])
  const [edit, setEdit] = useUnsaved<Edit>(`crystra.task-edit.${key}`)
  const [dropped, setDropped] = useUnsaved<Edit>(`crystra.task-dropped.${key}`)
  const { text, base } = edit ?? { text: start.text, base: { revision: start.revision, text: start.text } }
  const action = useAction([text, base.revision])
  const check = useQuery(channel, 'task/check', { workspace, text: useSettled(text) }, key)
  const [spot, setSpot] = useState<Spot>()

  async function save(): Promise<void> {
    const revises = name === undefined ? undefined : { name, revision: base.revision }
    const saved = await channel.call('task/draft', { workspace, text, revises })
    setEdit(undefined)
    setDropped(undefined)
    onSaved(saved)
  }
  return (
    <>
      <FileEditor
        label={t('Task')}
        path="task"
        kind="task"
        value={text}
        isReadOnly={action.isBusy}
        onChange={(next) => setEdit({ text: next, base })}
        check={check}
        whenValid={te('The task is valid')}
        spot={spot}
        paths={['task']}
        onGo={setSpot}
      />
      {action.failure}
      {base.revision !== latest.revision && (
        <Section title={t('Changed elsewhere since you began')}>
          <Diff before={base.text} after={latest.text} />
          <Row>
            <Button
              size="sm"
              variant="outline"
              onClick={() => setEdit({ text: mergeTexts(text, base.text, latest.text), base: latest })}
            >
              {t('Merge it into my text')}
            </Button>
            <Button size="sm" variant="outline" onClick={() => setEdit({ text, base: latest })}>
              {t('Leave that change out')}
            </Button>
          </Row>
        </Section>
      )}
      {dropped && !edit && (
        <DroppedText
          onBringBack={() => {
            setEdit(dropped)
            setDropped(undefined)
          }}
        />
      )}
      <Row>
        <Button variant="primary" disabled={action.isBusy} onClick={() => action.run(save)}>
          {t('Save a draft')}
        </Button>
        {edit && (
          <Button
            variant="outline"
            disabled={action.isBusy}
            onClick={() => {
              setDropped(edit)
              setEdit(undefined)
            }}
          >
            {t('Drop my changes')}
          </Button>
        )}
      </Row>
    </>
  )
}
