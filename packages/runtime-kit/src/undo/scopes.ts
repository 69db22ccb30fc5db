import { globSync, readlinkSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Word } from '@crystra/shell/words'
import { placeOf, realOf, statOf } from './disk.ts'
import type { Target } from './targets.ts'

export interface Scope {
  path: string
  isDeep?: boolean
  isSearch?: boolean
}

const SYSTEM = /^\/(?:dev|proc|sys)(?:\/|$)/

function pathsOf({ text, kind }: Word, cwd: string): string[] {
  // A word does not say which of its brackets were quoted, as in "app/[id]"/*.ts.
  const found = kind === 'pattern' ? globSync([text, text.replaceAll(/[[(]/g, '[$&]')], { cwd }) : []
  return [text, ...found].map((path) => resolve(cwd, path))
}

/** The real paths that the targets stand for at this moment. */
export function scopesOf(targets: Target[]): Scope[] {
  const scopes = new Map<string, Scope>()
  function add(scope: Scope): void {
    if (SYSTEM.test(scope.path)) return
    scopes.set(JSON.stringify(scope), scope)
    const parent = dirname(scope.path)
    if (parent !== scope.path && !statOf(parent)) add({ path: parent })
  }

  for (const { word, cwd, isDeep, isSearch, isDeletion, names } of targets) {
    for (const path of pathsOf(word, cwd).filter((each) => !SYSTEM.test(each))) {
      const place = placeOf(path)
      if (names && statOf(realOf(place))?.isDirectory()) {
        for (const scope of scopesOf(names.map((name) => ({ word: name, cwd: place, isDeep })))) add(scope)
        continue
      }
      add({ path: place, isDeep, isSearch })
      if (statOf(place)?.isSymbolicLink() && (!isDeletion || word.text.endsWith('/')))
        add({ path: realOf(resolve(join(place, '..'), readlinkSync(place))), isDeep, isSearch })
    }
  }
  return [...scopes.values()]
}
