// A new version changes both a file and the store, which cannot share a transaction. So the person's consent is stored
// first, and renaming the file decides: before that the old version answers, and after it any process finishes the rest.
import { realpathSync } from 'node:fs'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { writeAtomically } from '@crystra/host-kit/files'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import type { Journal } from '../store/index.ts'
import type { Consent, Version } from '../store/versions.ts'
import type { Catalog } from './catalog/catalog.ts'

/** Writes through a link, so that a workflow which is kept elsewhere stays there. */
export function rewriteWorkflow(catalog: Catalog, name: string, text: string): void {
  const path = catalog.pathOf(name)
  try {
    writeAtomically(realpathSync(path), text)
  } catch (error) {
    throw new UsageError(`Cannot write ${catalog.show(path)}, so ${name} stays as it was: ${messageOf(error)}.`)
  }
}

export function replaceAndAdopt(journal: Journal, catalog: Catalog, version: Version, consent: Consent): void {
  journal.versions.consent(catalog.workspace, version, consent)
  rewriteWorkflow(catalog, version.lesson.name, version.text)
  finishReplacements(journal, catalog)
}

function holds(catalog: Catalog, name: string, text: string): boolean {
  try {
    const path = catalog.find(name)
    return path !== undefined && catalog.read(path).text === text
  } catch (error) {
    if (error instanceof InvalidFileError) return false
    throw error
  }
}

/** Adopts each version that a person agreed to, and whose text has reached its file. */
export function finishReplacements({ versions, adoptions, lessons }: Journal, catalog: Catalog): void {
  const { workspace } = catalog
  for (const { text, lesson, turns, manifest, by } of versions.consented(workspace)) {
    if (!holds(catalog, lesson.name, text)) continue
    adoptions.adoptTogether([{ workspace, manifest }], by, () => {
      lessons.save(workspace, lesson, turns)
      versions.forget(workspace, lesson.name)
    })
  }
}
