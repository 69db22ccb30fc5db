import { open } from 'node:fs/promises'
import { extname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { stringify } from 'csv-stringify/sync'
import type { Config } from '../config/resolve.ts'
import { HASHED, type Row } from '../store/audit-row.ts'

const COLUMNS = [...HASHED, 'hash']

/** A spreadsheet needs the mark to read UTF-8, and would run a cell that opens like a formula. */
export function* toCsv(rows: Iterable<Row>): Generator<string> {
  yield stringify([COLUMNS], { bom: true })
  for (const row of rows)
    yield stringify([{ ...row, at: new Date(row.at).toISOString() }], {
      columns: COLUMNS,
      escape_formulas: true,
      quoted_string: true,
    })
}

export function* toJsonLines(rows: Iterable<Row>): Generator<string> {
  for (const row of rows) yield `${JSON.stringify(row)}\n`
}

export function requireExportable({ audit }: Config): void {
  if (!audit.exportable)
    throw new UsageError(
      'Exporting the audit is switched off. To allow it, set audit.exportable to true under runtime-kit in settings.yaml.',
    )
}

const FORMATS = new Map([
  ['.csv', toCsv],
  ['.jsonl', toJsonLines],
])

/** Writes a new, owner-only file in the format that its name ends with. */
export async function exportRows(rows: Iterable<Row>, path: string): Promise<void> {
  const format = FORMATS.get(extname(path).toLowerCase())
  if (!format) throw new UsageError('Name a file that ends in .jsonl or .csv.')
  const file = await open(path, 'wx', 0o600).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`Cannot write ${path}: ${error.code === 'EEXIST' ? 'it exists already' : messageOf(error)}.`)
  })
  await pipeline(format(rows), file.createWriteStream())
}
