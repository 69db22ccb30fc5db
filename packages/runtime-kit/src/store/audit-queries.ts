import type { Store } from '@crystra/host-kit/store'
import { HASHED, type Row } from './audit-row.ts'

export interface Filter {
  profile?: string
  tool?: string
  action?: string
  result?: string
  session?: string
  since?: number
  /** It is looked for in the tool, action, decision, result, session, call and detail. No index helps with it. */
  text?: string
}

export interface Total extends Pick<
  Row,
  'tool' | 'action' | 'decision' | 'result' | 'ms' | 'bytes' | 'shownBytes' | 'tokens'
> {
  count: number
}

/** The rows whose ids are above `after`, up to and including `through`. */
export interface Stretch {
  after: number
  through: number
}

const IN_STRETCH = 'id > @after AND id <= @through'
const COLUMNS = [...HASHED, 'hash'].join(', ')
const SUMS =
  'count(*) AS count, sum(ms) AS ms, sum(bytes) AS bytes, sum(shownBytes) AS shownBytes, sum(tokens) AS tokens'
const PAGE = 1000
const PATTERN = String.raw`'%' || replace(replace(replace(@text, '\', '\\'), '%', '\%'), '_', '\_') || '%' ESCAPE '\'`
const HAS_TEXT = `(audit.kind IN (SELECT kind FROM kinds WHERE ${['tool', 'action', 'decision', 'result'].map((key) => `${key} LIKE ${PATTERN}`).join(' OR ')})
  OR session LIKE ${PATTERN} OR call LIKE ${PATTERN} OR detail LIKE ${PATTERN})`
/** A remark on a search or on a denial is no call, though older stores have it as a `read` row, which the chain keeps as it is. */
const IS_COUNTED = `NOT (bytes = 0 AND ms = 0 AND tokens = 0
  AND (detail GLOB 'Left out of the result: *' OR detail GLOB 'Denied by *'))`

function conditionOf(filter: Filter): string {
  const ofKind = (['profile', 'tool', 'action', 'result'] as const).filter((key) => filter[key] !== undefined)
  const kinds = `audit.kind IN (SELECT kind FROM kinds WHERE ${['1', ...ofKind.map((key) => `${key} = @${key}`)].join(' AND ')})`
  return [
    kinds,
    ...(filter.since === undefined ? [] : ['at >= @since']),
    ...(filter.session === undefined ? [] : ['session = @session']),
    ...(filter.text === undefined ? [] : [HAS_TEXT]),
  ].join(' AND ')
}

const indexFor = ({ session }: Filter): string => (session === undefined ? 'audit_by_kind' : 'audit_by_session')

/** The rows that match, newest first. */
export function latestRows(store: Store, filter: Filter, limit: number): Row[] {
  const ids = `SELECT id FROM audit INDEXED BY ${indexFor(filter)} WHERE ${conditionOf(filter)} ORDER BY at DESC, id DESC LIMIT @limit`
  return store.all<Row>(
    `SELECT ${COLUMNS} FROM audit CROSS JOIN kinds USING (kind) WHERE id IN (${ids}) ORDER BY at DESC, id DESC`,
    { ...filter, limit },
  )
}

/** Reads in the chain's order, a page at a time, so that memory stays flat and others can write meanwhile. */
export function* everyRow(store: Store, filter: Filter): Generator<Row> {
  const sql = `SELECT ${COLUMNS} FROM audit NOT INDEXED CROSS JOIN kinds USING (kind) WHERE id > @after AND ${conditionOf(filter)} ORDER BY id LIMIT ${PAGE}`
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: Row[] = store.all<Row>(sql, { ...filter, after })
    yield* page
    after = page.at(-1)?.id
  }
}

export const rowsWithIds = (store: Store, ids: number[]): Row[] =>
  store.all<Row>(
    `SELECT ${COLUMNS} FROM audit CROSS JOIN kinds USING (kind) WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id`,
    JSON.stringify(ids),
  )

/** The ids of the newest rows of a stretch that match. */
export function latestIdsIn(store: Store, stretch: Stretch, filter: Filter, limit: number): number[] {
  const sql = `SELECT id FROM audit NOT INDEXED WHERE ${IN_STRETCH} AND ${conditionOf(filter)} ORDER BY id DESC LIMIT @limit`
  return store.all<{ id: number }>(sql, { ...filter, ...stretch, limit }).map(({ id }) => id)
}

/** The totals of a stretch, each with the id of its kind, by which those of several stretches add up. */
export function totalsIn(store: Store, stretch: Stretch, filter: Filter): (Total & { kind: number })[] {
  return store.all(
    `SELECT * FROM (
       SELECT kind, ${SUMS} FROM audit NOT INDEXED WHERE ${IN_STRETCH} AND ${conditionOf(filter)} AND ${IS_COUNTED} GROUP BY kind
     ) JOIN kinds USING (kind)`,
    { ...filter, ...stretch },
  )
}

/** One total for each kind of row that matches. */
export function totals(store: Store, filter: Filter): Total[] {
  return store.all<Total>(
    `SELECT tool, action, decision, result, ${SUMS}
     FROM audit INDEXED BY ${indexFor(filter)} CROSS JOIN kinds USING (kind) WHERE ${conditionOf(filter)} AND ${IS_COUNTED} GROUP BY audit.kind`,
    filter,
  )
}
