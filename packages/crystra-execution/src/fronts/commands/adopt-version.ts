// What `adopt` does for a workflow that has a new version.
import { UsageError } from '@crystra/host-kit/errors'
import { hostsOf } from '@crystra/workflow/language/bundle'
import { adoptCandidate, declineVersion, type NewVersion } from '../../learning/versions.ts'
import { describeHosts } from '../../runs/adoption.ts'
import { describeUntried } from './describe-learning.ts'
import type { Front } from './front.ts'
import { EXIT, type Result } from './verb.ts'

export function decline({ crystra, catalog, program }: Front, name: string): Result {
  declineVersion(crystra, catalog, name)
  const text = `${name} stays as it is, and this version is not offered again. To adopt it after all: ${program} adopt ${name} --new-version`
  return { data: { name, declined: true }, text }
}

/** Shows the diff and asks. It gives a result when the person says no, and otherwise a sentence on what was replaced. */
export async function adoptVersion(
  front: Front,
  version: NewVersion,
  yes: boolean | undefined,
): Promise<Result | string> {
  const { crystra, catalog, program } = front
  const { diff, untried, isEdited, isDeclined, digest } = version
  const { name } = version.lesson
  const detail = [diff, ...describeUntried(untried), ...describeHosts(hostsOf(version.manifest.bundle))].join('\n\n')
  const what = isEdited ? 'your file, of which a copy is kept' : 'the old one'
  const isAgreed = yes ?? (await front.confirm(`Adopt this version of ${name}? It replaces ${what}.`, detail))
  if (isAgreed === undefined) {
    const flags = isEdited || isDeclined ? '--new-version --yes' : '--yes'
    throw new UsageError(`${detail}\n\nNobody confirmed it. Read the change, then: ${program} adopt ${name} ${flags}`)
  }
  if (!isAgreed)
    return { data: { name, adopted: false }, text: '', remark: decline(front, name).text, code: EXIT.failed }
  const { copy } = adoptCandidate(crystra, catalog, name, digest)
  return `${yes ? `${diff}\n\n` : ''}${copy ? `Your file is kept as ${copy}.\n` : ''}`
}
