import { secretNames } from '@crystra/workflow/language/bundle'
import { repetitionOf } from '../../authoring/tasks/repeat.ts'
import type { StartJob } from '../../runs/driver/job.ts'
import { Secrets, showSealed } from '../../runs/guards/secrets.ts'
import { statusOfRun } from '../../runs/history.ts'
import { NO_PROFILE } from '../../runs/driver/origin.ts'
import { runToRepeat } from '../../runs/rerun.ts'
import { agreeToRunBeside, BESIDE_FLAG } from './beside.ts'
import { dryRun } from './dry-run.ts'
import type { Front } from './front.ts'
import { performJob, run as runVerb } from './running.ts'
import { type Options, parseInputs, type Verb } from './verb.ts'

type EarlierRun = ReturnType<typeof runToRepeat>

function jobFor({ crystra, tell }: Front, run: EarlierRun, options: Options): StartJob {
  const { job, dropped } = repetitionOf(crystra, run, parseInputs(options.input))
  for (const name of dropped) tell(`${run.workflow} no longer has the input "${name}", so that is left out.`)
  if (job.task) tell(`This repeats revision ${job.task.revision} of the task ${job.task.name}.`)
  return job
}

/** Tells the person what they might not expect of the new run. */
function remarksOn({ crystra, catalog, program }: Front, run: EarlierRun, { host }: Options): string[] {
  const status = statusOfRun(crystra, run)
  const isOpen = status === 'running' || status === 'waiting' || status === 'interrupted'
  return [
    run.workspace !== catalog.workspace && `It runs in ${run.workspace}, as ${run.id} did.`,
    run.start.profile === NO_PROFILE &&
      host !== false &&
      `${run.id} ran with --no-host, which is not carried over. This run is under DSH.`,
    status === 'in-doubt' && `${run.id} is in doubt: a write of it may have taken effect, and this run repeats it.`,
    // The unfinished runs of a task have been named already.
    isOpen &&
      !run.start.task &&
      `${run.id} is ${status}, and ${run.rest.goesOnByItself ? 'will go on too' : 'stays so'}. To end it: ${program} cancel ${run.id}`,
  ].filter((remark) => typeof remark === 'string')
}

export const rerun: Verb = {
  usage: 'rerun <run>',
  summary: "Start a new run of the workflow as it is now, with an earlier run's inputs",
  flags: { ...runVerb.flags, ...BESIDE_FLAG, '--profile <name>': 'the DSH profile (default: that of the earlier run)' },
  examples: ['rerun run_7f3k2m9xq1', 'rerun run_7f3k2m9xq1 -i tag=v1.2.1'],
  needsPerson: (options) => !options.dryRun,
  async run(front, id, options) {
    const run = runToRepeat(front.crystra, id)
    const job = jobFor(front, run, options)
    if (options.dryRun) {
      const { bundle } = job.manifest
      return dryRun(bundle, showSealed(Secrets.available(secretNames(bundle), process.env).seal(job.inputs)), options)
    }
    await agreeToRunBeside(front, job, options)
    for (const remark of remarksOn(front, run, options)) front.tell(remark)
    // The same rules apply as before. A chat has only its own profile, which serves for a run of its workspace.
    const isInOwnChat = front.program === '/crystra' && run.workspace === front.catalog.workspace
    const keepsProfile = options.host !== false && run.start.profile !== NO_PROFILE && !isInOwnChat
    const profile = options.profile ?? (keepsProfile ? run.start.profile : undefined)
    return performJob(front, job, { ...options, profile })
  },
}
