import { hash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { Composition } from './schema.ts'

export const MANIFEST = 'composition.json'

/** Of a package's own files, by their paths and bytes. */
export function contentDigest(folder: string): string {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : []
  const files = entries
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'))
  const own = files.filter((file) => !file.startsWith('node_modules/')).toSorted()
  return hash('sha256', own.map((file) => `${hash('sha256', readFileSync(join(folder, file)))}  ${file}\n`).join(''))
}

export const readComposition = (root: string): Composition =>
  JSON.parse(readFileSync(join(root, MANIFEST), 'utf8')) as Composition

/** The names of the members whose bytes, in an unpacked composition, differ from their pins. */
export const alteredMembers = (root: string): string[] =>
  readComposition(root).members.flatMap(({ name, contentSha256 }) =>
    contentDigest(join(root, 'node_modules', name)) === contentSha256 ? [] : name,
  )
