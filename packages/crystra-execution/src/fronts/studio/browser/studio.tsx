import { Empty, Loaded, Offline, Select, Tabs, useQuery } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { Analysis } from './analysis.tsx'
import { channel } from './channel.ts'
import { Crystallize } from './crystallize.tsx'
import { ExploredTask } from './explored-task.tsx'
import { ExploredWorkflow } from './explored-workflow.tsx'
import { ExploredList, selectionIn } from './explored.tsx'
import { Inbox, useInboxCount } from './inbox.tsx'
import { StrayDrafts } from './kept-text.tsx'
import { OfferList } from './offers.tsx'
import { ReadyMadePreview } from './ready-made.tsx'
import { type Go, type Route, VIEWS } from './route.ts'
import { Run } from './run.tsx'
import { Runs } from './runs.tsx'
import { Task } from './task.tsx'
import { Tasks } from './tasks.tsx'
import { type Text, useText } from './texts.ts'
import { inPlace } from './visits.ts'
import { Workflow } from './workflow.tsx'
import { Workflows } from './workflows.tsx'

const TITLES: Record<Route['view'], Text> = {
  workflows: 'Workflows',
  tasks: 'Tasks',
  runs: 'Runs',
  inbox: 'Inbox',
  crystallize: 'Crystallize',
  analysis: 'Analysis',
}

interface StudioProps {
  route: Route
  onRoute: Go
  /** The folder of the session that is open. */
  cwd: string | undefined
}

export function Studio({ route, onRoute, cwd }: StudioProps): ReactNode {
  const t = useText()
  const { view, id, explored, readyMade } = route
  const workspaces = useQuery(channel, 'workspaces', {})
  const waiting = useInboxCount()
  const all = workspaces.value ?? []
  const workspace = route.workspace ?? (all.find(({ path }) => path === cwd) ?? all[0])?.id
  const go: Go = (next) => onRoute({ workspace, ...next })

  function body(): ReactNode {
    if (explored)
      return view === 'tasks' ? (
        <ExploredTask key={explored} selection={selectionIn(explored)} go={go} />
      ) : (
        <ExploredWorkflow key={explored} selection={selectionIn(explored)} go={go} />
      )
    if (view === 'inbox') return <Inbox go={go} />
    if (view === 'runs')
      return id === undefined ? <Runs workspace={workspace} go={go} /> : <Run key={id} id={id} go={go} />
    if (!workspace)
      return (
        <Empty title={t('No workspace yet')}>{t('Add a folder in the sidebar, and its workflows appear here.')}</Empty>
      )
    if (view === 'tasks')
      return id === undefined ? (
        <Tasks key={workspace} workspace={workspace} go={go} />
      ) : (
        <Task key={workspace + id} workspace={workspace} name={id} go={go} />
      )
    if (view === 'crystallize')
      return (
        <>
          <OfferList workspace={workspace} />
          <Crystallize workspace={workspace} />
        </>
      )
    if (view === 'analysis') return <Analysis workspace={workspace} name={id} go={go} />
    if (readyMade)
      return (
        <ReadyMadePreview
          workspace={workspace}
          name={readyMade}
          onBack={() => go({ view })}
          onAdopted={() => inPlace(() => go({ view, id: readyMade }))}
        />
      )
    return id === undefined ? (
      <Workflows workspace={workspace} go={go} />
    ) : (
      <Workflow key={workspace + id} workspace={workspace} name={id} go={go} />
    )
  }

  const isGlobal = explored || view === 'inbox' || (view === 'runs' && id !== undefined)
  return (
    <>
      <Offline channel={channel} />
      <Tabs
        label="Studio"
        tabs={VIEWS.map((each) => ({
          id: each,
          title: t(TITLES[each]),
          count: each === 'inbox' ? waiting : 0,
        }))}
        current={view}
        onChange={(next) => go({ view: next })}
        extra={
          workspace &&
          !isGlobal && (
            <Select
              label={t('Workspace')}
              value={workspace}
              options={all.map((each) => [each.id, each.title])}
              onChange={(next) => go({ view, workspace: next })}
            />
          )
        }
      >
        <Loaded query={workspaces}>{body}</Loaded>
        {view === 'workflows' && workspace && !explored && <StrayDrafts workspace={workspace} name={id} />}
        {(view === 'tasks' || view === 'workflows') && id === undefined && !explored && !readyMade && (
          <ExploredList view={view} go={go} />
        )}
      </Tabs>
    </>
  )
}
