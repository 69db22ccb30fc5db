import { endpoint } from '@crystra/host-kit/endpoints'
import { requirePerson } from '@crystra/host-kit/person'
import { diagramWithSources } from '@crystra/workflow/language/diagram'
import * as Type from 'typebox'
import { adoptCandidate, digestOfReview, rewritesOf } from '../../../authoring/drafts/candidate.ts'
import { catalogOf } from '../../../authoring/drafts/draft-host.ts'
import {
  bindSession,
  candidateRelations,
  checkCandidate,
  discardDraft,
  resendNotices,
  saveAndNotify,
  viewDrafts,
} from '../../../authoring/drafts/editing.ts'
import { discardStray, strayDrafts } from '../../../authoring/drafts/strays.ts'
import { adoptedManifest } from '../../../runs/adoption.ts'
import type { StudioHost } from './studio-host.ts'
import { IN_WORKSPACE, NAMED, partsOf } from './workflows.ts'

const text = Type.String()
const closed = { additionalProperties: false }
const OF = {
  of: Type.Union([Type.Object(NAMED, closed), Type.Object({ definitionId: text, definitionRevision: text }, closed)]),
}
const FILE = { resourceId: text, path: text }

export const draftEndpoints = (host: StudioHost) => ({
  drafts: endpoint(OF, ({ of }) => viewDrafts(host, of)),

  'draft/check': endpoint(
    { ...NAMED, path: text, content: text },
    ({ path, content, ...of }) => checkCandidate(host, of, { path, content }).problems,
  ),

  'draft/relations': endpoint(NAMED, (of) => candidateRelations(host, of)),

  'draft/candidate': endpoint(NAMED, (of) => {
    const { catalog, definition, manifest, problems } = checkCandidate(host, of)
    const rewrites = rewritesOf(catalog, definition)
    const adopted = adoptedManifest(host.crystra, catalog.workspace, of.name)
    return {
      problems,
      digest: manifest && digestOfReview(manifest, rewrites),
      rewrites: rewrites.map(({ path, before, after }) => ({ path, before, after })),
      parts: manifest && partsOf(manifest),
      diagram: manifest && diagramWithSources(manifest),
      adoptedParts: adopted ? partsOf(adopted) : null,
    }
  }),

  'draft/save': endpoint(
    {
      ...OF,
      ...FILE,
      proposalId: Type.String({ minLength: 1, maxLength: 200 }),
      baseRevision: text,
      baseContent: text,
      content: text,
    },
    ({ of, ...proposal }) => {
      requirePerson('save a draft')
      return saveAndNotify(host, of, proposal)
    },
  ),

  'draft/discard': endpoint({ ...OF, revision: text }, ({ of, revision }) => {
    requirePerson('discard a draft')
    return discardDraft(host, of, revision)
  }),

  strays: endpoint(IN_WORKSPACE, ({ workspace }) =>
    strayDrafts(host.crystra, catalogOf(host, workspace)).map(({ workflow, path, revision, content }) => ({
      workflow,
      path,
      revision,
      content,
    })),
  ),

  'stray/discard': endpoint({ ...IN_WORKSPACE, revision: text }, ({ workspace, revision }) => {
    requirePerson('discard a draft')
    discardStray(host.crystra, catalogOf(host, workspace), revision)
  }),

  'draft/retry': endpoint(OF, ({ of }) => {
    requirePerson('send a notification')
    return resendNotices(host, of)
  }),

  'draft/adopt': endpoint({ ...NAMED, digest: text }, ({ workspace, name, digest }) => {
    requirePerson('adopt a draft')
    adoptCandidate(host.crystra, catalogOf(host, workspace), name, digest)
  }),

  bind: endpoint(
    { ...NAMED, kind: Type.Enum(['task', 'workflow']), session: Type.Optional(text), notifies: Type.Boolean() },
    (request) => {
      requirePerson('bind a session')
      bindSession(host, request)
    },
  ),
})
