import { endpoint } from '@crystra/host-kit/endpoints'
import { UsageError } from '@crystra/host-kit/errors'
import { requirePerson } from '@crystra/host-kit/person'
import * as Type from 'typebox'
import { adoptCandidate, candidateManifest } from '../../../authoring/drafts/candidate.ts'
import { candidateOf, type Definition, fileOf, referenceTo, saveDraft } from '../../../authoring/drafts/definition.ts'
import { boundSession } from '../../../authoring/drafts/for-agent.ts'
import { type Relations, relationsOf } from '../../../authoring/drafts/relations.ts'
import { workflowDefinition } from '../../../authoring/drafts/workflow-definition.ts'
import { namespaceOf } from '../../../store/bindings.ts'
import type { Drafts } from '../../../store/drafts.ts'
import type { Manifest } from '../../../store/manifests.ts'
import { formatProblem, InvalidFileError } from '@crystra/workflow/language/problem'
import { catalogOf, type StudioHost } from './studio-host.ts'
import { NAMED, partsOf } from './workflows.ts'

const text = Type.String()
const closed = { additionalProperties: false }
const OF = {
  of: Type.Union([Type.Object(NAMED, closed), Type.Object({ definitionId: text, definitionRevision: text }, closed)]),
}
const FILE = { resourceId: text, path: text }
const SHOWN_NOTICES = 20

export type Subject = Type.Static<typeof OF.of>

function attempt(load: () => Manifest): { manifest?: Manifest; problems: string[] } {
  try {
    return { manifest: load(), problems: [] }
  } catch (error) {
    if (error instanceof InvalidFileError) return { problems: error.problems.map(formatProblem) }
    throw error
  }
}

/** Names the very contents that a graph was computed from. */
const stampOf = (definition: Definition): string =>
  definition.files.map((file) => (candidateOf(definition, file) ?? file).revision).join()

export function draftEndpoints(host: StudioHost) {
  const { crystra } = host
  const definitionOf = async (of: Subject): Promise<Definition & { relations?: Relations }> =>
    'name' in of
      ? workflowDefinition(crystra, catalogOf(host, of.workspace), of.name)
      : (await host.explored()).definition(of)
  const writable = async (of: Subject): Promise<Drafts> =>
    'name' in of ? crystra.journal.drafts : (await host.explored()).draftsToWrite
  const listenerOf = ({ binding }: Definition): string | undefined =>
    binding?.notifies ? boundSession(host, binding) : undefined
  function candidate(
    { workspace, name }: { workspace: string; name: string },
    unsaved?: { path: string; content: string },
  ) {
    const catalog = catalogOf(host, workspace)
    const definition = workflowDefinition(crystra, catalog, name)
    return { catalog, definition, ...attempt(() => candidateManifest(catalog, definition, unsaved)) }
  }

  return {
    drafts: endpoint(OF, async ({ of }) => {
      const definition = await definitionOf(of)
      const { drafts, namespace } = definition
      const files = definition.files.map((file) => {
        const { revision, content } = candidateOf(definition, file) ?? file
        const latest = drafts?.latest(namespace, file.path)
        const outdated = latest && latest.source !== file.revision ? latest.content : null
        return {
          ...file,
          revision,
          content,
          source: file.content,
          isDraft: revision !== file.revision,
          outdated,
          reference: referenceTo(definition, file, revision),
        }
      })
      const notices = drafts?.notices(namespace).slice(-SHOWN_NOTICES) ?? []
      const states = await host.notifier.statesOf(notices)
      const isUnchanged = files.every(({ content, source }) => content === source)
      const bundle = 'name' in of && isUnchanged ? candidate(of).manifest?.bundle : undefined
      return {
        files,
        stamp: stampOf(definition),
        /** Of the sources. A save takes it away. */
        relations: (isUnchanged && (definition.relations ?? (bundle && relationsOf(bundle)))) || null,
        mayWrite: 'name' in of || (await host.explored()).config().exploration?.allowResourceWrites === true,
        session: boundSession(host, definition.binding) ?? null,
        notifies: listenerOf(definition) !== undefined,
        notices: notices.map(({ path, revision }, at) => ({ path, revision, state: states[at] ?? 'unknown' })),
      }
    }),

    'draft/check': endpoint(
      { ...NAMED, path: text, content: text },
      ({ path, content, ...of }) => candidate(of, { path, content }).problems,
    ),

    'draft/relations': endpoint(NAMED, (of) => {
      const { definition, manifest, problems } = candidate(of)
      if (!manifest) throw new UsageError(problems.join('\n'))
      return { stamp: stampOf(definition), relations: relationsOf(manifest.bundle) }
    }),

    'draft/candidate': endpoint(NAMED, (of) => {
      const { catalog, manifest, problems } = candidate(of)
      const adopted = crystra.journalIfAny?.adoptions.digestOf(catalog.workspace, of.name)
      return {
        problems,
        digest: manifest?.digest,
        parts: manifest && partsOf(manifest),
        adoptedParts: adopted ? partsOf(crystra.journal.manifest(adopted)) : null,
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
      async ({ of, ...proposal }) => {
        requirePerson('save a draft')
        const [definition, drafts] = [await definitionOf(of), await writable(of)]
        const session = listenerOf(definition)
        const saved = saveDraft(definition, drafts, proposal, session)
        // The draft is safe whatever becomes of its notice, which then stays pending.
        if (session) await host.notifier.deliver(drafts, session).catch(() => {})
        return saved
      },
    ),

    'draft/discard': endpoint({ ...OF, ...FILE, revision: text }, async ({ of, revision, ...file }) => {
      requirePerson('discard a draft')
      const [definition, drafts] = [await definitionOf(of), await writable(of)]
      if ((candidateOf(definition, fileOf(definition, file)) ?? fileOf(definition, file)).revision !== revision)
        throw new UsageError('A newer draft has been saved. Read it first.')
      drafts.close(definition.namespace, file.path)
    }),

    'draft/retry': endpoint(OF, async ({ of }) => {
      requirePerson('send a notification')
      const [definition, drafts] = [await definitionOf(of), await writable(of)]
      const session = listenerOf(definition)
      if (!session) throw new UsageError('Notifications are off, or the session is no longer bound.')
      const notices = drafts.notices(definition.namespace).filter((notice) => notice.session === session)
      const states = await host.notifier.statesOf(notices)
      drafts.setDue(
        notices.filter((_, at) => states[at] === 'cancelled'),
        true,
      )
      await host.notifier.deliver(drafts, session)
    }),

    'draft/adopt': endpoint({ ...NAMED, digest: text }, ({ workspace, name, digest }) => {
      requirePerson('adopt a draft')
      adoptCandidate(crystra, catalogOf(host, workspace), name, digest)
    }),

    /** With no session, it revokes. */
    bind: endpoint(
      { ...NAMED, kind: Type.Enum(['task', 'workflow']), session: Type.Optional(text), notifies: Type.Boolean() },
      ({ workspace, name, kind, session, notifies }) => {
        requirePerson('bind a session')
        const catalog = catalogOf(host, workspace)
        if (session !== undefined && !host.sessionsIn(workspace).includes(session))
          throw new UsageError('Open a session of this workspace first.')
        const { bindings, drafts } = crystra.journal
        const namespace = namespaceOf(kind, catalog.workspace, name)
        const revision = kind === 'workflow' ? workflowDefinition(crystra, catalog, name).revision : ''
        bindings.set(namespace, session === undefined ? undefined : { session, revision, notifies: notifies ? 1 : 0 })
        drafts.setDue(
          drafts.notices(namespace).filter((notice) => notice.isDue && (!notifies || notice.session !== session)),
          false,
        )
      },
    ),
  }
}
