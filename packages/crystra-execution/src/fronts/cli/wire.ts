import type { DraftAnswer, DraftRequest } from '@crystra/crystallizer/draft/model'
import type { Finding } from '@crystra/host-kit/finding'
import type { Job, Progress } from '../../runs/driver/job.ts'
import type { Interruption } from '../../runs/processes/patience.ts'
import type { WorkerOptions } from '../commands/front.ts'

// What `crystra` and the host that it starts say to each other, over Node's IPC channel.

/** The command and the plugin in a profile are installed apart, so each checks the other. */
export const WIRE_VERSION = 4
export { HOST_ARGUMENT } from '@crystra/host-kit/terminal'

export type ToHost =
  | { type: 'job'; job: Job; workflow: string }
  | { type: 'answer'; id: number; isAllowed: boolean | undefined }
  | { type: 'interrupt'; interruption?: Interruption | undefined }
  | { type: 'examine' }
  | { type: 'allow'; hosts: string[] }
  | { type: 'draft'; request: DraftRequest }
  | { type: 'work'; options: WorkerOptions }

export type FromHost =
  | { type: 'ready'; version: number }
  | { type: 'progress'; progress: Progress }
  | { type: 'ask'; id: number; question: string; detail: string }
  | { type: 'withdraw'; id: number }
  | { type: 'done'; run: string }
  /** From terminal.patch.yml: the profile has the plugin disabled. */
  | { type: 'off' }
  /** From there too: the profile lists the plugin, and DSH has made no row for it. */
  | { type: 'skipped' }
  | { type: 'drafted'; answer: DraftAnswer }
  | { type: 'allowed' }
  | { type: 'findings'; findings: Finding[] }
  | { type: 'error'; message: string; isUsage: boolean }
