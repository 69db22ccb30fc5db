import { CrystraError, UsageError } from '@crystra/host-kit/errors'
import type { DraftAnswer, DraftRequest } from '@crystra/crystallizer/draft/model'
import { cannotStart, otherVersion, type Place, spawnHost, turnedOff } from './spawn-host.ts'
import { type FromHost, type ToHost, WIRE_VERSION } from './wire.ts'

/** Starts the profile for one request, since only DSH knows the user's providers and keys. */
export function askModelInHost(place: Place, request: DraftRequest): Promise<DraftAnswer> {
  const host = spawnHost(place, true)
  const answer = new Promise<DraftAnswer>((resolve, reject) => {
    const refuse = ({ detail, cure }: { detail: string; cure: string }): void =>
      reject(new UsageError(`${detail} ${cure}`))
    host.on('message', (message: FromHost) => {
      if (message.type === 'drafted') resolve(message.answer)
      else if (message.type === 'error') reject(new CrystraError(message.message))
      else if (message.type === 'off') refuse(turnedOff(place))
      else if (message.type === 'ready' && message.version !== WIRE_VERSION) refuse(otherVersion(place))
      else if (message.type === 'ready') host.send({ type: 'draft', request } satisfies ToHost)
    })
    host.on('error', (error) => reject(cannotStart(host, error)))
    host.on('close', () =>
      reject(new CrystraError(`DSH ended before the model answered, in the profile "${place.profile}".`)),
    )
  })
  // The host has no session to save. One that is asked to exit so soon after its boot may linger, and hold this command.
  return answer.finally(() => host.kill('SIGKILL'))
}
