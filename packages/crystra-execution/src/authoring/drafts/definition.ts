// Saving and reading drafts, alike for a real workflow and for one from an exploration file.
import { UsageError } from '@crystra/host-kit/errors'
import { sha256 } from '@crystra/host-kit/files'
import { formatBytes } from '@crystra/host-kit/text'
import { LIMITS } from '@crystra/workflow/language/limits'
import type { Draft, Drafts } from '../../store/drafts.ts'
import { mergeTexts } from './merge.ts'

export interface SourceFile {
  resourceId: string
  path: string
  content: string
  revision: string
}

export interface Definition {
  id: string
  revision: string
  namespace: string
  /** For an explored workflow, the namespaces of its other exports. Their drafts count as set aside. */
  otherNamespaces?: string[]
  files: SourceFile[]
  /** It is not set while the store for these drafts does not exist. */
  drafts: Drafts | undefined
  /** The session that the person bound. `boundSession` checks that DSH still has it. */
  binding: { session: string; workspace: string; workspaceId?: string; notifies: boolean } | undefined
}

export interface Proposal {
  proposalId: string
  resourceId: string
  path: string
  baseRevision: string
  baseContent: string
  content: string
}

export type Saved = { revision: string } | { conflict: 'REVISION_CONFLICT' | 'CONTENT_CONFLICT' }

const PAGE_CHARACTERS = 10_000

export const revisionOfSource = (content: string): string => `sha256:${sha256(content)}`

export function fileOf(
  { id, files }: Definition,
  { resourceId, path }: Pick<SourceFile, 'resourceId' | 'path'>,
): SourceFile {
  const file = files.find((each) => each.resourceId === resourceId && each.path === path)
  if (!file) throw new UsageError(`${id} has no resource "${resourceId}" at ${path}.`)
  return file
}

/** A draft of an earlier source is no candidate: adopting it would undo what changed since. */
export function candidateOf({ drafts, namespace }: Definition, file: SourceFile): Draft | undefined {
  return drafts?.latest(namespace, file.path, file.revision)
}

/** Lists the latest draft of every line that is neither adopted nor discarded. */
export function openDraftsOf({ drafts, namespace, otherNamespaces = [] }: Definition): Draft[] {
  return [namespace, ...otherNamespaces].flatMap((each) => drafts?.openLines(each) ?? [])
}

/** Whether a text already has every change that the draft made. */
export function hasChangesOf(text: string, { content, sourceContent }: Draft): boolean {
  return mergeTexts(content, sourceContent, text) === text
}

/** Lists the drafts that began from another version of the file, and have changes that it still lacks. */
export function setAsideOf(definition: Definition, file: SourceFile): Draft[] {
  const { revision, content } = candidateOf(definition, file) ?? file
  return openDraftsOf(definition).filter(
    (draft) => draft.path === file.path && draft.revision !== revision && !hasChangesOf(content, draft),
  )
}

export function referenceTo(
  { id, revision }: Definition,
  { resourceId, path }: SourceFile,
  resourceRevision: string,
): string {
  return `crystra_workflow_draft_read ${JSON.stringify({ definitionId: id, definitionRevision: revision, resourceId, path, resourceRevision })}`
}

/** Saving the same proposal again changes nothing. `session` is the one to tell. */
export function saveDraft(
  definition: Definition,
  drafts: Drafts,
  proposal: Proposal,
  session: string | undefined,
): Saved {
  const { namespace } = definition
  const { proposalId, path, baseRevision, baseContent, content } = proposal
  const file = fileOf(definition, proposal)
  if (Buffer.byteLength(content) > LIMITS.fileBytes)
    throw new UsageError(`A draft is at most ${formatBytes(LIMITS.fileBytes)}.`)
  if (!content.isWellFormed() || content.includes('\0'))
    throw new UsageError('A draft must be text, and this holds a NUL or half a character.')
  const revision = `draft-sha256:${sha256(JSON.stringify([namespace, proposalId, path, baseRevision, content]))}`
  return drafts.store.transaction((): Saved => {
    const earlier = drafts.find(namespace, 'proposal', proposalId)
    if (earlier) return earlier.revision === revision ? { revision } : { conflict: 'CONTENT_CONFLICT' }
    const base = candidateOf({ ...definition, drafts }, file) ?? file
    if (base.revision !== baseRevision) return { conflict: 'REVISION_CONFLICT' }
    if (base.content !== baseContent) return { conflict: 'CONTENT_CONFLICT' }
    const text = `The user saved a draft in Crystra Studio. It is not adopted, and this asks for nothing. To read it: ${referenceTo(definition, file, revision)}`
    drafts.add(
      {
        namespace,
        proposalId,
        path,
        revision,
        baseRevision,
        source: file.revision,
        sourceContent: file.content,
        content,
      },
      session ? { session, text } : undefined,
    )
    return { revision }
  })
}

/** One page of that exact revision. Offsets count code points, so that no character is cut. */
export function readRevision(definition: Definition, file: SourceFile, revision: string, offset = 0) {
  const found = revision === file.revision ? file : definition.drafts?.find(definition.namespace, 'revision', revision)
  if (found?.path !== file.path) throw new UsageError(`${file.path} has no revision ${revision}.`)
  const characters = Array.from(found.content)
  if (offset > characters.length) throw new UsageError(`The offset is past the end, which is ${characters.length}.`)
  const end = offset + PAGE_CHARACTERS
  return {
    revision,
    sha256: sha256(found.content),
    offset,
    totalCharacters: characters.length,
    nextOffset: end < characters.length ? end : null,
    content: characters.slice(offset, end).join(''),
  }
}
