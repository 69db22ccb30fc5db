import { hostname } from 'node:os'
import { dirname } from 'node:path'
import { UsageError } from '@crystra/host-kit/errors'
import { LIMITS } from '@crystra/workflow/language/limits'
import type { Verb } from './verb.ts'

export const worker: Verb = {
  usage: 'worker',
  summary: 'Do the steps of runs on Temporal, in this workspace, until stopped',
  flags: {
    '--concurrency <count>': 'steps at once (default: 8)',
    '--site <name>': 'workers with one site share their files (default: this host and folder)',
    '--profile <name>': 'the DSH profile, whose rules apply',
  },
  needsPerson: () => true,
  async run(
    { program, crystra, catalog: { workspace }, tell },
    _,
    { concurrency = '8', site = `${hostname()}:${workspace}`, profile },
  ) {
    if (program !== 'crystra') throw new UsageError('Start a worker with "crystra worker", in a terminal.')
    if (!/^[1-9]\d*$/.test(concurrency) || Number(concurrency) > LIMITS.concurrency)
      throw new UsageError(`--concurrency takes a whole number from 1 to ${LIMITS.concurrency}.`)
    const [{ runWorker }, { chooseProfile }] = await Promise.all([
      import('../cli/worker-process.ts'),
      import('../installation/profiles.ts'),
    ])
    const home = dirname(crystra.folder)
    await runWorker(
      { home, profile: chooseProfile(home, profile), workspace },
      { site, concurrency: Number(concurrency) },
      tell,
    )
    return { data: { stopped: true }, text: '', remark: 'The worker has stopped.' }
  },
}
