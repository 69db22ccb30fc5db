// Where the runs of an MCP server take place. That is chosen once, when the server starts.
import { UsageError } from '@crystra/host-kit/errors'
import { dshHome } from '@crystra/host-kit/home'
import { GET_A_KNOWN_HOST, objectionToVersion } from '@crystra/host-kit/supported-hosts'
import type { Bundle } from '@crystra/workflow/language/bundle'
import type { Crystra } from '../../runs/crystra.ts'
import type { Progress, StartJob } from '../../runs/driver/job.ts'
import { checkNeedsNoHost } from '../../runs/no-host/needs.ts'
import { performWithoutHost } from '../../runs/no-host/perform.ts'
import type { RunReport } from '../../runs/reports/report.ts'
import { runInHost } from '../cli/host-process.ts'
import { homeOfHost, programFor } from '../cli/spawn-host.ts'
import { versionOf } from '../installation/newer-host.ts'
import { chooseProfile } from '../installation/profiles.ts'

export interface Caller {
  /** It interrupts the run. */
  signal: AbortSignal
  onProgress(progress: Progress): void
}

export interface Runner {
  /** Says where the steps run, as the end of a sentence. */
  where: string
  /** Throws, with the reason, for a workflow that cannot run here. */
  check(bundle: Bundle): void
  /** Gives nothing when it was interrupted before there was a run. */
  perform(job: StartJob, caller: Caller): Promise<RunReport | undefined>
}

export const runnerWithoutHost = (crystra: Crystra): Runner => ({
  where: 'without DSH: no sandbox or rule applies',
  check: (bundle) => checkNeedsNoHost(bundle, 'To serve it, start the server without --no-host.'),
  perform: (job, caller) => performWithoutHost(crystra, job, caller),
})

/** Starts a DSH for each call, as the terminal does. It refuses at once when there is no DSH that would do. */
export async function runnerInHost(crystra: Crystra, wantedProfile: string | undefined): Promise<Runner> {
  const program = programFor(dshHome())
  const version = versionOf(program)
  const objection = version ? await objectionToVersion(version, process.env) : 'it is not there, or does not start'
  if (objection)
    throw new UsageError(
      `Crystra cannot use DSH as "${program}": ${objection}.\n${GET_A_KNOWN_HOST}\n` +
        'To serve workflows without DSH, and so with no sandbox or rule, add --no-host.',
    )
  const home = homeOfHost(dshHome())
  const profile = chooseProfile(home, wantedProfile)
  return {
    where: `under DSH, in the profile "${profile}"`,
    check() {},
    async perform(job, caller) {
      const { workspace, manifest } = job
      const place = { home, profile, workspace }
      const run = await runInHost({ ...place, ...caller, job, bundle: manifest.bundle, isUnattended: true })
      return run === undefined ? undefined : crystra.report(crystra.run(run))
    },
  }
}
