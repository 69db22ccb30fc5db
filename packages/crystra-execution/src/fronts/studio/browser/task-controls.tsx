import {
  Button,
  Facts,
  Form,
  formatTime,
  HostText,
  IconPlayOutline16,
  Muted,
  Row,
  SchemaFields,
  useKept,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { useAskFirst } from './ask-first.tsx'
import { type Answer, channel } from './channel.ts'
import { ofRunningBeside } from './consequences.ts'
import { Discussion } from './discussion.tsx'
import { Question } from './question.tsx'
import type { Go } from './route.ts'
import { useRunText } from './run-texts.ts'
import { STATUSES } from './status.tsx'
import { type RunChoice, TaskRuns } from './task-runs.tsx'
import { useText } from './texts.ts'

export interface TaskPlace {
  workspace: string
  task: Answer<'task'>
  go: Go
  /** Turns the page to one of the task's runs. */
  onChoose(run: RunChoice): void
}

/** Confirms the revision, or starts a run of it. Beside an unfinished run, it asks first. */
function StartForm({ workspace, task, go, onChoose, isInDoubt }: TaskPlace & { isInDoubt: boolean }): ReactNode {
  const { name, revision, plan, confirmedAt, run, runs } = task
  const [t, say] = [useText(), useRunText()]
  const [typed, setInputs] = useKept<Record<string, string>>(`task inputs ${workspace} ${name}`, {})
  // Another revision may have other inputs.
  const inputs = Object.fromEntries(Object.entries(typed).filter(([key]) => Object.hasOwn(plan?.inputs ?? {}, key)))
  const exact = { workspace, name, revision }
  const unfinished = runs.filter(({ isUnfinished }) => isUnfinished)
  const beside = unfinished.map(({ id }) => id)
  // A failure or a question is about the task as it stood, so it goes when the task moves on, here or elsewhere.
  const action = useAskFirst(JSON.stringify([confirmedAt, runs.map(({ id, status }) => [id, status]), inputs]))

  const start = async (): Promise<void> =>
    onChoose({ revision, id: await channel.call('task/run', { ...exact, inputs, beside }) })
  function submit(): void {
    const named = unfinished.map(({ id, status }) => `${id} (${t(STATUSES[status][0])})`)
    if (!confirmedAt) action.run(() => channel.call('task/confirm', exact))
    else if (named.length > 0) action.ask(() => ofRunningBeside(say, named, start))
    else action.run(start)
  }
  if (!plan) return <Muted>{t('Revise it with "steps" to give it a plan.')}</Muted>
  return (
    <Form onSubmit={submit}>
      {confirmedAt && <SchemaFields schemas={plan.inputs} values={inputs} onChange={setInputs} />}
      <Row>
        <Button
          key={confirmedAt}
          type="submit"
          variant={run ? 'outline' : 'primary'}
          icon={confirmedAt && <IconPlayOutline16 />}
          disabled={action.isBusy || isInDoubt}
        >
          {confirmedAt ? t(run ? 'Run again' : 'Run') : t('Confirm revision {revision}', { revision })}
        </Button>
        {run && !run.isPruned && (
          <Button variant="outline" onClick={() => go({ view: 'runs', id: run.id })}>
            {t('Open the run')}
          </Button>
        )}
      </Row>
      {action.panel}
    </Form>
  )
}

/** The side of a task's page: who drafted and confirmed it, what a person can do next, and its runs. */
export function Controls({ doubts, ...place }: TaskPlace & { doubts: Answer<'inbox'> }): ReactNode {
  const { workspace, task, onChoose } = place
  const { name, revision, confirmedAt } = task
  const t = useText()
  return (
    <>
      <Facts
        items={[
          [t('Goal revision'), task.goalRevision],
          [t('Plan revision'), task.planRevision],
          [
            t('Drafted'),
            <>
              <HostText>{task.draftedBy}</HostText> · {formatTime(task.draftedAt)}
            </>,
          ],
          [t('Confirmed'), confirmedAt ? `${task.confirmedBy} · ${formatTime(confirmedAt)}` : t('Not yet')],
        ]}
      />
      {doubts.map((each) => (
        <Question key={each.slot} question={each} />
      ))}
      <StartForm {...place} isInDoubt={doubts.length > 0} />
      <TaskRuns task={task} onChoose={onChoose} />
      <Discussion
        subject={JSON.stringify(['task', workspace, name])}
        session={task.session}
        reference={`crystra_task ${JSON.stringify({ name, revision })}`}
        bindable={{ workspace, name, kind: 'task' }}
      />
    </>
  )
}
