import { isObject } from '@crystra/host-kit/json'
import { suggest } from '../suggest.ts'
import { ValueError } from '../value-error.ts'
import type { Segment } from './edit.ts'
import { showPath } from './key-path.ts'
import type { Data, Entry, Tree } from './tree.ts'

/** How far a path leads. */
export interface Reached {
  tree: Tree
  /** The entry whose value `tree` is, and how far the path had led before it. A document has neither. */
  from?: { entry: Entry; parent: Reached }
  path: Segment[]
  /** The segments that lead nowhere. */
  missing: Segment[]
}

export const nameOf = ({ path }: Reached): string => (path.length === 0 ? 'The top level' : showPath(path))

function fits(tree: Tree, fields: object): boolean {
  const isEqual = (name: string, wanted: unknown): boolean => {
    const found = name
      .split('.')
      .reduce<Tree | undefined>((outer, key) => outer?.entries().find((entry) => entry.key === key)?.tree, tree)
    return found?.kind === 'scalar' && String(found.value()) === String(wanted)
  }
  return Object.entries(fields).every(([name, wanted]) => isEqual(name, wanted))
}

function entriesAt(tree: Tree, segment: Segment): Entry[] {
  const entries = tree.entries()
  if (isObject(segment)) return tree.kind === 'list' ? entries.filter((entry) => fits(entry.tree, segment)) : []
  if (tree.kind === 'mapping') return entries.filter(({ key }) => key === String(segment))
  const item = /^-?\d+$/.test(String(segment)) ? entries.at(Number(segment)) : undefined
  return item ? [item] : []
}

function walkFrom(tree: Tree, segments: Segment[]): Reached {
  let reached: Reached = { tree, path: [], missing: segments }
  for (const [index, segment] of segments.entries()) {
    const progress = { path: segments.slice(0, index + 1), missing: segments.slice(index + 1) }
    // On a mapping, such as a whole document, [field=value] only checks that it is the one meant.
    if (isObject(segment) && reached.tree.kind === 'mapping' && fits(reached.tree, segment)) {
      reached = { ...reached, ...progress }
      continue
    }
    const [entry, ...others] = entriesAt(reached.tree, segment)
    if (!entry) break
    if (others.length > 0) throw new ValueError(`${showPath(progress.path)} is there ${others.length + 1} times.`)
    reached = { tree: entry.tree, from: { entry, parent: reached }, ...progress }
  }
  return reached
}

/** Follows a path as far as it leads. Of several documents, it takes the one where it leads furthest. */
export function walk({ roots }: Data, segments: Segment[]): Reached {
  const [best, next] = roots.map((root) => walkFrom(root, segments)).sort((a, b) => b.path.length - a.path.length)
  if (!best) throw new ValueError('The file holds no data. Use "insert" for its first lines.')
  if (next?.path.length !== best.path.length) return best
  if (best.path.length === 0) throw new ValueError(`No document of the file has ${showPath(segments.slice(0, 1))}.`)
  throw new ValueError(
    `Several documents of the file have ${showPath(best.path)}. Start the path with a field of the one that you mean, such as [kind=Deployment] or [metadata.name=api].`,
  )
}

/** The error for a path that leads nowhere. */
export function notThere(reached: Reached, advice = ''): ValueError {
  const { tree, missing } = reached
  const name = nameOf(reached)
  if (tree.kind === 'alias') return new ValueError(`${name} is an alias. Edit the value at its anchor.`)
  if (tree.kind === 'scalar') return new ValueError(`${name} is a single value, so it has no ${showPath(missing)}.`)
  const [segment = ''] = missing
  if (tree.kind === 'list' || isObject(segment)) return new ValueError(`${name} has no item ${showPath([segment])}.`)
  const keys = tree.entries().map(({ key = '' }) => key)
  const dotted = missing.join('.')
  const hint = keys.includes(dotted)
    ? ` Write a key that holds dots as ["${dotted}"].`
    : suggest(String(segment), keys.slice(0, 1000)) + advice
  return new ValueError(`${name} has no key ${JSON.stringify(String(segment))}.${hint}`)
}
