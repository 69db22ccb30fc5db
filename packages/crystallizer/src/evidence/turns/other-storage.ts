// A profile can make DSH keep its sessions somewhere else than in the home's log files.
import { closeSync, globSync, openSync, readFileSync, readSync } from 'node:fs'
import { join } from 'node:path'

/** The application id that DSH's SQLite backend writes in its database's header, and where. */
const SQLITE_MARK = { text: 'DSHP', offset: 68 }
const ONLY_FILES = 'Crystra reads only the log files under sessions/ in the DSH home'

/** The cause that a file gives, if it gives one. A file that cannot be opened says nothing about the sessions. */
function causesIn(
  home: string,
  patterns: string[],
  causeOf: (file: string) => string | undefined,
): { file: string; cause: string }[] {
  return globSync(patterns, { cwd: home })
    .toSorted()
    .flatMap((name) => {
      const file = join(home, name)
      try {
        const cause = causeOf(file)
        return cause ? { file, cause: `${cause}, and ${ONLY_FILES}` } : []
      } catch {
        return []
      }
    })
}

function causeInDatabase(file: string): string | undefined {
  const mark = Buffer.alloc(SQLITE_MARK.text.length)
  const handle = openSync(file, 'r')
  try {
    readSync(handle, mark, 0, mark.length, SQLITE_MARK.offset)
  } finally {
    closeSync(handle)
  }
  return mark.toString() === SQLITE_MARK.text ? 'it is a SQLite database of sessions' : undefined
}

/** A patch may hold JavaScript in YAML tags, so its rows are read as text. */
function causeInPatch(file: string): string | undefined {
  const rows = readFileSync(file, 'utf8')
    .replace(/(?:^|\s)#.*/g, '')
    .split(/^\s*- /m)
    .filter((row) => !/\bdisabled:\s*true/.test(row))
  for (const row of rows) {
    const [, backend] =
      /\bname:.*session-persistence-([\w-]+)/.exec(row) ?? /session-persistence-(jsonl)/.exec(row) ?? []
    if (backend && backend !== 'jsonl') return `it makes DSH keep sessions in its ${backend} backend`
    const root = backend && /\broot:\s*([^,}\r\n]+)/.exec(row)?.[1]?.trim()
    if (root && !/dshHomePath\(.sessions.\)/.test(root)) return `it makes DSH keep sessions in ${root}`
  }
  return undefined
}

/** The files that show sessions to be kept where they are not read, each with what it shows. */
export const otherStorageIn = (home: string): { file: string; cause: string }[] => [
  ...causesIn(home, ['{.,sessions,storages}/*.{db,sqlite,sqlite3}'], causeInDatabase),
  ...causesIn(home, ['cordis.patch.yml', 'profiles/*/cordis.patch.yml'], causeInPatch),
]
