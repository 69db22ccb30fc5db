import { setTimeout as sleep } from 'node:timers/promises'
import type { RunRecord, RunStatus } from '../../store/runs.ts'
import { describePutBack } from '../../runs/atomic/describe.ts'
import { hasCleanUp } from '../../runs/driver/attach.ts'
import { answerQuestion, checkResume, chooseQuestion, requestCancel } from '../../runs/driver/decisions.ts'
import type { FollowJob, Host, Job, ResumeJob } from '../../runs/driver/job.ts'
import type { RunReport } from '../../runs/reports/report.ts'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { resolveInputs } from '@crystra/workflow/language/inputs'
import { dryRun } from './dry-run.ts'
import { describeOutcome, summaryLine } from './format.ts'
import type { Front } from './front.ts'
import { loadTarget } from './target.ts'
import { EXIT, INPUT_FLAG, type Options, parseInputs, type Result, type Verb } from './verb.ts'

const EXIT_OF_STATUS: Partial<Record<RunStatus, number>> = {
  succeeded: EXIT.succeeded,
  waiting: EXIT.waiting,
  'in-doubt': EXIT.waiting,
  interrupted: EXIT.interrupted,
}

export function toResult(report: RunReport | undefined, { program }: Front): Result | undefined {
  if (!report) return undefined
  const outcome = describeOutcome(report, program)
  const code = EXIT_OF_STATUS[report.status] ?? EXIT.failed
  if (code === EXIT.succeeded) return { data: report, text: outcome, remark: summaryLine(report) }
  return { data: report, text: '', remark: `${outcome}\n${summaryLine(report)}`, code }
}

/** A run goes on where it began, so that the same rules apply. */
async function carryOn(
  front: Front,
  job: Job,
  { digest, workspace, start }: RunRecord,
  { json }: Options,
): Promise<Result | undefined> {
  const { bundle } = front.crystra.journal.manifest(digest)
  return toResult(
    await front.perform(job, { bundle, workspace, profile: start.profile, needsReport: json === true }),
    front,
  )
}

export const run: Verb = {
  usage: 'run <workflow>',
  summary: 'Run a workflow, by name or file',
  flags: {
    ...INPUT_FLAG,
    '--dry-run': 'show the resolved steps and run nothing',
    '--profile <name>': 'the DSH profile (default: web or headless, where Crystra is installed)',
  },
  examples: ['run changelog -i tag=v1.2.0', 'run ./draft.yaml --dry-run'],
  needsPerson: (options) => !options.dryRun,
  async run(front, target, { input, profile, json, dryRun: isDry }) {
    const manifest = loadTarget(front, target)
    const { inputs: schemas = {} } = workflowIn(manifest.bundle)
    const inputs = resolveInputs(schemas, parseInputs(input))
    if (isDry) return dryRun(manifest.bundle, inputs)
    const { workspace } = front.catalog
    const job: Job = { verb: 'start', workspace, manifest, inputs, origin: 'command' }
    return toResult(
      await front.perform(job, { bundle: manifest.bundle, workspace, profile, needsReport: json === true }),
      front,
    )
  },
}

export const resume: Verb = {
  usage: 'resume <run>',
  summary: 'Go on with a run that was interrupted, failed or is in doubt',
  flags: {
    '--retry <step...>': 'run again a write that may have taken effect',
    '--skip <step...>': 'go on without a step; its result is null',
  },
  examples: ['resume run_7f3k2m9xq1', 'resume run_7f3k2m9xq1 --skip publish'],
  needsPerson: () => true,
  run(front, id, options) {
    const record = front.crystra.run(id)
    const job: ResumeJob = { verb: 'resume', run: id, retry: options.retry ?? [], skip: options.skip ?? [] }
    checkResume(front.crystra.journal, record, job)
    return carryOn(front, job, record, options)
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
    },
    needsPerson: () => true,
    run(front, id, options) {
      const { journal } = front.crystra
      const record = front.crystra.run(id)
      const decision = { approved: name === 'approve', comment: options.message, inputs: parseInputs(options.input) }
      answerQuestion(journal, record, chooseQuestion(journal, record, options.step), decision)
      return carryOn(front, { verb: 'follow', run: id }, record, options)
    },
  }
}

export const approve = answering('approve', 'Say yes to a waiting run, and carry on')
export const reject = answering('reject', 'Say no to a waiting run, and carry on')

/** Cancelling a run that owes no clean-up runs no step. */
const NO_HOST: Host = {
  profile: '',
  session: '',
  signal: new AbortController().signal,
  canHandBack: false,
  executor: () => () => Promise.resolve({ kind: 'aborted', started: false }),
}

export const cancel: Verb = {
  usage: 'cancel <run>',
  summary: 'End a run for good; its "finally" steps still run',
  needsPerson: () => true,
  async run(front, id, options) {
    const { crystra } = front
    const { journal } = crystra
    requestCancel(journal, crystra.run(id))
    while (crystra.run(id).status === 'running') await sleep(100)
    const record = crystra.run(id)
    const job: FollowJob = { verb: 'follow', run: id }
    const needsHost =
      crystra.report(record).resumable &&
      (record.start.engine !== undefined || hasCleanUp(journal.manifest(record.digest)))
    const result = needsHost
      ? await carryOn(front, job, record, options)
      : toResult(await crystra.perform(job, NO_HOST), front)
    const report = result?.data as RunReport | undefined
    if (report?.status !== 'cancelled') return result
    return { data: report, text: [summaryLine(report), ...describePutBack(report.putBack)].join('\n') }
  },
}
