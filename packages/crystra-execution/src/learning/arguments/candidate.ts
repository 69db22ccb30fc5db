import { workflowIn } from '@crystra/workflow/language/bundle'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import { loadManifest } from '../../runs/catalog/manifest.ts'
import type { Crystra } from '../../runs/crystra.ts'
import { newVersionOf, readyTextFor } from '../versions.ts'
import { argumentsOf } from './arguments.ts'
import type { Argument } from './phrase.ts'

/** The arguments of what a person would adopt under this name: its waiting new version, or else its file. */
export function argumentsOfCandidate(crystra: Crystra, catalog: Catalog, name: string): Argument[] {
  const current = loadManifest(catalog, catalog.pathOf(name))
  const version = newVersionOf(crystra, catalog, current)
  const file = workflowIn((version && !version.isDeclined ? version.manifest : current).bundle)
  // A ready-made workflow was not worked out from the turns, and its comments explain it.
  return readyTextFor(file) === undefined ? argumentsOf(file) : []
}
