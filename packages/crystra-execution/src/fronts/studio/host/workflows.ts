import { endpoint } from '@crystra/host-kit/endpoints'
import { UsageError } from '@crystra/host-kit/errors'
import { requirePerson } from '@crystra/host-kit/person'
import * as Type from 'typebox'
import { rivalsOf } from '../../commands/adopt.ts'
import type { Manifest } from '../../../store/manifests.ts'
import { measuresOf } from '../../../store/measures.ts'
import { untriedOf } from '../../../learning/untried.ts'
import type { Catalog } from '../../../runs/catalog/catalog.ts'
import { personName } from '../../../runs/driver/decisions.ts'
import { loadManifest } from '../../../runs/catalog/manifest.ts'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { resolveInputs } from '@crystra/workflow/language/inputs'
import { analyse } from '../../../runs/reports/analysis.ts'
import { catalogOf, type StudioHost } from './studio-host.ts'
import { diagramOf } from '@crystra/workflow/language/diagram'

export const IN_WORKSPACE = { workspace: Type.String() }
export const NAMED = { ...IN_WORKSPACE, name: Type.String() }
export const TYPED_INPUTS = Type.Record(Type.String(), Type.String())

export interface Part {
  title: string
  text: string
  sha256: string | null
}

/** All that a digest covers. */
export function partsOf({ files, sources, bundle }: Manifest): Part[] {
  const roles = Object.entries(bundle.roles).map(([role, { provider, model }]) => `${role}: ${provider}, ${model}\n`)
  return [
    ...files.map(({ kind, path, sha256 }) =>
      kind === 'workflow'
        ? { title: `${path}.yaml`, text: sources[path] ?? '', sha256 }
        : { title: path, text: bundle.resources[path] ?? '', sha256 },
    ),
    ...(roles.length > 0 ? [{ title: 'roles', text: roles.join(''), sha256: null }] : []),
  ]
}

/** What the page showed, and nothing newer. */
export function manifestAsSeen(catalog: Catalog, name: string, digest: string): Manifest {
  const manifest = loadManifest(catalog, catalog.pathOf(name))
  if (manifest.digest !== digest) throw new UsageError(`${name} has changed since this page showed it. Read it again.`)
  return manifest
}

export const workflowEndpoints = (host: StudioHost, { crystra } = host) => ({
  workspaces: endpoint({}, () => host.workspaces()),

  workflows: endpoint(IN_WORKSPACE, ({ workspace }) => crystra.list(catalogOf(host, workspace))),

  workflow: endpoint(NAMED, ({ workspace, name }) => {
    const catalog = catalogOf(host, workspace)
    const manifest = loadManifest(catalog, catalog.pathOf(name))
    const file = workflowIn(manifest.bundle)
    const { description = '', match = [], inputs = {} } = file
    const adopted = crystra.journalIfAny?.adoptions.digestOf(catalog.workspace, name)
    return {
      description,
      match,
      inputs,
      digest: manifest.digest,
      state: crystra.adoptionOf(catalog, manifest),
      diagram: diagramOf(file),
      parts: partsOf(manifest),
      adoptedParts: adopted && adopted !== manifest.digest ? partsOf(crystra.journal.manifest(adopted)) : null,
      rivals: rivalsOf({ crystra, catalog }, name, match),
      untried: untriedOf(crystra, catalog.workspace, file),
    }
  }),

  analysis: endpoint(NAMED, ({ workspace, name }) => {
    const journal = crystra.journalIfAny
    return analyse(journal ? measuresOf(journal.store, catalogOf(host, workspace).workspace, name) : [])
  }),

  version: endpoint({ digest: Type.String() }, ({ digest }) => partsOf(crystra.journal.manifest(digest))),

  adopt: endpoint({ ...NAMED, digest: Type.String() }, ({ workspace, name, digest }) => {
    requirePerson('adopt a workflow')
    const catalog = catalogOf(host, workspace)
    crystra.journal.adoptions.adopt(catalog.workspace, manifestAsSeen(catalog, name, digest), personName())
  }),

  revoke: endpoint(NAMED, ({ workspace, name }) => {
    requirePerson('revoke an adoption')
    crystra.journalIfAny?.adoptions.revoke(catalogOf(host, workspace).workspace, name)
  }),

  start: endpoint(
    { ...NAMED, digest: Type.String(), inputs: TYPED_INPUTS },
    ({ workspace, name, digest, inputs: typed }) => {
      requirePerson('start a run from here')
      const catalog = catalogOf(host, workspace)
      const manifest = manifestAsSeen(catalog, name, digest)
      const inputs = resolveInputs(workflowIn(manifest.bundle).inputs ?? {}, typed)
      return host.launch({ verb: 'start', workspace: catalog.workspace, manifest, inputs, origin: 'command' })
    },
  ),
})
