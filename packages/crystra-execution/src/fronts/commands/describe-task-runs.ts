import { showTime } from '@crystra/host-kit/clock'
import { indent, printable } from '@crystra/host-kit/text'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { planOf } from '@crystra/workflow/language/plan'
import { describeAnswer, givenTo } from '../../authoring/tasks/given.ts'
import { isUnfinished, runsOfTask, type TaskRun } from '../../authoring/tasks/task-runs.ts'
import type { TaskRevision } from '../../authoring/tasks/tasks.ts'
import { statusOfStep, waitsOfWave } from '../../authoring/tasks/waits.ts'
import { frozenManifest } from '../../runs/history.ts'
import type { Front } from './front.ts'

/** What Studio's Waves and Gates say of a run: its inputs, each answer, and how each Wave stands. */
function detailsOf({ crystra }: Front, { record }: TaskRun): string[] {
  if (!record) return []
  const report = crystra.report(record)
  const { inputs, answers } = givenTo(crystra, record)
  const plan = planOf(workflowIn(frozenManifest(crystra, record.digest).bundle))
  const waves = [...plan.steps, ...plan.finally].filter(({ kind }) => kind === 'workflow')
  return [
    ...inputs.map(({ label, value }) => `Input ${label}: ${value}`),
    ...waves.map((wave) =>
      [`Wave ${wave.id}: ${statusOfStep(report, wave.id)}.`, ...waitsOfWave(plan, wave, report)].join(' '),
    ),
    ...(report.waitingFor ?? []).flatMap((wait) =>
      wait.kind === 'gate' ? `Gate ${wait.step}: waiting · ${wait.prompt}` : [],
    ),
    ...answers.map((answer) => `Gate ${answer.step}: ${describeAnswer({ ...answer, at: showTime(answer.at) })}`),
  ].map((line) => indent(printable(line)))
}

/** Lists every run of a task, this revision's first. Its latest run and each unfinished one are told in full. */
export function describeTaskRuns(front: Front, task: TaskRevision) {
  const all = runsOfTask(front.crystra, front.catalog.workspace, task.name)
  const own = all.filter(({ revision }) => revision === task.revision)
  const others = all.filter(({ revision }) => revision !== task.revision)
  const dataOf = ({ id, status, record }: TaskRun) => ({ id, status, ...(!record && { pruned: true }) })
  const lines = [...own, ...others].flatMap((run) => [
    `${run.id} ${run.status}${run.record ? '' : ' (pruned)'}${own.includes(run) ? '' : ` (revision ${run.revision})`}`,
    ...(run === own[0] || isUnfinished(run) ? detailsOf(front, run) : []),
  ])
  return { runs: own.map(dataOf), otherRuns: others.map((run) => ({ ...dataOf(run), revision: run.revision })), lines }
}
