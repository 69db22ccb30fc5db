import { Button, type Column, Empty, Loaded, Muted, Row, Table, useQuery } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { type Answer, channel } from './channel.ts'
import type { Go } from './route.ts'
import { TaskForm } from './task-form.tsx'
import { TaskStatuses } from './task-runs.tsx'
import { useText } from './texts.ts'

export function Tasks({ workspace, go }: { workspace: string; go: Go }): ReactNode {
  const t = useText()
  const [isDrafting, setIsDrafting] = useState(false)
  const query = useQuery(channel, 'tasks', { workspace })
  const open = ({ name }: { name: string }): void => go({ view: 'tasks', id: name })
  const columns: Column<Answer<'tasks'>[number]>[] = [
    { title: t('Task'), cell: ({ name }) => <strong>{name}</strong> },
    { title: t('Goal'), width: 'minmax(120px, 3fr)', cell: ({ goal }) => <Muted>{goal}</Muted> },
    {
      title: t('Status'),
      width: 'minmax(170px, 1fr)',
      cell: ({ statuses }) => (
        <Row>
          <TaskStatuses statuses={statuses} />
        </Row>
      ),
    },
    { title: t('Revision'), width: '90px', isNumber: true, cell: ({ revision }) => revision },
  ]
  return (
    <>
      <Row>
        <Button variant="outline" onClick={() => setIsDrafting(!isDrafting)}>
          {t(isDrafting ? 'Back to the list' : 'New task')}
        </Button>
      </Row>
      {isDrafting ? (
        <TaskForm workspace={workspace} onSaved={open} />
      ) : (
        <Loaded query={query}>
          {(tasks) =>
            tasks.length > 0 ? (
              <Table label={t('Tasks')} columns={columns} items={tasks} onOpen={open} />
            ) : (
              <Empty title={t('No tasks here yet')}>
                {t('A task is a goal with a plan of workflows and gates. Draft one, or ask the agent to.')}
              </Empty>
            )
          }
        </Loaded>
      )}
    </>
  )
}
