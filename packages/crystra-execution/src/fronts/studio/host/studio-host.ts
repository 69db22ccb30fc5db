import type { AskModel } from '@crystra/crystallizer/draft/model'
import type { DraftHost } from '../../../authoring/drafts/draft-host.ts'
import type { Job } from '../../../runs/driver/job.ts'
import type { ChangedNotices } from '../../chat/changed-notices.ts'

/** What Studio needs of the host. */
export interface StudioHost extends DraftHost {
  askModel: AskModel
  changedNotices: ChangedNotices
  /** Gives the run's id once the job is under way. */
  launch(job: Job, profile?: string): Promise<string>
  /** The run that a tool call in this process is working on. */
  runOfCall(callId: string): string | undefined
}
