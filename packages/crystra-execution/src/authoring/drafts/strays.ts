// Drafts that the editor cannot open, because their workflow or its resource has gone.
import { UsageError } from '@crystra/host-kit/errors'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import type { Crystra } from '../../runs/crystra.ts'
import type { Draft } from '../../store/drafts.ts'
import { journalIfAny, journalOf } from '../../store/open.ts'
import { workflowDefinition } from './workflow-definition.ts'

function editablePaths(crystra: Crystra, catalog: Catalog, name: string): string[] {
  try {
    return workflowDefinition(crystra, catalog, name).files.map(({ path }) => path)
  } catch (error) {
    // The workflow's file is gone, or cannot be read.
    if (error instanceof UsageError) return []
    throw error
  }
}

export function strayDrafts(crystra: Crystra, catalog: Catalog): (Draft & { workflow: string })[] {
  const drafts = journalIfAny(crystra)?.drafts
  if (!drafts) return []
  return drafts.openNamespaces().flatMap((namespace) => {
    const [, workspace, workflow = ''] = JSON.parse(namespace) as string[]
    if (workspace !== catalog.workspace) return []
    const paths = editablePaths(crystra, catalog, workflow)
    return drafts.openLines(namespace).flatMap((draft) => (paths.includes(draft.path) ? [] : { ...draft, workflow }))
  })
}

export function discardStray(crystra: Crystra, catalog: Catalog, revision: string): void {
  const draft = strayDrafts(crystra, catalog).find((each) => each.revision === revision)
  if (!draft) throw new UsageError('That draft is back in the editor, or has been discarded.')
  journalOf(crystra).drafts.close(draft)
}
