// What a person can do with drafts, alike for a real workflow and for one from an exploration file.
import { UsageError } from '@crystra/host-kit/errors'
import { formatProblem, InvalidFileError, type Problem } from '@crystra/workflow/language/problem'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import { namespaceOf } from '../../store/bindings.ts'
import type { Drafts } from '../../store/drafts.ts'
import type { Manifest } from '../../store/manifests.ts'
import { journalIfAny, journalOf } from '../../store/open.ts'
import { candidateManifest } from './candidate.ts'
import {
  candidateOf,
  type Definition,
  openDraftsOf,
  type Proposal,
  referenceTo,
  type Saved,
  saveDraft,
  setAsideOf,
} from './definition.ts'
import { boundSession, catalogOf, type DraftHost } from './draft-host.ts'
import { type Relations, relationsWithSources } from './relations.ts'
import { problemsInEditor, workflowDefinition } from './workflow-definition.ts'

/** A real workflow, in the workspace that DSH knows by this id. */
interface NamedWorkflow {
  workspace: string
  name: string
}

/** The workflow whose drafts are meant: a real one, or one from an exploration file. */
export type Subject = NamedWorkflow | { definitionId: string; definitionRevision: string }

const SHOWN_NOTICES = 20

async function definitionOf(host: DraftHost, of: Subject): Promise<Definition & { relations?: Relations }> {
  return 'name' in of
    ? workflowDefinition(host.crystra, catalogOf(host, of.workspace), of.name)
    : (await host.explored()).definition(of)
}

async function openToWrite(host: DraftHost, of: Subject): Promise<{ definition: Definition; drafts: Drafts }> {
  const definition = await definitionOf(host, of)
  const drafts = 'name' in of ? journalOf(host.crystra).drafts : (await host.explored()).draftsToWrite
  return { definition, drafts }
}

function sessionToNotify(host: DraftHost, { binding }: Definition): string | undefined {
  return binding?.notifies ? boundSession(host, binding) : undefined
}

/** Names the exact contents that a graph was computed from. */
const stampOf = (definition: Definition): string =>
  definition.files.map((file) => (candidateOf(definition, file) ?? file).revision).join()

/** Loads a real workflow as it would be with its drafts and any unsaved text. It has a manifest only if it is valid. */
export function checkCandidate(
  host: DraftHost,
  { workspace, name }: NamedWorkflow,
  unsaved?: { path: string; content: string },
): { catalog: Catalog; definition: Definition; manifest?: Manifest; problems: Problem[] } {
  const catalog = catalogOf(host, workspace)
  const definition = workflowDefinition(host.crystra, catalog, name)
  try {
    return { catalog, definition, manifest: candidateManifest(catalog, definition, unsaved), problems: [] }
  } catch (error) {
    if (error instanceof InvalidFileError)
      return { catalog, definition, problems: problemsInEditor(catalog, name, error) }
    throw error
  }
}

/** Works out which steps would use which resources, once the drafts are adopted. */
export function candidateRelations(host: DraftHost, of: NamedWorkflow): { stamp: string; relations: Relations } {
  const { definition, manifest, problems } = checkCandidate(host, of)
  if (!manifest) throw new UsageError(problems.map(formatProblem).join('\n'))
  return { stamp: stampOf(definition), relations: relationsWithSources(manifest) }
}

/** Gives each file with its latest draft, the bound session, and what became of the latest notices. */
export async function viewDrafts(host: DraftHost, of: Subject) {
  const definition = await definitionOf(host, of)
  const { drafts, namespace } = definition
  const files = definition.files.map((file) => {
    const { revision, content } = candidateOf(definition, file) ?? file
    const setAside = setAsideOf(definition, file).map((draft) => ({
      revision: draft.revision,
      base: draft.sourceContent,
      content: draft.content,
    }))
    return {
      ...file,
      revision,
      content,
      source: file.content,
      isDraft: revision !== file.revision,
      setAside,
      reference: referenceTo(definition, file, revision),
    }
  })
  const notices = drafts?.notices(namespace).slice(-SHOWN_NOTICES) ?? []
  const states = await host.notifier.statesOf(notices)
  const isUnchanged = files.every(({ content, source }) => content === source)
  const manifest = 'name' in of && isUnchanged ? checkCandidate(host, of).manifest : undefined
  return {
    files,
    stamp: stampOf(definition),
    /** These describe the sources, so there are none while a draft differs from its source. */
    relations: (isUnchanged && (definition.relations ?? (manifest && relationsWithSources(manifest)))) || null,
    mayWrite: 'name' in of || (await host.explored()).config().exploration?.allowResourceWrites === true,
    session: boundSession(host, definition.binding) ?? null,
    notifies: sessionToNotify(host, definition) !== undefined,
    notices: notices.map(({ path, revision }, at) => ({ path, revision, state: states[at] ?? 'unknown' })),
  }
}

/** Names the files of a real workflow that have a draft to adopt, and those that have one set aside. */
export function pathsWithDrafts(
  host: DraftHost,
  catalog: Catalog,
  name: string,
): Record<'waiting' | 'setAside', string[]> {
  const none = { waiting: [], setAside: [] }
  // The list asks this of every workflow, and most have no draft.
  if (!journalIfAny(host.crystra)?.drafts.openLines(namespaceOf('workflow', catalog.workspace, name)).length)
    return none
  try {
    const definition = workflowDefinition(host.crystra, catalog, name)
    const { files } = definition
    return {
      waiting: files.filter((file) => candidateOf(definition, file)).map(({ path }) => path),
      setAside: files.filter((file) => setAsideOf(definition, file).length > 0).map(({ path }) => path),
    }
  } catch (error) {
    if (error instanceof InvalidFileError) return none
    throw error
  }
}

/** Saves a draft, and tells the bound session of it if the person asked for that. */
export async function saveAndNotify(host: DraftHost, of: Subject, proposal: Proposal): Promise<Saved> {
  const { definition, drafts } = await openToWrite(host, of)
  const session = sessionToNotify(host, definition)
  const saved = saveDraft(definition, drafts, proposal, session)
  // The draft is safe whatever becomes of its notice, which then stays pending.
  if (session) await host.notifier.deliver(drafts, session).catch(() => {})
  return saved
}

/** Discards one line of drafts, but only if its latest is still the revision that the person saw. */
export async function discardDraft(host: DraftHost, of: Subject, revision: string): Promise<void> {
  const { definition, drafts } = await openToWrite(host, of)
  const draft = openDraftsOf(definition).find((each) => each.revision === revision)
  if (!draft) throw new UsageError('That draft has been replaced, adopted or discarded. Read the file again.')
  drafts.close(draft)
}

/** Delivers the notices that are pending, and again those that the session dropped unread. */
export async function resendNotices(host: DraftHost, of: Subject): Promise<void> {
  const { definition, drafts } = await openToWrite(host, of)
  const session = sessionToNotify(host, definition)
  if (!session) throw new UsageError('Notifications are off, or the session is no longer bound.')
  const notices = drafts.notices(definition.namespace).filter((notice) => notice.session === session)
  const states = await host.notifier.statesOf(notices)
  const cancelled = notices.filter((_, at) => states[at] === 'cancelled')
  drafts.setDue(cancelled, true)
  await host.notifier.deliver(drafts, session)
}

interface BindRequest extends NamedWorkflow {
  kind: 'task' | 'workflow'
  /** Without a session, the binding is revoked. */
  session?: string
  notifies: boolean
}

/** Chooses the session in which a task or a workflow is discussed. Notices that it no longer wants are dropped. */
export function bindSession(host: DraftHost, { workspace, name, kind, session, notifies }: BindRequest): void {
  const catalog = catalogOf(host, workspace)
  if (session !== undefined && !host.sessionsIn(workspace).includes(session))
    throw new UsageError('Open a session of this workspace first.')
  const { bindings, drafts } = journalOf(host.crystra)
  const namespace = namespaceOf(kind, catalog.workspace, name)
  const revision = kind === 'workflow' ? workflowDefinition(host.crystra, catalog, name).revision : ''
  bindings.set(namespace, session === undefined ? undefined : { session, revision, notifies: notifies ? 1 : 0 })
  const unwanted = drafts
    .notices(namespace)
    .filter((notice) => notice.isDue && (!notifies || notice.session !== session))
  drafts.setDue(unwanted, false)
}
