import { join } from 'node:path'
import { entryAt } from '@crystra/host-kit/paths'
import type { Action, Binding, Charter } from './charter.ts'
import { ensure } from './errors.ts'
import { fingerprint } from './files.ts'
import { tidyPath } from './terms.ts'

/** A tool call that really ran. */
export type SeenCall = NonNullable<Binding['call']> & { endedAt: number }

/** Ties a piece of evidence to one of the session's own calls, and to its files as they are now. */
export async function bind(
  { evidence, workspace }: Charter,
  action: Extract<Action, { action: 'record-evidence' }>,
  calls: SeenCall[],
): Promise<Binding> {
  const item = evidence.find(({ id }) => id === action.id)
  const command = (action.command ?? (action.status === 'passed' ? item?.command : undefined))?.trim()
  const seen = calls.findLast((call) =>
    action.callId ? call.callId === action.callId : command !== undefined && call.command === command,
  )
  ensure(
    seen || !(command ?? action.callId),
    `This session has not run that under the charter since DSH started. Run exactly this, with nothing before or after it: ${command ?? action.callId}`,
  )
  const paths = [...new Set([...(item?.files ?? []), ...(action.files ?? []).map(tidyPath)])]
  const isThere = paths.length === 0 || paths.some((path) => entryAt(join(workspace, path)))
  ensure(isThere || action.status !== 'passed', `There is no ${paths.join(' or ')} to bind the evidence to.`)
  const hashes: [string, string][] = []
  for (const path of paths) {
    const { sha256, changedAt } = await fingerprint(join(workspace, path))
    ensure(!seen || changedAt <= seen.endedAt, `${path} has changed since that call ended. Run it again.`)
    hashes.push([path, sha256])
  }
  const call = seen && {
    callId: seen.callId,
    tool: seen.tool,
    command: seen.command,
    succeeded: seen.succeeded,
    sha256: seen.sha256,
  }
  return { call, hashes: Object.fromEntries(hashes) }
}
