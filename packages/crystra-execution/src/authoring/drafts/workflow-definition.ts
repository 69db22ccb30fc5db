import { isUtf8 } from 'node:buffer'
import { resolve } from 'node:path'
import { readBounded, sha256, toText } from '@crystra/host-kit/files'
import { isInside, realPathOf } from '@crystra/host-kit/paths'
import { LIMITS } from '@crystra/workflow/language/limits'
import { InvalidFileError, type Problem } from '@crystra/workflow/language/problem'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import { readYamlText } from '../../runs/catalog/files.ts'
import type { Crystra } from '../../runs/crystra.ts'
import { namespaceOf } from '../../store/bindings.ts'
import { journalIfAny } from '../../store/open.ts'
import { type Definition, revisionOfSource, type SourceFile } from './definition.ts'

/** Only text inside the workspace: a cloned workflow can name any file as its resource. */
function resourceText(workspace: string, resource: string): string[] {
  const path = realPathOf(resolve(workspace, resource))
  try {
    const bytes = isInside(path, workspace) ? readBounded(path, LIMITS.fileBytes) : undefined
    return bytes && isUtf8(bytes) && !bytes.includes(0) ? [toText(bytes)] : []
  } catch {
    return []
  }
}

/** An invalid workflow has none, and can still be mended as a draft. */
function resourcesOf(catalog: Catalog, path: string): string[] {
  try {
    return [...new Set(catalog.read(path).file.resources)]
  } catch (error) {
    if (error instanceof InvalidFileError) return []
    throw error
  }
}

export function workflowDefinition(crystra: Crystra, catalog: Catalog, name: string): Definition {
  const { workspace } = catalog
  const path = catalog.pathOf(name)
  const source = (resourceId: string, at: string, content: string): SourceFile => ({
    resourceId,
    path: at,
    content,
    revision: revisionOfSource(content),
  })
  const files = [
    source('workflow', `${name}.yaml`, readYamlText(path, catalog.show(path))),
    ...resourcesOf(catalog, path).flatMap((each) =>
      resourceText(workspace, each).map((text) =>
        source(`resource:${each}`, each === `${name}.yaml` ? `./${each}` : each, text),
      ),
    ),
  ]
  const revision = sha256(JSON.stringify(files.map((file) => [file.path, file.revision]))).slice(0, 16)
  const namespace = namespaceOf('workflow', workspace, name)
  const journal = journalIfAny(crystra)
  const bound = journal?.bindings.of(namespace)
  const binding =
    bound?.revision === revision ? { session: bound.session, workspace, notifies: bound.notifies === 1 } : undefined
  return { id: name, revision, namespace, files, drafts: journal?.drafts, binding }
}

/** Calls the workflow's own file what the editor calls it, so that a fault can lead there. */
export function problemsInEditor(catalog: Catalog, name: string, { problems }: InvalidFileError): Problem[] {
  const own = catalog.show(catalog.pathOf(name))
  return problems.map((problem) => (problem.file === own ? { ...problem, file: `${name}.yaml` } : problem))
}

export const placeOfFile = (catalog: Catalog, { id }: Definition, { resourceId, path }: SourceFile): string =>
  resourceId === 'workflow' ? catalog.pathOf(id) : resolve(catalog.workspace, path)
