// What the drafts need of the host: its sessions, and a way to tell one of them that a draft was saved.
import { UsageError } from '@crystra/host-kit/errors'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import type { Crystra } from '../../runs/crystra.ts'
import type { Drafts, Notice } from '../../store/drafts.ts'
import { journalIfAny } from '../../store/open.ts'
import type { Definition } from './definition.ts'
import type { Explored } from './explored-definition.ts'

export type { Notice }

export type NoticeState = 'pending' | 'stored' | 'cancelled' | 'consumed' | 'unknown'

/** The notices that are waiting to be delivered. It is all that the host sees of a store of drafts. */
export type NoticeQueue = Pick<Drafts, 'noticesFor' | 'setDue'>

export interface DraftHost {
  crystra: Crystra
  /** Lists the workspaces that DSH knows. A page names one by its id, never by a path. */
  workspaces(): { id: string; title: string; path: string }[]
  /** Lists the workspace's sessions, without those that are archived. */
  sessionsIn(workspace: string): string[]
  /** Loads the workflows of the exploration files on first use. */
  explored(): Promise<Explored>
  /** Is told of each resource that is read through a catalog of this host. */
  onResource?(path: string): void
  notifier: {
    /** It rises whenever the state of a notice may have changed. */
    revision: number
    deliver(queue: NoticeQueue, session: string): Promise<void>
    statesOf(notices: Notice[]): Promise<NoticeState[]>
  }
}

/** Gives the workflow files of the workspace that DSH knows by this id. */
export function catalogOf({ crystra, workspaces, onResource }: DraftHost, workspace: string): Catalog {
  const found = workspaces().find(({ id }) => id === workspace)
  if (!found) throw new UsageError('DSH has no such workspace. Choose another.')
  return Object.assign(crystra.catalog(found.path), { onResource })
}

/** Gives the bound session, if DSH still has it, unarchived, in that very workspace. */
export function boundSession(host: DraftHost, binding: Definition['binding']): string | undefined {
  const workspace = host
    .workspaces()
    .find(({ id, path }) => path === binding?.workspace && (binding.workspaceId ?? id) === id)
  return binding && workspace && host.sessionsIn(workspace.id).includes(binding.session) ? binding.session : undefined
}

/** Delivers the notices that came while no process held the session. */
export async function deliverMissedNotices(host: DraftHost, session: string, includeExplored: boolean): Promise<void> {
  if (!host.workspaces().some(({ id }) => host.sessionsIn(id).includes(session))) return
  const ofExplored = includeExplored ? (await host.explored()).draftsIfAny : undefined
  for (const drafts of [journalIfAny(host.crystra)?.drafts, ofExplored])
    if (drafts) await host.notifier.deliver(drafts, session)
}
