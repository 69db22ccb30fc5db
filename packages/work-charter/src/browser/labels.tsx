import { Badge, type Tone } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Charter, Stall } from '../charter.ts'
import { type Text, useText } from './texts.ts'

export const LEVELS = {
  L1: 'L1 · Current task',
  L2: 'L2 · Durable single agent',
  L3: 'L3 · Planner and executor',
  L4: 'L4 · Orchestrated',
} as const
export const PARTIES = {
  controller: 'Controller',
  orchestrator: 'Orchestrator',
  planner: 'Planner',
  executor: 'Executor',
  assessor: 'Assessor',
  user: 'User',
} as const

export const STATUSES = {
  draft: ['Draft', 'neutral'],
  active: ['Active', 'primary'],
  stalled: ['Stalled', 'danger'],
  paused: ['Paused', 'warning'],
  closed: ['Closed', 'neutral'],
  'closed-accepted': ['Closed, accepted', 'success'],
  'closed-not-accepted': ['Closed, not accepted', 'danger'],
  'closed-unknown': ['Closed, outcome unknown', 'neutral'],
  proposed: ['Awaiting approval', 'warning'],
  approved: ['Approved', 'success'],
  revoked: ['Revoked', 'danger'],
  unknown: ['Unknown', 'warning'],
  pending: ['Pending', 'neutral'],
  passed: ['Passed', 'success'],
  stale: ['Stale', 'warning'],
  failed: ['Failed', 'danger'],
  open: ['Open', 'warning'],
  resolved: ['Resolved', 'success'],
  unanswered: ['Unanswered', 'neutral'],
  accepted: ['Accepted', 'success'],
  'correction-required': ['Correction required', 'warning'],
  'decision-required': ['Decision required', 'warning'],
  unsent: ['Stored, not sent', 'warning'],
  waiting: ['Waits until its session is next used', 'warning'],
  delivered: ['Delivered', 'primary'],
  acknowledged: ['Acknowledged', 'success'],
} satisfies Record<string, [Text, Tone]>

export function Status({ of }: { of: keyof typeof STATUSES }): ReactNode {
  const [title, tone] = STATUSES[of]
  return <Badge tone={tone}>{useText()(title)}</Badge>
}

export const StateBadge = ({
  state,
  closure,
  stall,
}: Pick<Charter, 'state' | 'closure'> & { stall?: Stall }): ReactNode => (
  <Status of={closure ? `closed-${closure.outcome}` : stall ? 'stalled' : state} />
)
