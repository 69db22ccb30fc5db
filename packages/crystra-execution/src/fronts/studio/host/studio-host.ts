import { UsageError } from '@crystra/host-kit/errors'
import type { AskModel } from '@crystra/crystallizer/draft/model'
import type { Explored } from '../../../authoring/drafts/explored-definition.ts'
import type { Drafts, Notice } from '../../../store/drafts.ts'
import type { Catalog } from '../../../runs/catalog/catalog.ts'
import type { Crystra } from '../../../runs/crystra.ts'
import type { Job } from '../../../runs/driver/job.ts'

export type NoticeState = 'pending' | 'stored' | 'cancelled' | 'consumed' | 'unknown'

/** What Studio needs of the host. */
export interface StudioHost {
  crystra: Crystra
  /** Those that DSH knows. A page names one by its id, never by a path. */
  workspaces(): { id: string; title: string; path: string }[]
  /** Less those that are archived. */
  sessionsIn(workspace: string): string[]
  explored(): Promise<Explored>
  notifier: {
    revision: number
    deliver(drafts: Drafts, session: string): Promise<void>
    statesOf(notices: Notice[]): Promise<NoticeState[]>
  }
  askModel: AskModel
  /** Gives the run's id once the job is under way. */
  launch(job: Job): Promise<string>
  /** The run that a tool call in this process is working on. */
  runOfCall(callId: string): string | undefined
}

export function catalogOf({ crystra, workspaces }: StudioHost, workspace: string): Catalog {
  const found = workspaces().find(({ id }) => id === workspace)
  if (!found) throw new UsageError('DSH has no such workspace. Choose another.')
  return crystra.catalog(found.path)
}
