import { Button, Editor, Row, useAction, useStored } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { type Answer, channel } from './channel.ts'
import { useText } from './texts.ts'

export const STARTER = `name: my-task
goal: What should be true at the end
questions:
  - What is still open?
# The plan: each step runs a workflow, or waits for you.
# steps:
#   - { id: build, workflow: build }
#   - { id: review, gate: { prompt: Ship it?, evidence: "\${{ steps.build }}" } }
#   - { id: ship, workflow: ship }
`

export function TaskForm({
  workspace,
  subject,
  start,
  onSaved,
}: {
  workspace: string
  subject: string
  start: string
  onSaved(saved: Answer<'task/draft'>): void
}): ReactNode {
  const t = useText()
  const action = useAction()
  const [text = start, setText] = useStored<string>(sessionStorage, `crystra.task.${workspace}.${subject}`)
  async function save(): Promise<void> {
    const saved = await channel.call('task/draft', { workspace, text })
    setText(undefined)
    onSaved(saved)
  }
  return (
    <>
      <Editor label={t('Task')} value={text} onChange={setText} />
      {action.failure}
      <Row>
        <Button variant="primary" disabled={action.isBusy} onClick={() => action.run(save)}>
          {t('Save a draft')}
        </Button>
        {text !== start && (
          <Button variant="outline" onClick={() => setText(undefined)}>
            {t('Drop my changes')}
          </Button>
        )}
      </Row>
    </>
  )
}
