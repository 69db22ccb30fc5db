import { resolve } from 'node:path'
import { isWorkflowName } from '../../runs/catalog/catalog.ts'
import { loadManifest, type Manifest } from '../../runs/catalog/manifest.ts'
import type { Front } from './front.ts'

/** A name has no dot or slash in it. Anything else is a file. */
export function pathOfTarget({ catalog, cwd }: Front, nameOrFile: string): string {
  return isWorkflowName(nameOrFile) ? catalog.pathOf(nameOrFile) : resolve(cwd, nameOrFile)
}

export function loadTarget(front: Front, nameOrFile: string): Manifest {
  return loadManifest(front.catalog, pathOfTarget(front, nameOrFile))
}
