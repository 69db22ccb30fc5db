import { crc32 } from 'node:zlib'
import type { Json } from '@crystra/host-kit/json'
import type { Store } from '@crystra/host-kit/store'
import type { Batch, Entry } from '@crystra/workflow/engine/entries'

interface Row {
  number: number
  at: number
  workedMs: number
  entries: string
}

const LAST = '(@key << 32) + 4294967295'
const COLUMNS = 'id & 4294967295 AS number, at, worked_ms AS workedMs, entries'
const PAGE = 1000

/** Covers the record's place too, so that one which was moved does not pass. */
function checksum(key: number, { number, at, workedMs, entries }: Row, results: string): number {
  return crc32(results, crc32(entries, crc32(`${key} ${number} ${at} ${workedMs}`)))
}

/** Results lie in a column of their own, so that showing a run's status never reads them. */
export function insertBatch(store: Store, key: number, number: number, { at, workedMs, entries }: Batch): void {
  const values: Json[] = []
  const outline = entries.map((entry) => {
    if (entry.type === 'note' && entry.value !== undefined) {
      values.push(entry.value)
      return { ...entry, value: null }
    }
    if (entry.type !== 'result' || entry.outcome.kind !== 'done') return entry
    values.push(entry.outcome.value)
    return { type: entry.type, step: entry.step, outcome: { kind: 'done' } }
  })
  const [text, results] = [JSON.stringify(outline), JSON.stringify(values)]
  const crc = checksum(key, { number, at, workedMs, entries: text }, results)
  const row = [key, number, at, workedMs, crc, text, results]
  store.run('INSERT INTO batches VALUES ((? << 32) + CAST(? AS INTEGER), ?, ?, ?, ?, ?)', ...row)
}

/** A page at a time, so that a long run is never in memory twice. A gap could repeat a write, so it is an error. */
function* readRows<Found extends Row>(store: Store, key: number, columns: string, first = 0): Generator<Found> {
  const sql = `SELECT ${columns} FROM batches WHERE id BETWEEN (@key << 32) + @number AND ${LAST} ORDER BY id LIMIT ${PAGE}`
  let number = first
  for (let isFull = true; isFull;) {
    const rows = store.all<Found>(sql, { key, number })
    isFull = rows.length === PAGE
    for (const row of rows) {
      if (row.number !== number++) throw store.damaged(`record ${number} of the run is missing or altered`)
      yield row
    }
  }
}

/** The batches of a run from number `first` on, checked. */
export function* readBatches(store: Store, key: number, expected: number, first = 0): Generator<Batch> {
  let count = first
  for (const row of readRows<Row & { crc: number; results: string }>(store, key, `${COLUMNS}, crc, results`, first)) {
    count++
    if (checksum(key, row, row.results) !== row.crc)
      throw store.damaged(`record ${count} of the run is missing or altered`)
    const entries = JSON.parse(row.entries) as Entry[]
    const values = (JSON.parse(row.results) as Json[]).values()
    for (const entry of entries) {
      if (entry.type === 'result' && entry.outcome.kind === 'done') entry.outcome.value = values.next().value ?? null
      else if (entry.type === 'note' && entry.value !== undefined) entry.value = values.next().value ?? null
    }
    yield { at: row.at, workedMs: row.workedMs, entries }
  }
  if (count < expected) throw store.damaged(`the run's last ${expected - count} records are missing`)
}

/** A run's batches without the values of their results. */
export function* readOutline(store: Store, key: number): Generator<Batch> {
  for (const { number, at, workedMs, entries } of readRows(store, key, COLUMNS)) {
    yield { at, workedMs, entries: store.parse<Entry[]>(entries, `record ${number + 1} of the run`) }
  }
}

export function deleteBatches(store: Store, key: number): void {
  store.run(`DELETE FROM batches WHERE id BETWEEN (@key << 32) AND ${LAST}`, { key })
}
