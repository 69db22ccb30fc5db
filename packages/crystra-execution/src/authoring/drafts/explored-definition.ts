import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { UsageError } from '@crystra/host-kit/errors'
import { isInside, realPathOf } from '@crystra/host-kit/paths'
import { Store } from '@crystra/host-kit/store'
import { bareDigest, checkLock, projectionOf, readWorkflows } from '../exploration/read.ts'
import type { Config } from '../exploration/settings.ts'
import { type Binding, valueOf, type WorkflowSelection } from '../exploration/shapes.ts'
import { DRAFT_SOURCES, DRAFT_TABLES, Drafts } from '../../store/drafts.ts'
import { type Definition, revisionOfSource } from './definition.ts'
import type { Relations } from './relations.ts'

export const bindingOf = (given: Binding | undefined, notifies = false): Definition['binding'] =>
  given && {
    session: given.sessionId,
    workspace: realPathOf(given.packageRoot),
    workspaceId: given.workspaceId,
    notifies,
  }

/** The workflows of the exploration files, and their drafts. */
export class Explored {
  readonly config: () => Config
  private readonly opened = new Map<string, Drafts>()

  constructor(config: () => Config) {
    this.config = config
  }

  /** Opens the drafts only if their store exists, so that a caller that only reads leaves none behind. */
  get draftsIfAny(): Drafts | undefined {
    const root = this.config().exploration?.resourceDraftRoot
    return root && existsSync(join(root, 'drafts.db')) ? this.open(root) : undefined
  }

  get draftsToWrite(): Drafts {
    const settings = this.config().exploration
    const root = settings?.allowResourceWrites && settings.resourceDraftRoot
    if (!root) throw new UsageError('Saving needs exploration.allowResourceWrites.')
    if (isInside(realPathOf(root), checkLock(settings)))
      throw new UsageError('exploration.resourceDraftRoot must lie outside the sources.')
    return this.open(root)
  }

  definition(selection: Omit<WorkflowSelection, 'workspaceId'>): Definition & { relations: Relations } {
    const config = this.config()
    const projection = projectionOf(readWorkflows(config), selection)
    const resources = valueOf(projection.surfaces.resources)
    if (!resources) throw new UsageError('Its resources are unavailable.')
    const { workspace, catalog } = resources
    const owners = new Map(
      catalog.flatMap(({ id, path, files }) => [path, ...files.map((file) => file.path)].map((each) => [each, id])),
    )
    const { definitionId: id, definitionRevision: revision } = selection
    const { workspaceId } = projection.binding
    const namespace = JSON.stringify([bareDigest(config.exploration?.sourceLockDigest), workspaceId, id, revision])
    const isOtherExport = (other: string): boolean => {
      const [, otherWorkspace, otherId] = JSON.parse(other) as string[]
      return other !== namespace && otherWorkspace === workspaceId && otherId === id
    }
    return {
      id,
      revision,
      namespace,
      otherNamespaces: this.draftsIfAny?.openNamespaces().filter(isOtherExport),
      files: workspace.files.flatMap((file) =>
        file.truncated
          ? []
          : {
              resourceId: owners.get(file.path) ?? file.path,
              path: file.path,
              content: file.content,
              revision: file.revision ?? revisionOfSource(file.content),
            },
      ),
      drafts: this.draftsIfAny,
      binding: bindingOf(projection.inputBinding, config.exploration?.allowResourceNotifications),
      relations: { nodes: workspace.nodes, links: workspace.edges },
    }
  }

  close(): void {
    for (const { store } of this.opened.values()) store.close()
    this.opened.clear()
  }

  private open(root: string): Drafts {
    const drafts =
      this.opened.get(root) ?? new Drafts(new Store(join(root, 'drafts.db'), [DRAFT_TABLES, DRAFT_SOURCES]))
    this.opened.set(root, drafts)
    return drafts
  }
}
