import { randomUUID } from 'node:crypto'
import { redact } from '@crystra/host-kit/redaction'
import type { Store } from '@crystra/host-kit/store'
import type { Member, Workstream } from '../contract.ts'
import { CoordinatorError } from '../errors.ts'
import { ID, LINE, NAME, requireShape } from '../input.ts'

/** Ids in the order of time keep an index's writes on its last page. */
export const newId = (prefix: string): string => `${prefix}_${Date.now().toString(36)}${randomUUID().slice(0, 8)}`

export const findWorkstream = (store: Store, id: string): Workstream | undefined =>
  store.get<Workstream>('SELECT * FROM workstreams WHERE workstreamId = ?', String(id))

export function requireWorkstream(store: Store, id: string, state?: 'open'): Workstream {
  const workstream = findWorkstream(store, id)
  if (!workstream)
    throw new CoordinatorError(
      'NOT_FOUND',
      `There is no workstream "${id}". Check the id, or start one with /workstream create.`,
    )
  if (state && workstream.state !== state)
    throw new CoordinatorError('CLOSED', `The workstream ${id} is closed. Start another with /workstream create.`)
  return workstream
}

export function membersOf(store: Store, id: string): Member[] {
  const rows = store.all<{ sessionId: string; name: string | null }>(
    'SELECT sessionId, name FROM members WHERE workstreamId = ? ORDER BY rowid',
    id,
  )
  return rows.map(({ sessionId, name }) => ({ sessionId, ...(name !== null && { name }) }))
}

export const workstreamsOf = (store: Store, sessionId: string): Workstream[] =>
  store.all<Workstream>(
    'SELECT workstreams.* FROM members JOIN workstreams USING (workstreamId) WHERE sessionId = ? ORDER BY members.rowid',
    String(sessionId),
  )

export function createWorkstream(
  store: Store,
  { workstreamId = newId('ws'), title = '' }: { workstreamId?: string; title?: string } = {},
): Workstream {
  requireShape('workstream id', { type: 'string', pattern: '^ws_[\\w-]{1,100}$' }, workstreamId)
  requireShape('title', LINE, title)
  store.run(
    "INSERT OR IGNORE INTO workstreams VALUES (?, ?, 'open', 1, ?, 0)",
    workstreamId,
    redact(title),
    new Date().toISOString(),
  )
  const workstream = requireWorkstream(store, workstreamId)
  if (![title, redact(title)].some((each) => each.toWellFormed() === workstream.title))
    throw new CoordinatorError(
      'CONFLICT',
      `The workstream ${workstreamId} exists, with another title. Give a new workstream a new id.`,
    )
  return workstream
}

/** Raises the revision if `change` says that it changed something. */
function revise(store: Store, id: string, change: (workstream: Workstream) => number): Workstream {
  return store.transaction(() => {
    if (change(requireWorkstream(store, id)) > 0)
      store.run('UPDATE workstreams SET revision = revision + 1 WHERE workstreamId = ?', id)
    return requireWorkstream(store, id)
  })
}

export function closeWorkstream(store: Store, id: string, expectedRevision?: number): Workstream {
  return revise(store, id, ({ state, revision }) => {
    if (state === 'closed') return 0
    if (expectedRevision !== undefined && expectedRevision !== revision)
      throw new CoordinatorError(
        'STALE_REVISION',
        `The workstream ${id} is at revision ${revision}, not ${expectedRevision}.`,
      )
    return store.run("UPDATE workstreams SET state = 'closed' WHERE workstreamId = ?", id).changes
  })
}

export function attachSession(store: Store, id: string, sessionId: string, name?: string): Workstream {
  requireShape('session id', ID, sessionId)
  if (name !== undefined) requireShape('name', NAME, name)
  return revise(store, id, () => {
    requireWorkstream(store, id, 'open')
    const members = membersOf(store, id)
    if (members.some((member) => member.sessionId === sessionId && (name ?? member.name) === member.name)) return 0
    if (name !== undefined && members.some((member) => member.name === name))
      throw new CoordinatorError('CONFLICT', `Another member of ${id} is named "${name}". Choose another name.`)
    return store.run(
      'INSERT INTO members VALUES (?, ?, ?) ON CONFLICT (workstreamId, sessionId) DO UPDATE SET name = excluded.name',
      id,
      sessionId,
      name ?? null,
    ).changes
  })
}

export function detachSession(store: Store, id: string, sessionId: string): Workstream {
  return revise(store, id, () => {
    store.run(
      `UPDATE deliveries SET state = 'failed', isOpen = 0, proof = '{"reason":"The recipient left before it was sent."}'
       WHERE sessionId = ? AND isOpen = 1 AND NOT isSent
         AND (SELECT workstreamId FROM records WHERE records.seq = deliveries.seq) = ?`,
      String(sessionId),
      id,
    )
    return store.run('DELETE FROM members WHERE workstreamId = ? AND sessionId = ?', id, String(sessionId)).changes
  })
}

/** False once the workstream has used up its wakes. */
export const spendWake = (store: Store, id: string, limit: number): boolean =>
  store.run('UPDATE workstreams SET wakes = wakes + 1 WHERE workstreamId = ? AND wakes < ?', id, limit).changes > 0

/** A person has typed in this session. */
export function renewWakes(store: Store, sessionId: string): void {
  for (const { workstreamId, wakes } of workstreamsOf(store, sessionId))
    if (wakes > 0) store.run('UPDATE workstreams SET wakes = 0 WHERE workstreamId = ?', workstreamId)
}
