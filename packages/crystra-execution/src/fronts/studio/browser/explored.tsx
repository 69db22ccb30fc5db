import {
  Badge,
  Channel,
  type Column,
  formatTime,
  HostText,
  Muted,
  Notice,
  Section,
  Table,
  useLease,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { ExplorationApi } from '../host/exploration.ts'
import type { Go } from './route.ts'
import { useText } from './texts.ts'

export const exploration = new Channel<ExplorationApi>('crystra-exploration')

interface Listed {
  selection: { taskId: string } | { definitionId: string }
  summary: string
  isRefused: boolean
}

/** Shows nothing while exploration is off. */
export function ExploredList({ view, go }: { view: 'tasks' | 'workflows'; go: Go }): ReactNode {
  const t = useText()
  const { value, error } = useLease(exploration, view === 'tasks' ? 'catalog/read' : 'workflow/catalog/read', {})
  const entries: Listed[] = value?.entries ?? []
  const columns: Column<Listed>[] = [
    {
      title: t(view === 'tasks' ? 'Task' : 'Workflow'),
      cell: ({ selection }) => <strong>{'taskId' in selection ? selection.taskId : selection.definitionId}</strong>,
    },
    {
      title: t('Summary'),
      width: 'minmax(120px, 4fr)',
      cell: ({ summary, isRefused }) => (isRefused ? <Badge tone="danger">{summary}</Badge> : <Muted>{summary}</Muted>),
    },
  ]
  if (error === undefined && entries.length === 0) return null
  return (
    <Section title={t('For review only')}>
      {error === undefined ? (
        <Table
          label={t('For review only')}
          columns={columns}
          items={entries}
          onOpen={({ selection }) => go({ view, explored: JSON.stringify(selection) })}
        />
      ) : (
        <Notice tone="danger">
          <HostText>{error}</HostText>
        </Notice>
      )}
    </Section>
  )
}

export function Provenance({ of }: { of: { provenance: string; expiresAt: string } | undefined }): ReactNode {
  const t = useText()
  return (
    of && (
      <Badge tone="primary">
        {t(of.provenance === 'fixture' ? 'Made-up example, until {time}' : 'For review only, until {time}', {
          time: formatTime(of.expiresAt),
        })}
      </Badge>
    )
  )
}

/** The host checks its shape. */
export function selectionIn<Selection>(text: string): Selection {
  try {
    return Object(JSON.parse(text)) as Selection
  } catch {
    return {} as Selection
  }
}
