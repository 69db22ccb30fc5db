import { Badge, type Tone } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { RunStatus } from '../../journal/runs.ts'
import type { Listing } from '../../service/crystra.ts'
import type { StepStatus } from '../../service/report.ts'
import { type Text, useText } from './texts.ts'

type Status = RunStatus | StepStatus | Listing['state'] | 'reproduced' | 'wrong'

export const STATUSES: Record<Status, [Text, Tone]> = {
  running: ['Running', 'primary'],
  waiting: ['Waiting', 'warning'],
  'in-doubt': ['In doubt', 'warning'],
  interrupted: ['Interrupted', 'warning'],
  succeeded: ['Succeeded', 'success'],
  failed: ['Failed', 'danger'],
  'handed-back': ['Handed back', 'warning'],
  cancelled: ['Cancelled', 'neutral'],
  skipped: ['Skipped', 'neutral'],
  pending: ['Not begun', 'neutral'],
  adopted: ['Adopted', 'success'],
  changed: ['Changed', 'warning'],
  'not adopted': ['Not adopted', 'neutral'],
  invalid: ['Invalid', 'danger'],
  reproduced: ['Reproduced', 'success'],
  wrong: ['Wrong', 'danger'],
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  const [text, tone] = STATUSES[status]
  return <Badge tone={tone}>{useText()(text)}</Badge>
}
