import { Button, formatTime, Mono, Muted, Row, Section, Spacer } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import type { Answer } from './channel.ts'
import { StatusBadge } from './status.tsx'
import { useTaskText } from './task-texts.ts'

export type RunChoice = Pick<Answer<'task'>['runs'][number], 'id' | 'revision'>

const SHOWN_AT_FIRST = 5

export const TaskStatuses = ({ statuses }: { statuses: string[] }): ReactNode =>
  statuses.map((status) => <StatusBadge key={status} status={status} />)

/** Every run of the task, of any revision. An unfinished one is listed however old it is. */
export function TaskRuns({ task, onChoose }: { task: Answer<'task'>; onChoose(run: RunChoice): void }): ReactNode {
  const t = useTaskText()
  const [showsAll, setShowsAll] = useState(false)
  const { runs, run: current } = task
  const listed = runs.filter((run, at) => showsAll || at < SHOWN_AT_FIRST || run.isUnfinished || run.id === current?.id)
  if (runs.length === 0) return null
  return (
    <Section title={t('Runs of this task')}>
      {listed.map((run) => (
        <div key={run.id} role="group" aria-label={run.id}>
          <Row>
            <StatusBadge status={run.status} />
            <Mono>{run.id}</Mono>
            <Spacer />
            {run.id === current?.id ? (
              <Muted>{t('Shown here')}</Muted>
            ) : (
              <Button
                size="sm"
                variant="outline"
                aria-label={t('Show {run}', { run: run.id })}
                onClick={() => onChoose(run)}
              >
                {t('Show')}
              </Button>
            )}
          </Row>
          <small>
            {t('Revision {revision} · {time}', { revision: run.revision, time: formatTime(run.startedAt) })}
            {run.isPruned && ` · ${t('Pruned')}`}
          </small>
        </div>
      ))}
      {listed.length < runs.length && (
        <Row>
          <Button size="sm" variant="outline" onClick={() => setShowsAll(true)}>
            {t('Show all {count} runs', { count: runs.length })}
          </Button>
        </Row>
      )}
    </Section>
  )
}
