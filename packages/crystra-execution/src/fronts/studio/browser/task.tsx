import {
  Button,
  Facts,
  Form,
  formatTime,
  IconPlayOutline16,
  Loaded,
  Muted,
  Row,
  SchemaFields,
  Select,
  Spacer,
  Split,
  useAction,
  useQuery,
} from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { type Answer, channel } from './channel.ts'
import { Discussion } from './discussion.tsx'
import { graphText } from './graph-texts.ts'
import { Heading } from './heading.tsx'
import { Question } from './question.tsx'
import type { Go } from './route.ts'
import { Trace } from './run.tsx'
import { Sources } from './sources.tsx'
import { StatusBadge } from './status.tsx'
import { StepGraph } from './step-graph.tsx'
import { Step } from './step.tsx'
import { Brief, Delivery, Gates, PlanTerms, Shown, Waves } from './surfaces.tsx'
import { TaskForm } from './task-form.tsx'
import { type TaskTab, TaskTabs } from './task-tabs.tsx'
import { useText } from './texts.ts'

interface Place {
  workspace: string
  task: Answer<'task'>
  go: Go
}

function Controls({ workspace, task, go, doubts }: Place & { doubts: Answer<'inbox'> }): ReactNode {
  const { name, revision, plan, confirmedAt, run, lastRun } = task
  const t = useText()
  const action = useAction()
  const [inputs, setInputs] = useState<Record<string, string>>({})
  const exact = { workspace, name, revision }
  return (
    <>
      <Facts
        items={[
          [t('Goal revision'), task.goalRevision],
          [t('Plan revision'), task.planRevision],
          [t('Drafted'), `${task.draftedBy} · ${formatTime(task.draftedAt)}`],
          [t('Confirmed'), confirmedAt ? `${task.confirmedBy} · ${formatTime(confirmedAt)}` : t('Not yet')],
          ...(lastRun
            ? [
                [
                  t('Last run'),
                  <>
                    <StatusBadge status={lastRun.status} /> · {formatTime(lastRun.startedAt)}
                  </>,
                ] as [string, ReactNode],
              ]
            : []),
        ]}
      />
      {doubts.map((each) => (
        <Question key={each.slot} question={each} />
      ))}
      {!plan && <Muted>{t('Revise it with "steps" to give it a plan.')}</Muted>}
      {plan && (
        <Form
          onSubmit={() =>
            action.run(() =>
              confirmedAt ? channel.call('task/run', { ...exact, inputs }) : channel.call('task/confirm', exact),
            )
          }
        >
          {confirmedAt && <SchemaFields schemas={plan.inputs} values={inputs} onChange={setInputs} />}
          {action.failure}
          <Row>
            <Button
              key={confirmedAt}
              type="submit"
              variant={lastRun ? 'outline' : 'primary'}
              icon={confirmedAt && <IconPlayOutline16 />}
              disabled={action.isBusy || doubts.length > 0}
            >
              {confirmedAt ? t(lastRun ? 'Run again' : 'Run') : t('Confirm revision {revision}', { revision })}
            </Button>
            {run && (
              <Button variant="outline" onClick={() => go({ view: 'runs', id: run })}>
                {t('Open the run')}
              </Button>
            )}
          </Row>
        </Form>
      )}
      <Discussion
        subject={JSON.stringify(['task', workspace, name])}
        session={task.session}
        reference={`crystra_task ${JSON.stringify({ name, revision })}`}
        bindable={{ workspace, name, kind: 'task' }}
      />
    </>
  )
}

function Revision({
  run,
  tab,
  onTab,
  ...place
}: Place & { run?: Answer<'run'>; tab: TaskTab; onTab(tab: TaskTab): void }): ReactNode {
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
            more={({ id }) =>
              run && (
                <Trace
                  spans={run.spans.filter((span) => span.id.split(/[.[]/, 1)[0] === id)}
                  current={step}
                  onOpen={setStep}
                />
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
  const [revision, setRevision] = useState<number>()
  const [tab, setTab] = useState<TaskTab>('brief')
  const [isRevising, setIsRevising] = useState(false)
  const query = useQuery(channel, 'task', { workspace, name, revision }, name)
  const shown = query.value
  // Pinned once seen, so that an agent's new draft never slides under the confirm button.
  if (shown && revision === undefined) setRevision(shown.revision)
  return (
    <>
      <Heading title={name} onBack={() => go({ view: 'tasks' })}>
        {shown && (
          <>
            <StatusBadge status={shown.confirmedAt ? 'confirmed' : 'draft'} />
            <Spacer />
            {shown.revision !== shown.revisions[0] && <Muted>{t('There is a newer revision.')}</Muted>}
            <Select
              label={t('Revision')}
              value={String(shown.revision)}
              onChange={(next) => setRevision(Number(next))}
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
                  saved.name === name ? setRevision(saved.revision) : go({ view: 'tasks', id: saved.name })
                )}
              />
            )
          const view = (run?: Answer<'run'>): ReactNode => (
            <Revision key={task.revision} {...{ workspace, task, go, run, tab }} onTab={setTab} />
          )
          return task.run ? <WithRun id={task.run}>{view}</WithRun> : view()
        }}
      </Loaded>
    </>
  )
}
