// What learning reports, as data that each front shows in its own way.
import type { Learned, Replay } from '@crystra/crystallizer/evidence/trace'
import type { DraftCost } from '@crystra/crystallizer/draft/model'
import type { Unreadable } from '@crystra/crystallizer/evidence/turns/sessions'
import { UNKNOWN_TIME } from '@crystra/crystallizer/evidence/turns/undated'
import type { Reading, Turn } from '@crystra/crystallizer/evidence/turns/turn'
import type { Kept } from './keep.ts'

export type TurnEvidence = Pick<Turn, 'origin' | 'request' | 'modelCalls' | 'tokens'> & {
  at: string | null
} & Partial<Replay>

export interface Candidate extends Kept, Pick<Learned, 'sources' | 'draftedBy'> {
  /** Always empty, since a chore has one name. Programs that read `--json` were promised the field. */
  supersedes: string[]
  match: string[]
  turns: TurnEvidence[]
  reproduced: number
  /** What its trial does not show, a sentence each. */
  untried: string[]
  /** What the turns cost together. */
  modelCalls: number | null
  tokens: number | null
  draftCost?: DraftCost
}

export interface DeclinedChore {
  reason: string
  difference?: string
  /** The workflow that the chore has already, and that stays as it is. */
  workflow?: string
  turns: TurnEvidence[]
  draftCost?: DraftCost
}

export interface Learning extends Pick<Reading, 'leftOut'> {
  candidates: Candidate[]
  declined: DeclinedChore[]
  turns: number
  /** How many sessions were read. It is not set when a file of traces was read instead. */
  sessions?: number
  /** The session logs that could not be read, or only in part. */
  unreadable: Unreadable[]
  /** What drafting cost for all the chores together. */
  draftCost?: DraftCost
  /** Why the model could not be asked. The search still tried every chore. */
  error?: string
}

export function evidenceOf({ origin, at, request, modelCalls, tokens }: Turn, replay?: Replay): TurnEvidence {
  return { origin, at: at === UNKNOWN_TIME ? null : at, request, modelCalls, tokens, ...replay }
}

export function totalOf(turns: Turn[], cost: 'modelCalls' | 'tokens'): number | null {
  return turns.some((turn) => turn[cost] === null) ? null : turns.reduce((sum, turn) => sum + (turn[cost] ?? 0), 0)
}
