import { CrystraError, UsageError } from '@crystra/host-kit/errors'
import { awaitHost, errorFor } from './refusal.ts'
import { cannotStart, type Place, spawnHost } from './spawn-host.ts'
import type { FromHost, ToHost } from './wire.ts'

/** Has the profile's runtime kit save the rules, since it knows those in force and audits the change. */
export function allowInHost(place: Place, hosts: string[]): Promise<void> {
  const host = spawnHost(place, false)
  const saved = new Promise<void>((resolve, reject) => {
    const ask = (): void => void host.send({ type: 'allow', hosts } satisfies ToHost)
    awaitHost(host, place, ask, (refusal) => reject(errorFor(refusal)))
    host.on('message', (message: FromHost) => {
      if (message.type === 'allowed') resolve()
      else if (message.type === 'error') reject(new (message.isUsage ? UsageError : CrystraError)(message.message))
    })
    host.on('error', (error) => reject(cannotStart(host, error)))
    host.on('close', () => reject(new CrystraError(`DSH ended before it saved, in the profile "${place.profile}".`)))
  })
  // The host has nothing more to write, and one that is asked to exit so soon after its boot prints a warning.
  return saved.finally(() => host.kill('SIGKILL'))
}
