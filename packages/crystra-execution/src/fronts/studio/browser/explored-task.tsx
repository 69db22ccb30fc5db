import { Drawing, Empty, Loaded, Markdown, Muted, Split, useLease } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import type { TaskProjection, TaskSelection } from '../../../authoring/exploration/shapes.ts'
import { Discussion } from './discussion.tsx'
import { exploration, Provenance } from './explored.tsx'
import { Heading } from './heading.tsx'
import { MapGraph, mapInside } from './map-graph.tsx'
import type { Go } from './route.ts'
import { StatusBadge } from './status.tsx'
import { anchorOf, Brief, Delivery, Gates, PlanTerms, Shown, Waves } from './surfaces.tsx'
import { type TaskTab, TaskTabs } from './task-tabs.tsx'
import { useText } from './texts.ts'

function Views({
  projection: { surfaces, assets = {} },
  tab,
  onTab,
}: {
  projection: TaskProjection
  tab: TaskTab
  onTab(tab: TaskTab): void
}): ReactNode {
  const t = useText()
  const { plan, execution, gateContexts } = assets
  const choices = new Map(
    execution?.selections.map(({ nodeId, waveId }) => [
      nodeId,
      () => document.getElementById(anchorOf(waveId))?.focus(),
    ]),
  )
  function diagramOf(wave: { id: string }): ReactNode {
    const map = plan?.map && mapInside(plan.map, wave.id)
    if (map) return <MapGraph map={map} />
    const root = execution?.waves.find(({ id }) => id === wave.id)?.diagram
    return root ? (
      <Drawing label={wave.id} root={root} />
    ) : (
      <Muted>
        {t('Graph')}: {t('Unavailable')}
      </Muted>
    )
  }
  const views = {
    brief: <Shown surface={surfaces.grilling}>{(value) => <Brief value={value} />}</Shown>,
    plan: (
      <Shown surface={surfaces.plan}>
        {(value) => (
          <>
            <PlanTerms value={value} />
            {plan && <Markdown label={t('Plan')} text={plan.documentMarkdown} />}
          </>
        )}
      </Shown>
    ),
    graph: plan?.map ? (
      <MapGraph map={plan.map} />
    ) : plan ? (
      <>
        <Drawing label={t('Graph')} root={plan.dag} />
        <Drawing label={t('Summary')} root={plan.summary} />
      </>
    ) : (
      <Empty title={t('Unavailable')} />
    ),
    waves: (
      <Shown surface={surfaces.execution}>
        {(value) => (
          <>
            {execution && <Drawing label={t('Waves')} root={execution.plan} choices={choices} />}
            <Waves value={value} more={diagramOf} />
          </>
        )}
      </Shown>
    ),
    gates: <Shown surface={surfaces.gate}>{(value) => <Gates value={value} contexts={gateContexts} />}</Shown>,
    delivery: <Shown surface={surfaces.delivery}>{(value) => <Delivery value={value} />}</Shown>,
  }
  return <TaskTabs current={tab} onChange={onTab} views={views} />
}

export function ExploredTask({ selection, go }: { selection: TaskSelection; go: Go }): ReactNode {
  const t = useText()
  const [tab, setTab] = useState<TaskTab>('brief')
  const query = useLease(exploration, 'projection/read', selection)
  const delivery = query.value?.projection.surfaces.delivery
  const subject = JSON.stringify(selection)
  return (
    <>
      <Heading title={String(selection.taskId)} onBack={() => go({ view: 'tasks' })}>
        {delivery?.state === 'available' && (
          <StatusBadge status={delivery.value.readiness.title} tone={delivery.value.readiness.tone} />
        )}
        <Provenance of={query.value?.projection} />
      </Heading>
      <Loaded query={query}>
        {({ projection, session }) => (
          <Split
            label={t('Session')}
            side={session && <Discussion subject={subject} session={session} reference={subject} />}
          >
            <Views projection={projection} tab={tab} onTab={setTab} />
          </Split>
        )}
      </Loaded>
    </>
  )
}
