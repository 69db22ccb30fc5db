import { basename } from 'node:path'
import type { Trace } from '../../evidence/trace.ts'
import { isUntouched, type Outcome } from '../../evidence/outcome.ts'

const topOf = (path: string): string => path.split('/')[0] ?? ''

/**
 * Programs leave caches and logs among the ignored files, and no two runs leave the same. So a workflow must not
 * remove or overwrite any where the turn left them alone, and must change those that the turn's calls name.
 */
export function compareIgnored(
  control: Outcome,
  made: Outcome,
  { calls }: Trace,
): { stray: string[]; missing: string[] } {
  const writes = JSON.stringify(calls.filter(({ effect }) => effect === 'write').map(({ args }) => args))
  const words = new Set(writes.split(/\\n|[\s"'\\;|&<>()]+/).filter((word) => word.includes('.')))
  const [theirTops, ourTops] = [control, made].map(({ ignored }) => new Set([...ignored.keys()].map(topOf)))
  const harmed = [...made.ignored].filter(
    ([path, { isNew, digest }]) => !isNew && (digest ? !theirTops?.has(topOf(path)) : !control.ignored.has(path)),
  )
  // Where the turn changed nothing else, as a build does, its ignored files are the whole of its work.
  const lacking = [...control.ignored].filter(([path, { digest }]) =>
    // A command may name a file from the folder that it is in.
    writes.includes(path) || words.has(basename(path))
      ? !made.ignored.has(path) || made.ignored.get(path)?.digest !== digest
      : isUntouched(control) && writes.includes(topOf(path)) && !ourTops?.has(topOf(path)),
  )
  const isIdle = isUntouched(control) && isUntouched(made) && made.ignored.size === 0
  const show = ([path, { digest }]: [string, { digest?: string }]): string =>
    `${digest ? 'wrote' : 'removed'} the ignored ${path}`
  const owed = isIdle ? [...control.ignored] : lacking
  const otherwise = owed.filter(([path]) => made.ignored.has(path))
  return {
    stray: [...harmed.map(show), ...otherwise.map(([path]) => `left other content in the ignored ${path}`)],
    missing: owed.filter((change) => !otherwise.includes(change)).map(show),
  }
}
