// A call that may change something is noted before it runs, so that it has a row in the audit even if DSH dies in it.
import { randomUUID } from 'node:crypto'
import { isAlive } from '@crystra/host-kit/processes'
import type { Store } from '@crystra/host-kit/store'
import type { Entry } from './audit-row.ts'

/** In a container, the process after a crash often has the dead one's id. */
const THIS_PROCESS = randomUUID()

/** `entry` is the row that the call gets if it never ends. */
export function noteBegunCall(store: Store, entry: Entry): void {
  const sql = 'INSERT OR REPLACE INTO begun_calls VALUES (?, ?, ?, ?, ?)'
  store.run(sql, entry.session, entry.call, process.pid, THIS_PROCESS, JSON.stringify(entry))
}

/** Drops the notes of calls that have ended, and takes those of dead processes. Call it inside a transaction. */
export function takeCutShortCalls(store: Store, ended: Entry[]): Entry[] {
  const drop = ({ session, call }: Entry): void =>
    void store.run('DELETE FROM begun_calls WHERE session = ? AND call = ?', session, call)
  ended.filter(({ action }) => action === 'write').forEach(drop)
  const cutShort = store
    .all<{ pid: number; entry: string }>('SELECT pid, entry FROM begun_calls WHERE process != ?', THIS_PROCESS)
    .filter(({ pid }) => pid === process.pid || !isAlive(pid))
    .map(({ entry }) => store.parse<Entry>(entry, 'a call under way'))
  cutShort.forEach(drop)
  return cutShort
}
