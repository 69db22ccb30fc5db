import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { revokeAdoption } from './adoption.ts'
import type { Catalog } from './catalog/catalog.ts'
import type { Crystra } from './crystra.ts'

/** Writes a new workflow into the workspace, never over a file, and gives its path. */
export function createWorkflowFile(crystra: Crystra, catalog: Catalog, name: string, text: string): string {
  // An earlier file of this name may have been adopted, but nobody has read this one.
  if (!catalog.find(name)) revokeAdoption(crystra, catalog.workspace, name)
  const [root] = catalog.roots
  const path = join(root, 'workflows', `${name}.yaml`)
  try {
    for (const folder of [root, dirname(path)]) {
      if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
        throw new Error(`${catalog.show(folder)} is a file, and must be a folder. Rename or remove it`)
    }
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { flag: 'wx' })
  } catch (error) {
    throw new UsageError(`Cannot write ${catalog.show(path)}: ${messageOf(error)}.`)
  }
  return path
}
