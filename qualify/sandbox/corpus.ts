import { hash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

const STORE = join(import.meta.dirname, '../../node_modules/.pnpm')
const MOST_BYTES = 200_000
/** Set CRYSTRA_CORPUS=all for every file. */
const ONE_IN = process.env.CRYSTRA_CORPUS === 'all' ? 1 : 16

function* filesIn(dir: string): Generator<string> {
  for (const entry of readdirSync(dir, { withFileTypes: true })) {
    if (entry.isDirectory()) yield* filesIn(join(dir, entry.name))
    else if (entry.isFile()) yield join(dir, entry.name)
  }
}

/** How many of the READMEs in node_modules, and of a fixed sample of its source files, raise an alarm. */
export function alarms(isAlarm: (text: string, path: string) => boolean): Record<string, [alarms: number, of: number]> {
  const counts: Record<'readmes' | 'source', [number, number]> = { readmes: [0, 0], source: [0, 0] }
  for (const path of filesIn(STORE)) {
    const isReadme = /readme[^/]*\.md$/i.test(path)
    const isSampled =
      /\.[cm]?[jt]s$/.test(path) && hash('md5', path.slice(STORE.length), 'buffer').readUInt8() % ONE_IN === 0
    if (!(isReadme || isSampled) || statSync(path).size > MOST_BYTES) continue
    const count = counts[isReadme ? 'readmes' : 'source']
    count[0] += Number(isAlarm(readFileSync(path, 'utf8'), path))
    count[1]++
  }
  return counts
}
