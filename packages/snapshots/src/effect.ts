import { join } from 'node:path'
import { bytesOf, textAt } from './disk.ts'
import { asLines, fieldsOf, linesOf, NO_OBJECT, objectsOf } from './git.ts'
import { holdHistory } from './history.ts'
import { readingObjectsOf, type Repository, tipsOf } from './repository.ts'
import type { Site } from './scan.ts'
import type { Commit, Effect, Snapshot } from './types.ts'

const MOST_COMMITS = 1000

/** Where a remote's branch stood before the first push since its tracking ref was at `from`. */
function beforePush(
  { gitDir, commonDir }: Repository,
  ref: string,
  from: string | undefined,
  to: string,
): string | undefined {
  const log = textAt(join(commonDir, 'logs', ref))
    .split('\n')
    .filter(Boolean)
  if (log.length === 0) return textAt(join(gitDir, 'FETCH_HEAD')).includes(to) ? to : from
  const since = log.slice(
    Math.max(
      0,
      log.findLastIndex((line) => line.startsWith(from ?? NO_OBJECT)),
    ),
  )
  const stood = /^[0-9a-f]{40}/.exec(since.find((line) => line.endsWith('\tupdate by push')) ?? to)?.[0]
  return stood === NO_OBJECT ? undefined : stood
}

function remotesOf(repository: Repository | undefined, before: Snapshot, after: Snapshot): Effect['remotes'] {
  const [from, to] = [before.repository?.refs ?? {}, after.repository?.refs ?? {}]
  const remotes: Effect['remotes'] = {}
  for (const ref of Object.keys({ ...from, ...to }).filter((name) => name.startsWith('refs/remotes/'))) {
    const now = to[ref]
    const stood = repository && now && now !== from[ref] ? beforePush(repository, ref, from[ref], now) : from[ref]
    if (stood) remotes[ref] = stood
  }
  return remotes
}

/** A commit or a tag, as the values of its headers and its message. */
function parseObject(content: Buffer): { values: (header: string) => string[]; message: string } {
  const [head = '', ...paragraphs] = String(content).split('\n\n')
  const values = (header: string): string[] =>
    head.split('\n').flatMap((line) => (line.startsWith(`${header} `) ? line.slice(header.length + 1) : []))
  return { values, message: paragraphs.join('\n\n').trimEnd() }
}

async function addPaths({ store }: Site, repository: Repository, commits: Record<string, Commit>): Promise<void> {
  const input = asLines(Object.entries(commits).map(([id, { parents }]) => [id, ...parents.slice(0, 1)].join(' ')))
  if (!input) return
  const args = ['diff-tree', '--stdin', '-r', '-z', '--root', '--no-renames']
  const fields = fieldsOf(await store.git(args, { env: readingObjectsOf(repository), input }))
  let commit: Commit | undefined
  for (let at = 0; at < fields.length; at++) {
    if (fields[at]!.startsWith(':')) commit?.paths.push(String(bytesOf(fields[++at]!)))
    else commit = commits[fields[at]!]
  }
}

/** What happened between two snapshots, of which `after` has just been taken. */
export async function effectBetween(site: Site, before: Snapshot, after: Snapshot): Promise<Effect> {
  const repository = after.repository && site.repository()
  const effect: Effect = { before, after, commits: {}, tags: {}, remotes: remotesOf(repository, before, after) }
  const [known, stood, tips] = [tipsOf(before.repository), Object.values(effect.remotes), tipsOf(after.repository)]
  if (!repository) return effect
  await holdHistory(site, repository, stood, [...known, ...tips])
  const old = new Set([...known, ...stood])
  const fresh = tips.filter((id) => !old.has(id))
  if (fresh.length === 0) return effect

  const env = readingObjectsOf(repository)
  const walk = ['rev-list', '--ignore-missing', '--topo-order', `--max-count=${MOST_COMMITS}`, '--stdin']
  const made = new Set(
    linesOf(await site.store.git(walk, { env, input: asLines([...fresh, ...[...old].map((id) => `^${id}`)]) })),
  )
  const output = await site.store.git(['cat-file', '--batch', '--buffer'], { env, input: asLines([...made, ...fresh]) })
  for (const [id, { type, content }] of objectsOf(output)) {
    const { values, message } = parseObject(content)
    if (type === 'tag') effect.tags[id] = { target: values('object')[0]!, message }
    if (made.has(id)) effect.commits[id] = { message, tree: values('tree')[0]!, parents: values('parent'), paths: [] }
  }
  await addPaths(site, repository, effect.commits)
  return effect
}
