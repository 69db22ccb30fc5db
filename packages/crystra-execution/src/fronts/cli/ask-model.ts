import { CrystraError } from '@crystra/host-kit/errors'
import type { DraftAnswer, DraftRequest } from '@crystra/crystallizer/draft/model'
import { awaitHost, errorFor } from './refusal.ts'
import { cannotStart, type Place, spawnHost } from './spawn-host.ts'
import type { FromHost, ToHost } from './wire.ts'

/** Starts the profile for one request, since only DSH knows the user's providers and keys. */
export function askModelInHost(place: Place, request: DraftRequest): Promise<DraftAnswer> {
  const host = spawnHost(place, true)
  const answer = new Promise<DraftAnswer>((resolve, reject) => {
    const ask = (): void => void host.send({ type: 'draft', request } satisfies ToHost)
    awaitHost(host, place, ask, (refusal) => reject(errorFor(refusal)))
    host.on('message', (message: FromHost) => {
      if (message.type === 'drafted') resolve(message.answer)
      else if (message.type === 'error') reject(new CrystraError(message.message))
    })
    host.on('error', (error) => reject(cannotStart(host, error)))
    host.on('close', () =>
      reject(new CrystraError(`DSH ended before the model answered, in the profile "${place.profile}".`)),
    )
  })
  // The host has no session to save. One that is asked to exit so soon after its boot may linger, and hold this command.
  return answer.finally(() => host.kill('SIGKILL'))
}
