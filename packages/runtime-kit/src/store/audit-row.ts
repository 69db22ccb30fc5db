import { hash } from 'node:crypto'

export const CALL_ACTIONS = ['read', 'write', 'wrapper'] as const
/** A `guard` row is a remark on a call: something was kept out of its result, or undo will not cover it. */
export const ACTIONS = [
  ...CALL_ACTIONS,
  'approval',
  'model',
  'network',
  'guard',
  'undo',
  'config',
  'retention',
] as const
export const RESULTS = ['ok', 'error', 'denied'] as const

export interface Entry {
  at: number
  profile: string
  session: string
  call: string
  tool: string
  action: (typeof ACTIONS)[number]
  decision: 'allowed' | 'denied' | 'approved' | 'rejected'
  result: (typeof RESULTS)[number]
  ms: number
  /** The size of the whole result. */
  bytes: number
  /** The size of what entered the model's context. */
  shownBytes: number
  tokens: number
  detail: string
}

export interface Row extends Entry {
  id: number
  hash: string
}

export const HASHED = 'id at profile session call tool action decision result ms bytes shownBytes tokens detail'.split(
  ' ',
) as Exclude<keyof Row, 'hash'>[]

export const hashOf = (previous: string, row: Omit<Row, 'hash'>): string =>
  hash('sha256', JSON.stringify([previous, ...HASHED.map((key) => row[key])]))

export function entryOf(given: Partial<Entry> & Pick<Entry, 'action'>): Entry {
  const counts = { ms: 0, bytes: 0, shownBytes: 0, tokens: 0 }
  const names = { profile: 'default', session: '', call: '', tool: '', detail: '' }
  return { at: Date.now(), ...names, decision: 'allowed', result: 'ok', ...counts, ...given }
}
