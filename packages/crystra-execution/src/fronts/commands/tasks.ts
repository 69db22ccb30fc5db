import { resolve } from 'node:path'
import { UsageError } from '@crystra/host-kit/errors'
import { table } from '@crystra/host-kit/text'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { isUnfinished, latestRunOf, runsOfTask } from '../../authoring/tasks/task-runs.ts'
import {
  confirmTask,
  draftTask,
  jobOfTask,
  listTasks,
  requirePlan,
  requireTask,
  type TaskRevision,
  THE_AGENT,
} from '../../authoring/tasks/tasks.ts'
import { readYamlText } from '../../runs/catalog/files.ts'
import { personName } from '../../runs/driver/decisions.ts'
import { frozenManifest } from '../../runs/history.ts'
import { describeManifest } from './adopt.ts'
import { agreeToRunBeside, BESIDE_FLAG } from './beside.ts'
import { oneLine } from './format.ts'
import type { Front } from './front.ts'
import { NO_HOST_FLAG } from './no-host.ts'
import { performJob } from './running.ts'
import { EXIT, INPUT_FLAG, type Options, parseInputs, QUIET_FLAG, type Verb, withPositionalInputs } from './verb.ts'

const REVISION_FLAG = { '--revision <number>': 'that exact revision (default: the latest)' }

const stateOf = ({ confirmedAt }: TaskRevision): string => (confirmedAt ? 'confirmed' : 'draft')

const headOf = (task: TaskRevision): string =>
  `${task.name}, revision ${task.revision} (goal ${task.goalRevision}, plan ${task.planRevision ?? 'none'}): ${stateOf(task)}`

function chosenRevision({ crystra, catalog }: Front, name: string, { revision }: Options): TaskRevision {
  if (revision !== undefined && !/^\d+$/.test(revision))
    throw new UsageError(`--revision takes a whole number, not "${revision}".`)
  return requireTask(crystra, catalog.workspace, name, revision === undefined ? undefined : Number(revision))
}

/** Shows all that a person agrees to by confirming the task. */
function describeTask({ crystra }: Front, { text, digest }: TaskRevision): string {
  if (digest === null) return text.trimEnd()
  return `${text.trimEnd()}\n\n# It runs these, as they were when it was drafted:\n${describeManifest(frozenManifest(crystra, digest))}`
}

const draft: Verb = {
  usage: 'task draft <file>',
  summary: 'Save a goal and its plan as a new revision. Nothing runs',
  run({ crystra, catalog, cwd, program, isAgent }, file) {
    let remark: string | undefined
    const text = readYamlText(resolve(cwd, file), file)
    const by = isAgent ? THE_AGENT : personName()
    const task = draftTask(crystra, catalog, text, file, by, ({ name, revision, goal, draftedBy }) => {
      remark =
        `It revises the task "${name}", whose revision ${revision} was drafted by ${draftedBy}: ${oneLine(goal.goal)}\n` +
        `That is kept, with its runs: ${program} task show ${name} --revision ${revision}`
    })
    const next =
      task.digest && !task.confirmedAt ? `\nNext: ${program} task confirm ${task.name} --revision ${task.revision}` : ''
    return { data: task, text: headOf(task) + next, remark }
  },
}

const list: Verb = {
  usage: 'task list',
  summary: "List this workspace's tasks",
  run({ crystra, catalog, program }) {
    const tasks = listTasks(crystra, catalog.workspace).map((task) => {
      const runs = runsOfTask(crystra, catalog.workspace, task.name)
      const unfinishedRuns = runs.filter(isUnfinished).map(({ id, revision, status }) => ({ id, revision, status }))
      return { ...task, lastRun: latestRunOf(runs, task)?.status ?? null, unfinishedRuns }
    })
    const hasUnfinished = tasks.some(({ unfinishedRuns }) => unfinishedRuns.length > 0)
    const rows = tasks.map((task) => [
      task.name,
      String(task.revision),
      stateOf(task),
      task.lastRun ?? '-',
      ...(hasUnfinished ? [task.unfinishedRuns.map(({ id, status }) => `${id} ${status}`).join(', ') || '-'] : []),
      oneLine(task.goal.goal),
    ])
    return {
      data: tasks,
      text:
        rows.length > 0
          ? table([
              ['TASK', 'REVISION', 'STATE', 'LAST RUN', ...(hasUnfinished ? ['UNFINISHED'] : []), 'GOAL'],
              ...rows,
            ])
          : `No tasks yet. Draft one with: ${program} task draft FILE`,
    }
  },
}

const show: Verb = {
  usage: 'task show <name>',
  summary: "Show a revision, and the task's runs",
  flags: REVISION_FLAG,
  async run(front, name, options) {
    const task = chosenRevision(front, name, options)
    const { describeTaskRuns } = await import('./describe-task-runs.ts')
    const { runs, otherRuns, lines } = describeTaskRuns(front, task)
    const head = headOf(task) + (runs[0] ? `, last run ${runs[0].status}` : '')
    return { data: { ...task, runs, otherRuns }, text: [head, ...lines, '', describeTask(front, task)].join('\n') }
  },
}

const confirm: Verb = {
  usage: 'task confirm <name>',
  summary: 'Agree to a revision, so that it can be run',
  flags: { ...REVISION_FLAG, '-y, --yes': 'do not ask' },
  needsPerson: () => true,
  async run(front, name, options) {
    const { crystra, catalog, program } = front
    const task = chosenRevision(front, name, options)
    requirePlan(task)
    const detail = describeTask(front, task)
    const isAgreed = options.yes ?? (await front.confirm(`Confirm revision ${task.revision} of ${name}?`, detail))
    if (isAgreed === undefined)
      throw new UsageError(
        `Nobody confirmed it. Read it, then: ${program} task confirm ${name} --revision ${task.revision} --yes`,
      )
    if (!isAgreed) return { data: task, text: '', remark: 'Not confirmed.', code: EXIT.failed }
    const confirmed = confirmTask(crystra, catalog.workspace, task)
    return {
      data: confirmed,
      text: `${headOf(confirmed)}\nNext: ${program} task run ${name} --revision ${task.revision}`,
    }
  },
}

const run: Verb = {
  usage: 'task run <name> [inputs...]',
  summary: 'Run a confirmed revision',
  flags: {
    ...REVISION_FLAG,
    ...INPUT_FLAG,
    ...BESIDE_FLAG,
    '--profile <name>': 'the DSH profile',
    ...NO_HOST_FLAG,
    ...QUIET_FLAG,
  },
  needsPerson: () => true,
  async run(front, name, options, values) {
    const { workspace } = front.catalog
    const task = chosenRevision(front, name, options)
    const { bundle } = frozenManifest(front.crystra, requirePlan(task))
    const given = withPositionalInputs(workflowIn(bundle), parseInputs(options.input), values)
    const job = jobOfTask(front.crystra, workspace, task, given)
    await agreeToRunBeside(front, job, options)
    return performJob(front, job, options)
  },
}

export const taskVerbs = [draft, list, show, confirm, run]
