import { basename, dirname, isAbsolute, parse, relative, resolve } from 'node:path'
import { expandHome, isInside, realPathOf } from '@crystra/host-kit/paths'
import picomatch from 'picomatch'
import { type Action, deciding } from './verdict.ts'

export const OPERATIONS = ['read', 'write', 'delete'] as const
export type Operation = (typeof OPERATIONS)[number]

export interface FileRule extends Partial<Record<Operation, Action>> {
  /** How a denial names it. */
  text: string
  /** The real path that its matches lie in. */
  base: string
  /** It covers `base` and all inside. */
  isWhole: boolean
  /** 0 unless it covers the path. */
  closeness(realPath: string): number
}

/** A rule that names a file is closer than one for a folder above it, and then the one that spells more of the name. */
const rank = (named: string, letters: number): number => named.length * 1000 + letters

export function folderRule(base: string, text: string, actions: Partial<Record<Operation, Action>>): FileRule {
  return {
    ...actions,
    text,
    base,
    isWhole: true,
    closeness: (path) => (isInside(path, base) ? rank(base, basename(base).length + 1) : 0),
  }
}

/** As in .gitignore, a pattern with no slash matches at any depth, and a folder's rule covers what it holds. */
export function compileFileRule(
  { pattern, ...actions }: { pattern: string } & Partial<Record<Operation, Action>>,
  root: string,
): FileRule {
  const text = `the file rule "${pattern}"`
  const trimmed = expandHome(pattern).replace(/(?<=.)\/(?:\*\*)?$/, '')
  const isAnywhere = trimmed.startsWith('**/') || !(pattern.replace(/\/$/, '').includes('/') || isAbsolute(trimmed))
  const {
    base: start,
    glob,
    isGlob,
  } = picomatch.scan(isAnywhere ? `**/${trimmed.replace(/^\*\*\//, '')}` : trimmed, { unescape: true })
  const base = realPathOf(resolve(root, trimmed.startsWith('/') ? `/${start}` : start))
  if (!isGlob) return folderRule(base, text, actions)
  const isMatch = picomatch(glob, { dot: true, flags: 's' })
  const names = (path: string): boolean =>
    isInside(path, base) ? path !== base && isMatch(relative(base, path)) : isAnywhere && isMatch(path.slice(1))
  const letters = basename(glob).replace(/[*?]/g, '').length
  function closeness(path: string): number {
    const top = isInside(path, base) ? base : parse(path).root
    for (let named = path; named !== top; named = dirname(named)) if (names(named)) return rank(named, letters)
    return 0
  }
  return { ...actions, text, base, isWhole: false, closeness }
}

export function ruleFor(
  rules: FileRule[],
  operation: Operation,
  realPath: string,
): { action: Action; text: string } | undefined {
  const matching = rules.flatMap((rule) => {
    // What may not be changed may not be deleted either.
    const action = rule[operation] ?? (operation === 'delete' ? rule.write : undefined)
    const closeness = action ? rule.closeness(realPath) : 0
    return action && closeness > 0 ? { action, text: rule.text, closeness } : []
  })
  return deciding(matching, ({ closeness }) => closeness)
}
