import { messageOf } from '@crystra/host-kit/errors'
import type { Finding } from '@crystra/host-kit/finding'
import { cannotStart, otherVersion, type Place, spawnHost, turnedOff } from './spawn-host.ts'
import { type FromHost, type ToHost, WIRE_VERSION } from './wire.ts'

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
  host.on('message', (message: FromHost) => {
    hasErred ||= message.type === 'error'
    if (message.type === 'findings')
      findings = [{ check: 'profile', status: 'READY', detail: `"${place.profile}" boots.` }, ...message.findings]
    else if (message.type === 'error') findings = degraded(message.message)
    else if (message.type === 'off') {
      findings = [{ check: 'host', status: 'NEEDS_CONFIGURATION', ...turnedOff(place) }]
      host.kill()
    } else if (message.type === 'ready' && message.version === WIRE_VERSION)
      host.send({ type: 'examine' } satisfies ToHost)
    else {
      findings = [{ check: 'host', status: 'DEGRADED', ...otherVersion(place) }]
      host.kill()
    }
  })
  return new Promise((resolve) => {
    host.on('error', (error) => resolve(degraded(messageOf(cannotStart(host, error)))))
    // A plugin can answer from a host that is still failing to boot, and then its error is only a symptom.
    host.on('close', (code) => resolve(hasErred && code !== 0 ? didNotBoot : findings))
  })
}
