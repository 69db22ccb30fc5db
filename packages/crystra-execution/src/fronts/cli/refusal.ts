// The ways in which a DSH that `crystra` has started turns out to be of no use to it.
import type { ChildProcess } from 'node:child_process'
import { join } from 'node:path'
import { UsageError } from '@crystra/host-kit/errors'
import type { Finding } from '@crystra/host-kit/finding'
import { isNewerHost } from '@crystra/host-kit/newer-version'
import { describeUnsupported, GET_A_KNOWN_HOST } from '@crystra/host-kit/supported-hosts'
import { versionOf } from '../installation/newer-host.ts'
import type { Place } from './spawn-host.ts'
import { type FromHost, WIRE_VERSION } from './wire.ts'

export type Refusal = Pick<Finding, 'status' | 'detail' | 'cure'>

/** After this long with no word from the host, its program is asked for its version. */
const SILENCE_MS = 10_000
/** A host that is asked to exit during its boot may linger. */
const GRACE_MS = 1000

export const errorFor = ({ detail, cure }: Refusal): UsageError => new UsageError(cure ? `${detail} ${cure}` : detail)

/** A newer DSH may skip Crystra or turn its rows off, and then no plugin of ours is there to say why. */
function tooNew({ spawnfile }: ChildProcess): Refusal | undefined {
  const version = versionOf(spawnfile)
  if (!version || !isNewerHost(version)) return undefined
  return {
    status: 'DEGRADED',
    detail: `Crystra did not start: ${describeUnsupported(version)}.`,
    cure: GET_A_KNOWN_HOST,
  }
}

/** What a message from a host that is not yet ready says against it. */
function refusalIn(message: FromHost, host: ChildProcess, { home, profile }: Place): Refusal | undefined {
  // The plugins have stood down, and their message holds the cure.
  if (message.type === 'error') return { status: 'DEGRADED', detail: message.message }
  if (message.type === 'ready' && message.version !== WIRE_VERSION) {
    const detail = `The Crystra in the profile "${profile}" does not match this command.`
    return { status: 'DEGRADED', detail, cure: 'Install one version in both.' }
  }
  if (message.type === 'skipped') {
    const detail = `DSH skipped Crystra in the profile "${profile}", as it does when it is too new for a plugin.`
    return tooNew(host) ?? { status: 'DEGRADED', detail, cure: GET_A_KNOWN_HOST }
  }
  if (message.type !== 'off') return undefined
  const detail = `The execution plugin is turned off in the profile "${profile}".`
  const cure = `Turn it on in ${join(home, 'profiles', profile, 'cordis.patch.yml')}, or choose another with --profile.`
  return tooNew(host) ?? { status: 'NEEDS_CONFIGURATION', detail, cure }
}

/**
 * Calls `onReady` once the host can take a job. Otherwise it calls `onRefusal` and ends the host. It calls neither for
 * a supported host that fails to boot. Call it first, so that a refusal is known before other listeners hear `close`.
 */
export function awaitHost(
  host: ChildProcess,
  place: Place,
  onReady: () => void,
  onRefusal: (refusal: Refusal) => void,
): void {
  let isDecided = false
  function refuse(refusal: Refusal | undefined): void {
    if (!refusal) return
    isDecided = true
    onRefusal(refusal)
    if (host.kill()) setTimeout(() => host.kill('SIGKILL'), GRACE_MS).unref()
  }
  const checkVersion = (): void => void (isDecided || host.killed || refuse(tooNew(host)))
  const silence = setTimeout(checkVersion, SILENCE_MS).unref()
  host.once('close', () => {
    clearTimeout(silence)
    checkVersion()
  })
  host.on('message', (message: FromHost) => {
    if (!isDecided) refuse(refusalIn(message, host, place))
    if (isDecided || message.type !== 'ready') return
    isDecided = true
    onReady()
  })
}
