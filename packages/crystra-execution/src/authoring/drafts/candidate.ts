// A candidate is a real workflow as it would be with its drafts applied. This file loads one, and adopts it.
import { randomUUID } from 'node:crypto'
import { chmodSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { adoptWorkflow } from '../../runs/adoption.ts'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import { loadManifest } from '../../runs/catalog/manifest.ts'
import type { Crystra } from '../../runs/crystra.ts'
import type { Manifest } from '../../store/manifests.ts'
import { journalOf } from '../../store/open.ts'
import { candidateOf, type Definition } from './definition.ts'
import { placeOfFile, workflowDefinition } from './workflow-definition.ts'

/** Encodes a draft with the BOM and the line ends that its file has now. */
function bytesFor(place: string, content: string): Buffer {
  const now = readFileSync(place, 'utf8')
  return Buffer.from(
    (now.startsWith('\uFEFF') ? '\uFEFF' : '') +
      (/^[^\n]*\r\n/.test(now) ? content.replace(/\r?\n/g, '\r\n') : content),
  )
}

function overlayOf(
  catalog: Catalog,
  definition: Definition,
  unsaved?: { path: string; content: string },
): Map<string, Buffer> {
  return new Map(
    definition.files.flatMap((file) => {
      const content = (unsaved?.path === file.path ? unsaved : candidateOf(definition, file))?.content
      const place = placeOfFile(catalog, definition, file)
      return content === undefined ? [] : [[place, bytesFor(place, content)]]
    }),
  )
}

/** Throws an `InvalidFileError` as the files on disk would. */
export const candidateManifest = (
  catalog: Catalog,
  definition: Definition,
  unsaved?: { path: string; content: string },
): Manifest => loadManifest(catalog.with(overlayOf(catalog, definition, unsaved)), catalog.pathOf(definition.id))

/** Every file is written beside its place before any is moved, so that a full disk changes none. */
function replaceFiles(overlay: Map<string, Buffer>): void {
  const moves = [...overlay].map(([place, bytes]) => ({
    to: realpathSync(place),
    from: `${realpathSync(place)}.${randomUUID()}.tmp`,
    bytes,
  }))
  try {
    for (const { from, to, bytes } of moves) {
      writeFileSync(from, bytes, { flag: 'wx', flush: true, mode: 0o600 })
      chmodSync(from, statSync(to).mode)
    }
    for (const { from, to } of moves) renameSync(from, to)
  } catch (error) {
    for (const { from } of moves) rmSync(from, { force: true })
    throw new UsageError(`Cannot write the source: ${messageOf(error)}. The drafts are kept.`)
  }
}

/** Writes the drafts into the source and adopts the result, if that is the one with this digest. */
export function adoptCandidate(crystra: Crystra, catalog: Catalog, name: string, digest: string): void {
  const { drafts, bindings } = journalOf(crystra)
  const definition = workflowDefinition(crystra, catalog, name)
  const manifest = candidateManifest(catalog, definition)
  if (manifest.digest !== digest)
    throw new UsageError(`${name} or its drafts have changed since this page showed them. Read them again.`)
  const adopted = definition.files.filter((file) => candidateOf(definition, file))
  replaceFiles(overlayOf(catalog, definition))
  adoptWorkflow(crystra, catalog.workspace, manifest)
  drafts.store.transaction(() => {
    for (const { path } of adopted) drafts.close(definition.namespace, path)
    const bound = definition.binding && bindings.of(definition.namespace)
    if (bound)
      bindings.set(definition.namespace, { ...bound, revision: workflowDefinition(crystra, catalog, name).revision })
  })
}
