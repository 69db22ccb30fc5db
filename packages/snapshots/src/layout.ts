// Lays out files in a folder where commands that nobody trusts have run.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs'
import { isKept } from './content.ts'
import { entryAt, foldersAbove, nameOf, pathIn, stampOf } from './disk.ts'
import { createFile, fileAt, isInside, isSameVersion, makeWayTo } from './restore.ts'
import type { Site } from './scan.ts'
import type { FileVersion } from './types.ts'

/** Removes all in a folder that `keeps` does not want. It follows no link, and opens folders that were locked. */
function sweep(root: string, keeps: (name: string, isFolder: boolean) => boolean, folder = ''): void {
  chmodSync(pathIn(root, folder), 0o755)
  for (const entry of readdirSync(pathIn(root, folder), 'buffer')) {
    const name = folder + nameOf(entry)
    const isFolder = entryAt(pathIn(root, name))?.isDirectory() === true
    if (isFolder) sweep(root, keeps, `${name}/`)
    if (!keeps(name, isFolder)) (isFolder ? rmdirSync : unlinkSync)(pathIn(root, name))
  }
}

/** A folder that is made to hold one tree after another. Only files that differ are written again. */
export class Layout {
  readonly #folder: string
  readonly #source: Site
  readonly #written = new Map<string, { version: FileVersion; stamp: string }>()

  constructor(folder: string, source: Site) {
    this.#folder = folder
    this.#source = source
  }

  /** Afterwards the folder holds the tree's files and nothing else. `from` is a store that has the tree. */
  async show(from: Site['store'], tree: string): Promise<void> {
    const root = this.#folder
    const entries = (await from.list(tree)).map(({ path, version }) => ({ name: nameOf(path), version }))
    const wanted = entries.filter(({ name }) => isInside(name))
    const versions = new Map(wanted.map(({ name, version }) => [name, version]))
    const folders = new Set(wanted.flatMap(({ name }) => foldersAbove(name)))

    if (entryAt(root)?.isDirectory() === false) unlinkSync(root)
    mkdirSync(root, { recursive: true })
    const intact = new Set<string>()
    sweep(root, (name, isFolder) => {
      if (isFolder) return folders.has(name)
      const written = this.#written.get(name)
      if (!written || !isSameVersion(written.version, versions.get(name))) return false
      if (written.stamp === stampOf(entryAt(pathIn(root, name)))) intact.add(name)
      return intact.has(name)
    })

    for await (const [{ name, version }, content] of from.contents(wanted.filter(({ name }) => !intact.has(name)))) {
      const path = pathIn(root, name)
      makeWayTo(root, name)
      // A file that was too large to keep may still be in the workspace, unchanged.
      const isStillThere = !isKept(content) && isSameVersion((await fileAt(this.#source, name))?.[0], version)
      if (isStillThere && content.includes('SHA-256')) copyFileSync(pathIn(this.#source.folder, name), path)
      else createFile(path, version, content)
      this.#written.set(name, { version, stamp: stampOf(entryAt(path)) })
    }
  }
}
