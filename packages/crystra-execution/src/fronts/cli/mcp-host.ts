import { UsageError } from '@crystra/host-kit/errors'
import { dshHome } from '@crystra/host-kit/home'
import { GET_A_KNOWN_HOST, objectionToVersion } from '@crystra/host-kit/supported-hosts'
import type { Crystra } from '../../runs/crystra.ts'
import { versionOf } from '../installation/newer-host.ts'
import { chooseProfile } from '../installation/profiles.ts'
import type { Runner } from '../mcp/runner.ts'
import { runInHost } from './host-process.ts'
import { homeOfHost, programFor } from './spawn-host.ts'

/** Starts a DSH for each call of an MCP tool. It refuses at once when there is no DSH that would do. */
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
