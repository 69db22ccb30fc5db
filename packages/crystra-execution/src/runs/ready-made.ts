// A ready-made workflow is no part of a workspace until a person copies it there. So neither a message nor the model can run it.
import { join } from 'node:path'
import {
  READY_NAMES,
  type ReadyName,
  type ReadyWorkflow,
  readyWorkflow,
  readyWorkflows,
} from '@crystra/crystallizer/ready/catalog'
import { UsageError } from '@crystra/host-kit/errors'
import { didYouMean } from '@crystra/workflow/language/suggest'
import { adoptWorkflow } from './adoption.ts'
import type { Catalog } from './catalog/catalog.ts'
import { loadManifest, type Manifest } from './catalog/manifest.ts'
import type { Crystra, Listing } from './crystra.ts'
import { createWorkflowFile } from './new-workflow.ts'

export type ReadyListing = Omit<ReadyWorkflow, 'textAs'>

const isReadyName = (name: string): name is ReadyName => READY_NAMES.some((each) => each === name)

export function requireReady(name: string): ReadyWorkflow {
  if (isReadyName(name)) return readyWorkflow(name)
  throw new UsageError(
    `There is no ready-made workflow "${name}".${didYouMean(name, [...READY_NAMES])} They are: ${READY_NAMES.join(', ')}.`,
  )
}

/** Lists those that are not among these workflows. A copy under another name is known by its description. */
export function readyNotCopied(listings: Listing[]): ReadyListing[] {
  const isCopied = ({ name, description }: ReadyWorkflow): boolean =>
    listings.some((own) => own.name === name || ('description' in own && own.description === description))
  return readyWorkflows()
    .filter((ready) => !isCopied(ready))
    .map((ready) => ({
      name: ready.name,
      description: ready.description,
      // Only `--json` and Studio read the phrases.
      get match() {
        return ready.match
      },
    }))
}

/** Gives the ready-made workflow of this name as it would be once copied, unless a workflow has that name already. */
export function previewReady(catalog: Catalog, name: string): Manifest | undefined {
  if (!isReadyName(name) || catalog.find(name)) return undefined
  const path = join(catalog.roots[0], 'workflows', `${name}.yaml`)
  const text = readyWorkflow(name).textAs(name)
  return loadManifest(catalog.with(new Map([[path, Buffer.from(text)]])), path)
}

/** Writes the text that a person was shown by `previewReady`, never over a file, and adopts it. Gives the file as it is shown. */
export function adoptReady(crystra: Crystra, catalog: Catalog, preview: Manifest): string {
  const name = preview.bundle.main
  const path = createWorkflowFile(crystra, catalog, name, preview.sources[name] ?? '')
  adoptWorkflow(crystra, catalog.workspace, preview)
  return catalog.show(path)
}
