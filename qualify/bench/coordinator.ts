import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Store } from '../../packages/host-kit/src/store.ts'
import { openStore } from '../../packages/session-coordinator/src/store/open.ts'
import { acceptRecord } from '../../packages/session-coordinator/src/store/records.ts'
import { attachSession, createWorkstream, newId } from '../../packages/session-coordinator/src/store/workstreams.ts'
import { SCRATCH } from '../rig/environment.ts'
import { heading, median, row, target } from './report.ts'

const body = 'The tests pass on the branch, and the notes are in NOTES.md. '.repeat(3)
const folder = mkdtempSync(join(SCRATCH, 'crystra-bench-'))

function acceptorWith(stored: number): () => unknown {
  const store = openStore(join(folder, String(stored)))
  const { workstreamId } = createWorkstream(store)
  for (const session of ['a', 'b']) attachSession(store, workstreamId, session)
  const accept = (): unknown => {
    const recordId = newId('rec')
    return acceptRecord(
      store,
      {
        recordId,
        workstreamId,
        correlationId: recordId,
        fromSessionId: 'a',
        address: { kind: 'workstream' },
        content: { kind: 'notice', body },
      },
      1024,
    )
  }
  store.run('PRAGMA synchronous = OFF')
  for (let count = 0; count < stored; count++) accept()
  store.run('PRAGMA synchronous = FULL')
  return accept
}

try {
  const bare = new Store(join(folder, 'bare.db'), ['CREATE TABLE rows (body TEXT)'])
  const trials = [() => bare.run('INSERT INTO rows VALUES (?)', body), acceptorWith(0), acceptorWith(100_000)].map(
    (work) => ({ work, times: [] as number[] }),
  )
  for (let round = 0; round < 21; round++) {
    for (const { work, times } of trials) {
      const began = performance.now()
      for (let count = 0; count < 100; count++) work()
      times.push((performance.now() - began) / 100)
    }
  }
  const [floor = NaN, empty = NaN, full = NaN] = trials.map(({ times }) => median(times))
  heading('Accepting a record')
  row('a bare commit, new, and 100,000 stored, ms', floor, empty, full)
  target('in bare commits', empty / floor, 'at most', 2)
  target('with 100,000 stored, against new', full / empty, 'at most', 1.1)
} finally {
  rmSync(folder, { recursive: true })
}
