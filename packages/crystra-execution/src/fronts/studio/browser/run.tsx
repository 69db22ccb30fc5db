import {
  Button,
  type Column,
  Empty,
  Facts,
  formatNumber,
  Loaded,
  Mono,
  Spacer,
  Split,
  Tabs,
  useQuery,
  Waterfall,
} from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { stepToOpen, withoutIndices } from '../../../runs/reports/items.ts'
import { isUnnamedGuard, labelOfStep, shownStatusOfRun } from '../../../runs/reports/shown-status.ts'
import type { TraceSpan } from '../../../runs/reports/timeline.ts'
import { type Answer, channel } from './channel.ts'
import { Heading } from './heading.tsx'
import type { Go } from './route.ts'
import { RunStep } from './run-step.tsx'
import { RunSummary } from './run-summary.tsx'
import { useRunText } from './run-texts.ts'
import { Sources } from './sources.tsx'
import { StatusBadge, STATUSES } from './status.tsx'
import { StepGraph } from './step-graph.tsx'
import { useText } from './texts.ts'
import { useVisit } from './visits.ts'

function Manifest({ run: { id, digest } }: { run: Answer<'run'> }): ReactNode {
  const t = useText()
  return (
    <>
      <Facts items={[[t('Frozen when the run began'), <Mono>{digest}</Mono>]]} />
      <Loaded query={useQuery(channel, 'manifest', { run: id })}>{(parts) => <Sources parts={parts} />}</Loaded>
    </>
  )
}

export function Trace({
  spans,
  current,
  onOpen,
}: {
  spans: TraceSpan[]
  current?: string
  onOpen(id: string): void
}): ReactNode {
  const t = useText()
  const columns: Column<TraceSpan>[] = [
    { title: t('Status'), width: '104px', cell: ({ status }) => t(STATUSES[status][0]) },
    { title: t('Attempts'), width: '84px', isNumber: true, cell: ({ attempts }) => attempts || '' },
    { title: t('Tokens'), width: '76px', isNumber: true, cell: ({ tokens }) => (tokens ? formatNumber(tokens) : '') },
  ]
  if (spans.length === 0) return <Empty title={t('No step has begun')}>{t('Each appears here as it starts.')}</Empty>
  return (
    <Waterfall
      label={t('Trace')}
      spans={spans.map((span) => ({
        ...span,
        name: isUnnamedGuard(span.id) ? (span.name ?? t('Check')) : labelOfStep(span),
      }))}
      columns={columns}
      toneOf={({ status }) => STATUSES[status][1]}
      current={current}
      onOpen={onOpen}
    />
  )
}

/** Studio has a page only for a workflow or a task that is named, and whose folder is one of DSH's workspaces. */
function SourceLink({
  run: { workspaceId: workspace, task, file, workflow },
  go,
}: {
  run: Answer<'run'>
  go: Go
}): ReactNode {
  const t = useRunText()
  if (workspace === undefined || file !== undefined) return null
  const open = (): void =>
    go(task ? { view: 'tasks', id: task.name, workspace } : { view: 'workflows', id: workflow, workspace })
  return (
    <Button size="sm" variant="outline" onClick={open}>
      {t(task ? 'Open the task' : 'Open the workflow')}
    </Button>
  )
}

export function Run({ id, go }: { id: string; go: Go }): ReactNode {
  const t = useText()
  const [tab, setTab] = useVisit<'graph' | 'trace' | 'manifest'>(`tab ${id}`, 'graph')
  const [step, setStep] = useState<string>()
  const query = useQuery(channel, 'run', { run: id })
  return (
    <>
      <Heading title={query.value?.workflow ?? id} onBack={() => go({ view: 'runs' })}>
        {query.value && <StatusBadge status={shownStatusOfRun(query.value)} />}
        <Spacer />
        {query.value && <SourceLink run={query.value} go={go} />}
      </Heading>
      <Loaded query={query}>
        {(run) => (
          <Split
            label={t('Details')}
            side={step ? <RunStep run={run} step={step} go={go} onOpen={setStep} /> : <RunSummary run={run} go={go} />}
          >
            <Tabs
              label={id}
              current={tab}
              onChange={setTab}
              tabs={[
                { id: 'graph', title: t('Graph') },
                { id: 'trace', title: t('Trace') },
                { id: 'manifest', title: t('Manifest') },
              ]}
            >
              {tab === 'graph' && (
                <StepGraph
                  diagram={run.diagram}
                  statuses={new Map(run.statuses)}
                  current={step && withoutIndices(step)}
                  onOpen={(node) => setStep(stepToOpen(run.spans, node, new Map(run.statuses).get(node)))}
                />
              )}
              {tab === 'trace' && <Trace spans={run.spans} current={step} onOpen={setStep} />}
              {tab === 'manifest' && <Manifest run={run} />}
            </Tabs>
          </Split>
        )}
      </Loaded>
    </>
  )
}
