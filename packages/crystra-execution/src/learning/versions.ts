// A chore has one workflow. What is learned later waits in the store as its new version, until a person adopts it.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { readyWorkflows } from '@crystra/crystallizer/ready/catalog'
import { commentsIn, diffOf, fileIfValid, withPhrasesOf } from '@crystra/crystallizer/versions/text'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { sha256, writeAtomically } from '@crystra/host-kit/files'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import { adoptWorkflow } from '../runs/adoption.ts'
import type { Catalog } from '../runs/catalog/catalog.ts'
import { loadManifest, type Manifest } from '../runs/catalog/manifest.ts'
import type { Crystra } from '../runs/crystra.ts'
import { personName } from '../runs/driver/decisions.ts'
import { cannotRewrite, newFile, replaceAndAdopt } from '../runs/replacement.ts'
import { notePath } from '../store/folders.ts'
import type { Lesson } from '../store/lessons.ts'
import { journalIfAny, journalOf } from '../store/open.ts'
import type { StoredVersion } from '../store/versions.ts'
import { behaviourOf, lostChecks, untriedIn } from './untried.ts'

export interface NewVersion extends StoredVersion {
  manifest: Manifest
  /** The workflow as its file is now. */
  current: Manifest
  /** It covers both of those, so it names the very diff that a person saw. */
  digest: string
  diff: string
  untried: string[]
  /** A person wrote or edited the file. */
  isEdited: boolean
}

export const textOf = ({ sources, bundle }: Manifest): string => sources[bundle.main] ?? ''

/** The manifest that a workflow would have if its file held this text. */
export function manifestWith(catalog: Catalog, name: string, text: string): Manifest {
  const path = catalog.pathOf(name)
  return loadManifest(catalog.with(new Map([[path, Buffer.from(text)]])), path)
}

/** The text that a copy of a ready-made workflow began with. Such a copy is known by its description. */
export function readyTextFor({ name, description }: { name: string; description?: string }): string | undefined {
  return readyWorkflows()
    .find((ready) => ready.description === description)
    ?.textAs(name)
}

export function lessonOf(crystra: Crystra, catalog: Catalog, name: string): Lesson | undefined {
  return journalIfAny(crystra)?.lessons.find(catalog.workspace, name)
}

/** Whether a file holds anything that Crystra did not write. A wording that it remembered is its own. */
export function isEditedFile(crystra: Crystra, catalog: Catalog, current: Manifest): boolean {
  const [file, text] = [workflowIn(current.bundle), textOf(current)]
  if (dirname(catalog.pathOf(file.name)) !== catalog.folders[0]) return true
  const lesson = lessonOf(crystra, catalog, file.name)
  const written = lesson ? lesson.written : readyTextFor(file)
  if (written === text) return false
  // Remembering a wording adopts the file again, and updates the lesson's digest.
  if (lesson ? behaviourOf(file) !== lesson.behaviour : crystra.adoptionOf(catalog, current) !== 'adopted') return true
  // The first release stored no text, and wrote no comments.
  if (!written) return !lesson || commentsIn(text).length > 0
  const original = fileIfValid(written)
  const match = file.match?.slice(0, original?.match?.length)
  const hasOnlyMorePhrases = match?.length !== file.match?.length && isDeepStrictEqual({ ...file, match }, original)
  return !hasOnlyMorePhrases || commentsIn(text).join() !== commentsIn(written).join()
}

/** The latest version that was learned for a workflow, with the phrases that its file has gained since. */
export function newVersionOf(crystra: Crystra, catalog: Catalog, current: Manifest): NewVersion | undefined {
  const file = workflowIn(current.bundle)
  const [stored] = journalIfAny(crystra)?.versions.list(catalog.workspace, file.name) ?? []
  if (!stored) return undefined
  const { text, lost } = withPhrasesOf(stored.text, textOf(current))
  try {
    const manifest = manifestWith(catalog, file.name, text)
    const behaviour = behaviourOf(workflowIn(manifest.bundle))
    if (lost.length > 0 || behaviour === behaviourOf(file)) return undefined
    return {
      text,
      lesson: { ...stored.lesson, behaviour, written: text },
      turns: stored.turns.map(({ trial, ...turn }) => ({ ...turn, trial: trial && { ...trial, behaviour } })),
      isDeclined: stored.isDeclined,
      manifest,
      current,
      digest: sha256(current.digest + manifest.digest),
      diff: diffOf(catalog.show(catalog.pathOf(file.name)), textOf(current), text),
      untried: [...lostChecks(file, workflowIn(manifest.bundle)), ...untriedIn(stored.turns)],
      isEdited: isEditedFile(crystra, catalog, current),
    }
  } catch (error) {
    // A workflow or a role that it needs is gone.
    if (error instanceof InvalidFileError) return undefined
    throw error
  }
}

/** Copies a person's file to where no workflow is looked for, and gives that place. */
function keepCopy(catalog: Catalog, name: string): string {
  const placeOf = (count: number): string => join(catalog.roots[0], 'replaced', `${name}.${count}.yaml`)
  let count = 1
  while (existsSync(placeOf(count))) count++
  const shown = catalog.show(placeOf(count))
  try {
    writeAtomically(placeOf(count), readFileSync(catalog.pathOf(name)), { isNew: true })
  } catch (error) {
    throw new UsageError(`Cannot keep a copy of your file as ${shown}, so nothing was changed: ${messageOf(error)}.`)
  }
  return shown
}

/**
 * Adopts what a person was shown under this digest: the workflow's file, or its new version. It gives the place of the
 * copy, when the version replaced a file that a person had written or edited.
 */
export function adoptCandidate(crystra: Crystra, catalog: Catalog, name: string, digest: string): { copy?: string } {
  const current = loadManifest(catalog, catalog.pathOf(name))
  if (current.digest === digest) {
    adoptWorkflow(crystra, catalog.workspace, current)
    return {}
  }
  const version = newVersionOf(crystra, catalog, current)
  if (version?.digest !== digest)
    throw new UsageError(`${name} has changed since it was shown, so nothing was adopted. Read it again.`)
  const copy = version.isEdited ? keepCopy(catalog, name) : undefined
  const { text, lesson, turns, manifest } = version
  notePath(crystra.folder, catalog.workspace)
  const replacement = {
    files: [newFile(catalog.pathOf(name), text)],
    adoptions: [{ workspace: catalog.workspace, manifest }],
    by: personName(),
    learned: { lesson, turns },
  }
  replaceAndAdopt(journalOf(crystra), replacement, (why) => cannotRewrite(catalog, name, why))
  return { copy }
}

/** The workflow stays as it is, and the same version is not offered again. */
export function declineVersion(crystra: Crystra, catalog: Catalog, name: string): void {
  journalIfAny(crystra)?.versions.setDeclined(catalog.workspace, name, true)
}
