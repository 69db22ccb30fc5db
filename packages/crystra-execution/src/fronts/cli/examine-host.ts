import { messageOf } from '@crystra/host-kit/errors'
import type { Finding } from '@crystra/host-kit/finding'
import { awaitHost } from './refusal.ts'
import { cannotStart, type Place, spawnHost } from './spawn-host.ts'
import type { FromHost, ToHost } from './wire.ts'

/** Boots the profile and asks it. One that does not boot is a finding too. */
export function examineHost(place: Place): Promise<Finding[]> {
  const host = spawnHost(place, true)
  const degraded = (detail: string, cure = 'Get the qualified host: crystra setup --host'): Finding[] => [
    { check: 'host', status: 'DEGRADED', detail, cure },
  ]
  const didNotBoot = degraded(
    `DSH did not boot in the profile "${place.profile}". Its own error is on stderr.`,
    'Mend the file or plugin that the error names. If it names Cordis, get the qualified host: crystra setup --host',
  )
  let findings = didNotBoot
  let hasErred = false
  let refused: Finding[] | undefined
  const ask = (): void => void host.send({ type: 'examine' } satisfies ToHost)
  awaitHost(host, place, ask, (refusal) => (refused = [{ check: 'host', ...refusal }]))
  host.on('message', (message: FromHost) => {
    hasErred ||= message.type === 'error'
    if (message.type === 'findings')
      findings = [{ check: 'profile', status: 'READY', detail: `"${place.profile}" boots.` }, ...message.findings]
    else if (message.type === 'error') findings = degraded(message.message)
  })
  return new Promise((resolve) => {
    host.on('error', (error) => resolve(degraded(messageOf(cannotStart(host, error)))))
    // A plugin can answer from a host that is still failing to boot, and then its error is only a symptom.
    host.on('close', (code) => resolve(refused ?? (hasErred && code !== 0 ? didNotBoot : findings)))
  })
}
