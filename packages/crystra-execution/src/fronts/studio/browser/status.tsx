import { Badge, type Tone } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Listing } from '../../../runs/crystra.ts'
import type { RunStatus } from '../../../runs/reports/report.ts'
import type { ShownStepStatus } from '../../../runs/reports/shown-status.ts'
import { type Text, useText } from './texts.ts'

type TaskStatus = 'draft' | 'confirmed' | 'open' | 'approved' | 'rejected' | 'unchecked'
type Status =
  | RunStatus
  | 'stopped'
  | ShownStepStatus
  | Listing['state']
  | 'reproduced'
  | 'wrong'
  | 'untried'
  | TaskStatus

export const STATUSES: Record<Status, [Text, Tone]> = {
  running: ['Running', 'primary'],
  waiting: ['Waiting', 'warning'],
  'in-doubt': ['In doubt', 'warning'],
  interrupted: ['Interrupted', 'warning'],
  succeeded: ['Succeeded', 'success'],
  failed: ['Failed', 'danger'],
  'handed-back': ['Handed back', 'warning'],
  stopped: ['Stopped', 'warning'],
  'not met': ['Not met', 'warning'],
  'passed over': ['Passed over', 'neutral'],
  cancelled: ['Cancelled', 'neutral'],
  skipped: ['Skipped', 'neutral'],
  pending: ['Not begun', 'neutral'],
  adopted: ['Adopted', 'success'],
  changed: ['Changed', 'warning'],
  'not adopted': ['Not adopted', 'neutral'],
  invalid: ['Invalid', 'danger'],
  reproduced: ['Reproduced', 'success'],
  draft: ['Draft', 'neutral'],
  confirmed: ['Confirmed', 'success'],
  open: ['Open', 'warning'],
  approved: ['Approved', 'success'],
  rejected: ['Rejected', 'danger'],
  unchecked: ['For you to check', 'neutral'],
  wrong: ['Wrong', 'danger'],
  untried: ['Untried', 'warning'],
}

/** An exploration file may give any word as a status. */
export function StatusBadge({ status, tone: given }: { status: string; tone?: Tone }): ReactNode {
  const t = useText()
  const [text, tone = given] = Object.hasOwn(STATUSES, status) ? STATUSES[status as Status] : []
  return <Badge tone={tone}>{text ? t(text) : status}</Badge>
}
