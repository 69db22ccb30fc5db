import { existsSync } from 'node:fs'
import { UsageError } from '@crystra/host-kit/errors'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { describePutBack } from '../../runs/atomic/describe.ts'
import { isWorkflowName } from '../../runs/catalog/catalog.ts'
import { cancelRun, finishCancelWithoutHost, placeOfJob, resumeRun } from '../../runs/control.ts'
import { type Job, startJob } from '../../runs/driver/job.ts'
import { answerRun } from '../../runs/questions.ts'
import type { RunReport, RunStatus } from '../../runs/reports/report.ts'
import { describeChangeSince } from '../../runs/rerun.ts'
import { dryRun } from './dry-run.ts'
import { describeOutcome, describeUnfinishedWrites, summaryLine } from './format.ts'
import type { Front } from './front.ts'
import { checkHostChoice, chooseNoHost, NO_HOST_FLAG } from './no-host.ts'
import { loadTarget, pathOfTarget } from './target.ts'
import {
  EXIT,
  INPUT_FLAG,
  type Options,
  parseInputs,
  QUIET_FLAG,
  type Result,
  type Verb,
  withPositionalInputs,
} from './verb.ts'

const EXIT_OF_STATUS: Partial<Record<RunStatus, number>> = {
  succeeded: EXIT.succeeded,
  waiting: EXIT.waiting,
  'in-doubt': EXIT.waiting,
  interrupted: EXIT.interrupted,
}

function toResult(report: RunReport | undefined, { program }: Front): Result | undefined {
  if (!report) return undefined
  const outcome = describeOutcome(report, program)
  const code = EXIT_OF_STATUS[report.stoppedAs] ?? EXIT.failed
  if (code === EXIT.succeeded)
    return {
      data: report,
      text: outcome,
      remark: [...describeUnfinishedWrites(report), summaryLine(report)].join('\n'),
    }
  return { data: report, text: '', remark: `${outcome}\n${summaryLine(report)}`, code }
}

/** Has the front do a job, and shows its run. Only a new run can be given a profile. */
export async function performJob(front: Front, job: Job, options: Options): Promise<Result | undefined> {
  const { profile, json } = options
  if (options.quiet) front.hideOutput?.()
  if (front.performInHook && job.verb === 'start') return toResult(await front.performInHook(job), front)
  await checkHostChoice(front, options, job.verb === 'start' ? undefined : job.run)
  const performWithoutHost = chooseNoHost(front, options)
  if (performWithoutHost) return toResult(await performWithoutHost(job), front)
  const place = placeOfJob(front.crystra, job)
  if (job.verb !== 'start' && place.profile === undefined)
    front.tell(`${job.run} began with --no-host. It goes on under DSH, whose sandbox and rules apply.`)
  const target = { ...place, profile: place.profile ?? profile, needsReport: json === true }
  return toResult(await front.perform(job, target), front)
}

export const run: Verb = {
  usage: 'run <workflow> [inputs...]',
  summary: 'Run a workflow, by name or file. Values after it are its inputs, in their order',
  flags: {
    ...INPUT_FLAG,
    '--dry-run': 'show the resolved steps and run nothing',
    '--profile <name>': 'the DSH profile (default: web or headless, where Crystra is installed)',
    ...NO_HOST_FLAG,
    ...QUIET_FLAG,
  },
  examples: ['run changelog v1.2.0', 'run changelog -i tag=v1.2.0', 'run ./draft.yaml --dry-run'],
  needsPerson: (options, front) => !options.dryRun && !front.performInHook,
  run(front, target, options, values) {
    const { catalog } = front
    const manifest = loadTarget(front, target)
    const given = withPositionalInputs(workflowIn(manifest.bundle), parseInputs(options.input), values)
    const file = isWorkflowName(target) ? undefined : catalog.show(pathOfTarget(front, target))
    const job = { ...startJob(catalog.workspace, manifest, given, 'command'), file }
    return options.dryRun ? dryRun(job.manifest.bundle, job.inputs, options) : performJob(front, job, options)
  },
}

/** Gives the job that goes on with a run. Whether or not that is refused, it says if the workflow has changed since. */
function mindingChange(front: Front, id: string, decide: () => Job): Job {
  const change = describeChangeSince(front.crystra, front.crystra.run(id))
  try {
    const job = decide()
    if (change) front.tell(change)
    return job
  } catch (error) {
    if (change && error instanceof UsageError) error.message = `${change}\n${error.message}`
    throw error
  }
}

export const resume: Verb = {
  usage: 'resume <run>',
  summary: 'Go on with a run that was interrupted, failed or is in doubt',
  flags: {
    '--retry <step...>': 'run a step again, with all that depends on it',
    '--skip <step...>': 'go on without a step; its result is null',
    ...NO_HOST_FLAG,
    ...QUIET_FLAG,
  },
  examples: ['resume run_7f3k2m9xq1', 'resume run_7f3k2m9xq1 --skip publish'],
  needsPerson: () => true,
  run(front, id, options) {
    const job = mindingChange(front, id, () => resumeRun(front.crystra, id, options.retry ?? [], options.skip ?? []))
    return performJob(front, job, options)
  },
}

function answering(name: 'approve' | 'reject', summary: string): Verb {
  return {
    usage: `${name} <run>`,
    summary,
    flags: {
      '--step <step>': 'which step, when several wait',
      '-m, --message <text>': 'a comment, which later steps can read',
      ...INPUT_FLAG,
      ...NO_HOST_FLAG,
      ...QUIET_FLAG,
    },
    needsPerson: () => true,
    async run(front, id, options) {
      await checkHostChoice(front, options, id)
      const decision = { approved: name === 'approve', comment: options.message, inputs: parseInputs(options.input) }
      const job = mindingChange(front, id, () => answerRun(front.crystra, id, { step: options.step }, decision))
      return performJob(front, job, options)
    },
  }
}

export const approve = answering('approve', 'Say yes to a waiting run, and carry on')
export const reject = answering('reject', 'Say no to a waiting run, and carry on')

export const cancel: Verb = {
  usage: 'cancel <run>',
  summary: 'End a run for good; its "finally" steps still run',
  flags: { ...NO_HOST_FLAG, ...QUIET_FLAG },
  needsPerson: () => true,
  async run(front, id, options) {
    chooseNoHost(front, options, id)
    const job = cancelRun(front.crystra, id)
    const ended = await finishCancelWithoutHost(front.crystra, job)
    const result = ended ? toResult(ended, front) : await performJob(front, job, options)
    const report = result?.data as RunReport | undefined
    if (report?.status !== 'cancelled') return result
    const text = [summaryLine(report), ...describeUnfinishedWrites(report), ...describePutBack(report.putBack)].join(
      '\n',
    )
    const remark = `Its folder, ${report.workspace}, is gone, so no "finally" step ran and no file was put back.`
    return { data: report, text, remark: existsSync(report.workspace) ? undefined : remark }
  },
}
