// The part of `crystra setup` for a machine on which the runtime kit cannot confine commands.
import { dirname } from 'node:path'
import { oneOf } from '@crystra/host-kit/arguments'
import { type Answer, ANSWERS, Choices, MEANINGS, QUESTION, SANDBOX_CHECK } from '@crystra/host-kit/confinement/choice'
import { requirePerson } from '@crystra/host-kit/person'
import type { Front } from './front.ts'
import type { Result } from './verb.ts'

export const SANDBOX_FLAG = {
  '--sandbox <choice>': "where commands cannot be confined: dsh (use DSH's own sandbox), closed or ask",
}

function save({ crystra }: Front, answer: Answer): string {
  requirePerson("choose this machine's sandbox")
  new Choices(dirname(crystra.folder)).save(answer, 'crystra setup')
  return MEANINGS[answer]
}

/** It does not try the machine, since a Dockerfile's image may be run with other limits than it was built with. */
export function chooseSandbox(front: Front, given: string): Result {
  const sandbox = oneOf('--sandbox', given, ANSWERS)
  return { data: { sandbox }, text: save(front, sandbox) }
}

/** Puts the runtime kit's question to the person, if it is open. With nobody to ask, it says how to answer. */
export async function offerSandbox(front: Front): Promise<void> {
  const home = dirname(front.crystra.folder)
  if (front.isAgent || new Choices(home).current) return
  const { profileWithRuntimeKit } = await import('../installation/profiles.ts')
  const profile = profileWithRuntimeKit(home)
  if (!profile) return
  const findings = await front.examineHost(front.program === 'crystra' ? profile : undefined)
  const open = findings.find(({ check, status }) => check === SANDBOX_CHECK && status === 'NEEDS_CONFIGURATION')
  if (!open) return
  const detail = `${open.detail}\n${open.cure}`
  const isChosen = await front.confirm(QUESTION, detail)
  front.tell(isChosen === undefined ? detail : save(front, isChosen ? 'dsh' : 'closed'))
}
