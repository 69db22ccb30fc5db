import type { Store } from '@crystra/host-kit/store'
import type { Delivery, RecordInput } from '../contract.ts'

export interface OpenDelivery {
  seq: number
  sessionId: string
  state: Delivery['state']
  isSent: number
  proof: string
  record: RecordInput
}

/** In the order that they were accepted. */
export function openDeliveries(store: Store, sessionId: string): OpenDelivery[] {
  const sql = `SELECT deliveries.*, body FROM deliveries JOIN records USING (seq) WHERE sessionId = ? AND isOpen = 1 ORDER BY seq`
  return store
    .all<Omit<OpenDelivery, 'record'> & { body: string }>(sql, sessionId)
    .map(({ body, ...row }) => ({ ...row, record: store.parse<RecordInput>(body, 'a record') }))
}

export const countOpen = (store: Store): number =>
  store.get<{ count: number }>(`SELECT count(*) AS count FROM deliveries WHERE isOpen = 1`)?.count ?? 0

/** Gives those that have not failed meanwhile. */
export function markSent(store: Store, deliveries: OpenDelivery[]): OpenDelivery[] {
  if (deliveries.every(({ isSent }) => isSent)) return deliveries
  const sql = `UPDATE deliveries SET isSent = 1 WHERE seq = ? AND sessionId = ? AND isOpen = 1`
  return store.transaction(() => deliveries.filter(({ seq, sessionId }) => store.run(sql, seq, sessionId).changes > 0))
}

/** Each changes only from the state that was read, since another process may know more by now. */
export function settle(store: Store, findings: [OpenDelivery, Omit<Delivery, 'sessionId'>][]): void {
  const changed = findings.filter(
    ([was, { state, proof }]) => state !== was.state || JSON.stringify(proof) !== was.proof,
  )
  if (changed.length === 0) return
  store.transaction(() => {
    for (const [was, { state, proof }] of changed)
      store.run(
        'UPDATE deliveries SET state = ?, isOpen = ?, proof = ? WHERE seq = ? AND sessionId = ? AND isOpen = 1 AND state = ?',
        state,
        Number(state !== 'acknowledged'),
        JSON.stringify(proof),
        was.seq,
        was.sessionId,
        was.state,
      )
  })
}

/** False when another process has opened the session since. */
export function hold(store: Store, sessionId: string, openedAt: number): boolean {
  const latest = (): number =>
    store.get<{ openedAt: number }>('SELECT openedAt FROM holders WHERE sessionId = ?', sessionId)?.openedAt ?? 0
  // A time in the future was written before the clock was set back.
  if (latest() < openedAt || latest() > Date.now())
    store.run('INSERT OR REPLACE INTO holders VALUES (?, ?)', sessionId, openedAt)
  return latest() === openedAt
}
