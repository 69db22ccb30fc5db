import { endpoint } from '@crystra/host-kit/endpoints'
import { UsageError } from '@crystra/host-kit/errors'
import { requirePerson } from '@crystra/host-kit/person'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { diagramWithSources } from '@crystra/workflow/language/diagram'
import { InvalidFileError } from '@crystra/workflow/language/problem'
import * as Type from 'typebox'
import { catalogOf } from '../../../authoring/drafts/draft-host.ts'
import { pathsWithDrafts } from '../../../authoring/drafts/editing.ts'
import { problemsInEditor } from '../../../authoring/drafts/workflow-definition.ts'
import { untriedOf } from '../../../learning/untried.ts'
import { adoptedManifest, adoptedNames, revokeAdoption, rivalsOf } from '../../../runs/adoption.ts'
import type { Catalog } from '../../../runs/catalog/catalog.ts'
import { readYamlText } from '../../../runs/catalog/files.ts'
import { loadManifest, type Manifest } from '../../../runs/catalog/manifest.ts'
import { startJob } from '../../../runs/driver/job.ts'
import { analyseWorkflow, manifestIfKept } from '../../../runs/history.ts'
import type { StudioHost } from './studio-host.ts'

export const IN_WORKSPACE = { workspace: Type.String() }
export const NAMED = { ...IN_WORKSPACE, name: Type.String() }
export const TYPED_INPUTS = Type.Record(Type.String(), Type.String())

export interface Part {
  title: string
  text: string
  sha256: string | null
  /** What a workflow declares under `network`. */
  hosts?: string[]
}

/** Lists all that a manifest's digest covers, as texts to show. */
export function partsOf({ files, sources, bundle }: Manifest): Part[] {
  const roles = Object.entries(bundle.roles).map(([role, { provider, model }]) => `${role}: ${provider}, ${model}\n`)
  return [
    ...files.map(({ kind, path, sha256 }) =>
      kind === 'workflow'
        ? { title: `${path}.yaml`, text: sources[path] ?? '', sha256, hosts: bundle.workflows[path]?.network ?? [] }
        : { title: path, text: bundle.resources[path] ?? '', sha256 },
    ),
    ...(roles.length > 0 ? [{ title: 'roles', text: roles.join(''), sha256: null }] : []),
  ]
}

/** Loads the workflow, and refuses it if it is no longer the version that the page showed. */
function manifestAsSeen(catalog: Catalog, name: string, digest: string): Manifest {
  const manifest = loadManifest(catalog, catalog.pathOf(name))
  if (manifest.digest !== digest) throw new UsageError(`${name} has changed since this page showed it. Read it again.`)
  return manifest
}

const versions = () => import('../../../learning/versions.ts')

async function describeWorkflow({ crystra }: StudioHost, catalog: Catalog, name: string) {
  const manifest = loadManifest(catalog, catalog.pathOf(name))
  const file = workflowIn(manifest.bundle)
  const { description = '', match = [], inputs = {} } = file
  const state = crystra.adoptionOf(catalog, manifest)
  const adopted = state === 'changed' ? adoptedManifest(crystra, catalog.workspace, name) : undefined
  const version = (await versions()).newVersionOf(crystra, catalog, manifest)
  return {
    description,
    match,
    inputs,
    digest: manifest.digest,
    state,
    diagram: diagramWithSources(manifest),
    parts: partsOf(manifest),
    adoptedParts: adopted ? partsOf(adopted) : null,
    rivals: rivalsOf(crystra, catalog, name, match),
    untried: untriedOf(crystra, catalog.workspace, file),
    newVersion:
      version && !version.isDeclined
        ? {
            before: partsOf(manifest),
            after: partsOf(version.manifest),
            diagram: diagramWithSources(version.manifest),
            digest: version.digest,
            untried: version.untried,
            isEdited: version.isEdited,
          }
        : null,
  }
}

function describeInvalid({ crystra }: StudioHost, catalog: Catalog, name: string, fault: InvalidFileError) {
  const hasAdoption = adoptedNames(crystra, catalog.workspace).has(name)
  try {
    const source = { path: `${name}.yaml`, text: readYamlText(catalog.pathOf(name), name) }
    return { hasAdoption, source, problems: problemsInEditor(catalog, name, fault) }
  } catch (error) {
    // A file that is not text, or a name that two files have, leaves nothing to show or edit.
    if (error instanceof InvalidFileError) return { hasAdoption, source: null, problems: fault.problems }
    throw error
  }
}

export const workflowEndpoints = (host: StudioHost, { crystra } = host) => ({
  workspaces: endpoint({}, () => host.workspaces()),

  workflows: endpoint(IN_WORKSPACE, ({ workspace }) => {
    const catalog = catalogOf(host, workspace)
    return crystra.list(catalog).map((listing) => {
      const { waiting, setAside } = pathsWithDrafts(host, catalog, listing.name)
      return { ...listing, hasDraft: waiting.length + setAside.length > 0 }
    })
  }),

  workflow: endpoint(NAMED, ({ workspace, name }) => describeWorkflow(host, catalogOf(host, workspace), name)),

  /** Unlike `workflow`, it has an answer for one that is invalid. */
  'workflow/page': endpoint(NAMED, async ({ workspace, name }) => {
    const catalog = catalogOf(host, workspace)
    const drafts = pathsWithDrafts(host, catalog, name)
    try {
      return { drafts, workflow: await describeWorkflow(host, catalog, name), invalid: null }
    } catch (error) {
      if (!(error instanceof InvalidFileError)) throw error
      return { drafts, workflow: null, invalid: describeInvalid(host, catalog, name, error) }
    }
  }),

  analysis: endpoint(NAMED, ({ workspace: id, name }) => {
    const { workspace } = catalogOf(host, id)
    const adopted = adoptedManifest(crystra, workspace, name)?.digest ?? null
    return { ...analyseWorkflow(crystra, workspace, name), adopted }
  }),

  version: endpoint({ digest: Type.String() }, ({ digest }) => {
    const manifest = manifestIfKept(crystra, digest)
    return manifest ? partsOf(manifest) : null
  }),

  adopt: endpoint({ ...NAMED, digest: Type.String() }, async ({ workspace, name, digest }) => {
    requirePerson('adopt a workflow')
    const { adoptCandidate } = await versions()
    adoptCandidate(crystra, catalogOf(host, workspace), name, digest)
  }),

  declineVersion: endpoint(NAMED, async ({ workspace, name }) => {
    requirePerson('decline a version')
    const { declineVersion } = await versions()
    declineVersion(crystra, catalogOf(host, workspace), name)
  }),

  revoke: endpoint(NAMED, ({ workspace, name }) => {
    requirePerson('revoke an adoption')
    revokeAdoption(crystra, catalogOf(host, workspace).workspace, name)
  }),

  start: endpoint(
    { ...NAMED, digest: Type.String(), inputs: TYPED_INPUTS },
    ({ workspace, name, digest, inputs: typed }) => {
      requirePerson('start a run from here')
      const catalog = catalogOf(host, workspace)
      const manifest = manifestAsSeen(catalog, name, digest)
      return host.launch(startJob(catalog.workspace, manifest, typed, 'command'))
    },
  ),
})
