import { isAbsolute, relative, resolve } from 'node:path'
import picomatch from 'picomatch'
import { expandHome, isInside, realPathOf } from './paths.ts'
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
  matches(realPath: string): boolean
}

export function folderRule(base: string, text: string, actions: Partial<Record<Operation, Action>>): FileRule {
  return { ...actions, text, base, isWhole: true, matches: (path) => isInside(path, base) }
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
  const isMatch = picomatch([glob, `${glob}/**`], { dot: true, flags: 's' })
  const matches = (path: string): boolean =>
    isInside(path, base) ? isMatch(relative(base, path)) : isAnywhere && isMatch(path.slice(1))
  return { ...actions, text, base, isWhole: false, matches }
}

export function ruleFor(
  rules: FileRule[],
  operation: Operation,
  realPath: string,
): { action: Action; text: string } | undefined {
  return deciding(
    rules.flatMap((rule) => {
      // What may not be changed may not be deleted either.
      const action = rule[operation] ?? (operation === 'delete' ? rule.write : undefined)
      return action && rule.matches(realPath) ? { action, text: rule.text } : []
    }),
  )
}
