import { hostname } from 'node:os'
import { UsageError } from '@crystra/host-kit/errors'
import { LIMITS } from '@crystra/workflow/language/limits'
import { QUIET_FLAG, type Verb } from './verb.ts'

export const worker: Verb = {
  usage: 'worker',
  summary: 'Do the steps of runs on Temporal, in this workspace, until stopped',
  flags: {
    '--concurrency <count>': 'steps at once (default: 8)',
    '--site <name>': 'workers with one site share their files (default: this host and folder)',
    '--profile <name>': 'the DSH profile, whose rules apply',
    ...QUIET_FLAG,
  },
  needsPerson: () => true,
  async run(
    { catalog: { workspace }, runWorker, hideOutput },
    _,
    { concurrency = '8', site = `${hostname()}:${workspace}`, profile, quiet },
  ) {
    if (!runWorker) throw new UsageError('Start a worker with "crystra worker", in a terminal.')
    if (!/^[1-9]\d*$/.test(concurrency) || Number(concurrency) > LIMITS.concurrency)
      throw new UsageError(`--concurrency takes a whole number from 1 to ${LIMITS.concurrency}.`)
    if (quiet) hideOutput?.()
    await runWorker({ site, concurrency: Number(concurrency) }, profile)
    return { data: { stopped: true }, text: '', remark: 'The worker has stopped.' }
  },
}
