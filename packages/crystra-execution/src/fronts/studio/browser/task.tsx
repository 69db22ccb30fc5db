import { Button, Loaded, Muted, Row, Select, Spacer, Split, useQuery } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { type Answer, channel } from './channel.ts'
import { graphText } from './graph-texts.ts'
import { Heading } from './heading.tsx'
import { Question } from './question.tsx'
import type { Go } from './route.ts'
import { Trace } from './run.tsx'
import { Sources } from './sources.tsx'
import { StepGraph } from './step-graph.tsx'
import { Step } from './step.tsx'
import { Brief, Delivery, Gates, PlanTerms, Shown, Waves } from './surfaces.tsx'
import { Controls, type TaskPlace } from './task-controls.tsx'
import { TaskForm } from './task-form.tsx'
import { TaskStatuses } from './task-runs.tsx'
import { type TaskTab, TaskTabs } from './task-tabs.tsx'
import { useText } from './texts.ts'
import { useVisit } from './visits.ts'

const waveOf = (step: string): string | undefined => step.split(/[.[@]/, 1)[0]

function Revision({
  run,
  tab,
  onTab,
  ...place
}: TaskPlace & { run?: Answer<'run'>; tab: TaskTab; onTab(tab: TaskTab): void }): ReactNode {
  const t = useText()
  const [step, setStep] = useState<string>()
  const { surfaces, plan } = place.task
  const views = {
    brief: <Shown surface={surfaces.grilling}>{(value) => <Brief value={value} />}</Shown>,
    plan: (
      <Shown surface={surfaces.plan}>
        {(value) => (
          <>
            <PlanTerms value={value} />
            <Sources parts={plan?.parts ?? []} />
          </>
        )}
      </Shown>
    ),
    graph: (
      <Shown surface={surfaces.plan}>
        {() =>
          plan && (
            <StepGraph
              diagram={plan.diagram}
              statuses={run && new Map(run.statuses)}
              more={({ kind }) => (
                <Row>
                  <Button size="sm" variant="outline" onClick={() => onTab(kind === 'gate' ? 'gates' : 'waves')}>
                    {graphText(kind === 'gate' ? 'Show the gates' : 'Show the Waves')}
                  </Button>
                </Row>
              )}
            />
          )
        }
      </Shown>
    ),
    waves: (
      <Shown surface={surfaces.execution}>
        {(value) => (
          <Waves
            value={value}
            more={({ id, status }) =>
              run &&
              status !== 'pending' && (
                <>
                  {run.questions
                    .filter((each) => each.kind === 'approval' && waveOf(each.step) === id)
                    .map((each) => (
                      <Question key={each.slot} question={each} />
                    ))}
                  <Trace spans={run.spans.filter((span) => waveOf(span.id) === id)} current={step} onOpen={setStep} />
                </>
              )
            }
          />
        )}
      </Shown>
    ),
    gates: (
      <Shown surface={surfaces.gate}>
        {(value) => (
          <Gates
            value={value}
            open={(id) =>
              run?.questions
                .filter((each) => each.step === id)
                .map((each) => <Question key={each.slot} question={each} />)[0]
            }
          />
        )}
      </Shown>
    ),
    delivery: <Shown surface={surfaces.delivery}>{(value) => <Delivery value={value} />}</Shown>,
  }
  return (
    <Split
      label={t('Details')}
      side={
        step && run ? (
          <Step run={run.id} step={step} onClose={() => setStep(undefined)} />
        ) : (
          <Controls {...place} doubts={run?.questions.filter(({ kind }) => kind === 'doubt') ?? []} />
        )
      }
    >
      <TaskTabs
        current={tab}
        onChange={onTab}
        views={views}
        waiting={run?.questions.filter(({ kind }) => kind === 'gate').length}
      />
    </Split>
  )
}

function WithRun({ id, children }: { id: string; children(run: Answer<'run'> | undefined): ReactNode }): ReactNode {
  return children(useQuery(channel, 'run', { run: id }).value)
}

export function Task({ workspace, name, go }: { workspace: string; name: string; go: Go }): ReactNode {
  const t = useText()
  const [chosen, choose] = useVisit<{ revision?: number; run?: string }>(`task run ${workspace} ${name}`, {})
  const [firstSeen, setFirstSeen] = useState<number>()
  const revision = chosen.revision ?? firstSeen
  const [tab, setTab] = useVisit<TaskTab>(`task tab ${name}`, 'brief')
  const [isRevising, setIsRevising] = useState(false)
  const query = useQuery(channel, 'task', { workspace, name, revision, run: chosen.run }, name)
  const shown = query.value
  // Pinned once seen, so that an agent's new draft never slides under the confirm button.
  if (shown && revision === undefined) setFirstSeen(shown.revision)
  return (
    <>
      <Heading title={name} onBack={() => go({ view: 'tasks' })}>
        {shown && (
          <>
            <TaskStatuses statuses={shown.statuses} />
            <Spacer />
            {shown.revision !== shown.revisions[0] && <Muted>{t('There is a newer revision.')}</Muted>}
            <Select
              label={t('Revision')}
              value={String(shown.revision)}
              onChange={(next) => choose({ revision: Number(next) })}
              options={shown.revisions.map((each) => [String(each), `${t('Revision')} ${each}`])}
            />
            <Button size="sm" variant="outline" onClick={() => setIsRevising(!isRevising)}>
              {t(isRevising ? 'Back to the task' : 'Revise')}
            </Button>
          </>
        )}
      </Heading>
      <Loaded query={query}>
        {(task) => {
          if (isRevising)
            return (
              <TaskForm
                workspace={workspace}
                name={name}
                start={task}
                latest={{ revision: task.revisions[0] ?? task.revision, text: task.latestText }}
                onSaved={(saved) => (
                  setIsRevising(false),
                  saved.name === name ? choose({ revision: saved.revision }) : go({ view: 'tasks', id: saved.name })
                )}
              />
            )
          const view = (run?: Answer<'run'>): ReactNode => (
            <Revision
              key={task.revision}
              {...{ workspace, task, go, run, tab }}
              onTab={setTab}
              onChoose={(next) => choose({ revision: next.revision, run: next.id })}
            />
          )
          return task.run && !task.run.isPruned ? <WithRun id={task.run.id}>{view}</WithRun> : view()
        }}
      </Loaded>
    </>
  )
}
