import { endpoint } from '@crystra/host-kit/endpoints'
import { UsageError } from '@crystra/host-kit/errors'
import { requirePerson } from '@crystra/host-kit/person'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { diagramWithSources } from '@crystra/workflow/language/diagram'
import * as Type from 'typebox'
import { catalogOf } from '../../../authoring/drafts/draft-host.ts'
import { rivalsOf } from '../../../runs/adoption.ts'
import { adoptReady, previewReady, readyNotCopied, requireReady } from '../../../runs/ready-made.ts'
import type { StudioHost } from './studio-host.ts'
import { IN_WORKSPACE, NAMED, partsOf } from './workflows.ts'

export const readyEndpoints = (host: StudioHost, { crystra } = host) => ({
  'ready/list': endpoint(IN_WORKSPACE, ({ workspace }) => readyNotCopied(crystra.list(catalogOf(host, workspace)))),

  /** It gives `null` once the workspace has a workflow of that name. */
  'ready/preview': endpoint(NAMED, ({ workspace, name }) => {
    const catalog = catalogOf(host, workspace)
    const preview = previewReady(catalog, requireReady(name).name)
    if (!preview) return null
    const { match = [] } = workflowIn(preview.bundle)
    return {
      digest: preview.digest,
      parts: partsOf(preview),
      diagram: diagramWithSources(preview),
      rivals: rivalsOf(crystra, catalog, name, match),
    }
  }),

  'ready/adopt': endpoint({ ...NAMED, digest: Type.String() }, ({ workspace, name, digest }) => {
    requirePerson('adopt a workflow')
    const catalog = catalogOf(host, workspace)
    const preview = previewReady(catalog, requireReady(name).name)
    if (!preview) throw new UsageError(`There is a workflow "${name}" already. Open it from the list of workflows.`)
    if (preview.digest !== digest) throw new UsageError(`${name} has changed since this page showed it. Read it again.`)
    adoptReady(crystra, catalog, preview)
  }),
})
