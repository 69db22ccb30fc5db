import { CrystraError, UsageError } from '@crystra/host-kit/errors'
import { awaitHost, errorFor } from './refusal.ts'
import { cannotStart, type Place, spawnHost } from './spawn-host.ts'
import type { FromHost, ToHost } from './wire.ts'

/** Has the profile's runtime kit save the rules, since it knows those in force and audits the change. */
export function allowInHost(place: Place, hosts: string[]): Promise<void> {
  const host = spawnHost(place, false)
  let failure: Error | undefined = new CrystraError(`DSH ended before it saved, in the profile "${place.profile}".`)
  const ask = (): void => void host.send({ type: 'allow', hosts } satisfies ToHost)
  awaitHost(host, place, ask, (refusal) => (failure = errorFor(refusal)))
  host.on('message', (message: FromHost) => {
    if (message.type === 'allowed') failure = undefined
    else if (message.type === 'error') failure = new (message.isUsage ? UsageError : CrystraError)(message.message)
  })
  return new Promise((resolve, reject) => {
    host.on('error', (error) => reject(cannotStart(host, error)))
    host.on('close', () => (failure ? reject(failure) : resolve()))
  })
}
