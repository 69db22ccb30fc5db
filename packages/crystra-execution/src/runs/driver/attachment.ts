import type { Event } from '@crystra/workflow/engine/protocol'
import type { Journal } from '../../store/index.ts'
import type { Manifest } from '../../store/manifests.ts'
import type { RunRecord, StopDetails } from '../../store/runs.ts'
import type { Secrets } from '../guards/secrets.ts'
import type { Host } from './job.ts'

/** A run that this process owns. */
export interface Attachment {
  journal: Journal
  run: RunRecord
  manifest: Manifest
  secrets: Secrets
  host: Host
  events: Event[]
  isCancelling: boolean
}

/** Tells people what holds the run up. `undefined` means that nothing does any more. */
export type AnnounceHoldUp = (text: string | undefined, parksAs?: StopDetails) => void
