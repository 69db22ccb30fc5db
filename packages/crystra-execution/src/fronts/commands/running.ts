import { existsSync } from 'node:fs'
import { describePutBack } from '../../runs/atomic/describe.ts'
import { cancelRun, finishCancelWithoutHost, placeOfJob, resumeRun } from '../../runs/control.ts'
import { type Job, startJob } from '../../runs/driver/job.ts'
import { answerRun } from '../../runs/questions.ts'
import type { RunReport, RunStatus } from '../../runs/reports/report.ts'
import { dryRun } from './dry-run.ts'
import { describeOutcome, describeUnfinishedWrites, summaryLine } from './format.ts'
import type { Front } from './front.ts'
import { chooseNoHost, NO_HOST_FLAG } from './no-host.ts'
import { loadTarget } from './target.ts'
import { EXIT, INPUT_FLAG, type Options, parseInputs, QUIET_FLAG, type Result, type Verb } from './verb.ts'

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
  const performWithoutHost = chooseNoHost(front, options)
  if (performWithoutHost) return toResult(await performWithoutHost(job), front)
  const place = placeOfJob(front.crystra, job)
  const target = { ...place, profile: place.profile ?? profile, needsReport: json === true }
  return toResult(await front.perform(job, target), front)
}

export const run: Verb = {
  usage: 'run <workflow>',
  summary: 'Run a workflow, by name or file',
  flags: {
    ...INPUT_FLAG,
    '--dry-run': 'show the resolved steps and run nothing',
    '--profile <name>': 'the DSH profile (default: web or headless, where Crystra is installed)',
    ...NO_HOST_FLAG,
    ...QUIET_FLAG,
  },
  examples: ['run changelog -i tag=v1.2.0', 'run ./draft.yaml --dry-run'],
  needsPerson: (options) => !options.dryRun,
  run(front, target, options) {
    const job = startJob(front.catalog.workspace, loadTarget(front, target), parseInputs(options.input), 'command')
    return options.dryRun ? dryRun(job.manifest.bundle, job.inputs) : performJob(front, job, options)
  },
}

export const resume: Verb = {
  usage: 'resume <run>',
  summary: 'Go on with a run that was interrupted, failed or is in doubt',
  flags: {
    '--retry <step...>': 'run a write again, although its first try may have taken effect',
    '--skip <step...>': 'go on without a step; its result is null',
    ...NO_HOST_FLAG,
    ...QUIET_FLAG,
  },
  examples: ['resume run_7f3k2m9xq1', 'resume run_7f3k2m9xq1 --skip publish'],
  needsPerson: () => true,
  run(front, id, options) {
    return performJob(front, resumeRun(front.crystra, id, options.retry ?? [], options.skip ?? []), options)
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
    run(front, id, options) {
      chooseNoHost(front, options, id)
      const decision = { approved: name === 'approve', comment: options.message, inputs: parseInputs(options.input) }
      return performJob(front, answerRun(front.crystra, id, { step: options.step }, decision), options)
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
