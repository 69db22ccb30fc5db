// The part of `crystra setup` that opens hosts to commands, where the runtime kit denies the network.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { UsageError } from '@crystra/host-kit/errors'
import {
  describeAllowed,
  faultOfHost,
  REGISTRIES,
  REGISTRIES_MEANING,
  REGISTRIES_QUESTION,
} from '@crystra/host-kit/hosts'
import { requirePerson } from '@crystra/host-kit/person'
import type { Front } from './front.ts'
import type { Result } from './verb.ts'

export const ALLOW_FLAG = {
  '--allow <host...>': `let commands reach a host, *.host, localhost:PORT or ${REGISTRIES}`,
}

async function profileWithKit({ crystra }: Front): Promise<string | undefined> {
  return (await import('../installation/profiles.ts')).profileWithRuntimeKit(dirname(crystra.folder))
}

export async function allowHosts(front: Front, hosts: string[]): Promise<Result> {
  const [fault] = hosts.flatMap((host) => faultOfHost(host) ?? [])
  if (fault) throw new UsageError(fault)
  requirePerson('allow a host')
  await front.allowHosts(hosts, await profileWithKit(front))
  return { data: { allowed: hosts }, text: describeAllowed(hosts) }
}

/** Whether the user's settings already say what becomes of the registries. */
async function isDecided(home: string): Promise<boolean> {
  const { parse } = await import('yaml')
  try {
    const { networkDefault, rules } = Object(
      parse(readFileSync(join(home, 'settings.yaml'), 'utf8'))['runtime-kit'].sandbox,
    )
    return networkDefault === 'allow' || rules.network.some((rule: { domain: string }) => rule.domain === REGISTRIES)
  } catch {
    return false
  }
}

/** Asks once for all the registries. With nobody to ask, it says how to answer. */
export async function offerRegistries(front: Front): Promise<void> {
  // In chat, the question comes with the first command that needs it.
  if (front.isAgent || front.program !== 'crystra') return
  if (!(await profileWithKit(front)) || (await isDecided(dirname(front.crystra.folder)))) return
  const situation = 'The runtime kit denies the network to commands, so "npm install" and the like must ask first.'
  const isAllowed = await front.confirm(REGISTRIES_QUESTION, `${situation}\n${REGISTRIES_MEANING}`)
  const advice = `To allow the package registries later: ${front.program} setup --allow ${REGISTRIES}`
  if (isAllowed) front.tell((await allowHosts(front, [REGISTRIES])).text)
  else front.tell(isAllowed === false ? advice : `${situation} ${advice}`)
}
