import { indent, plural, table } from '@crystra/host-kit/text'
import type { Learned, Replay } from '../../crystallize/trace.ts'
import { UNKNOWN_TIME } from '../../turns/trace-line.ts'
import type { Reading, Turn } from '../../turns/turn.ts'
import { oneLine } from '../format.ts'
import type { Kept } from './keep.ts'

const SHOWN_TURNS = 10

export type TurnEvidence = Pick<Turn, 'origin' | 'request' | 'modelCalls' | 'tokens'> & {
  at: string | null
} & Partial<Replay>

export interface Candidate extends Kept {
  adopted: boolean
  match: string[]
  turns: TurnEvidence[]
  sources: Learned['sources']
  reproduced: number
  /** What the turns cost together. */
  modelCalls: number | null
  tokens: number | null
}

export interface DeclinedChore {
  reason: string
  turns: TurnEvidence[]
}

export function evidenceOf({ origin, at, request, modelCalls, tokens }: Turn, replay?: Replay): TurnEvidence {
  return { origin, at: at === UNKNOWN_TIME ? null : at, request, modelCalls, tokens, ...replay }
}

export function totalOf(turns: Turn[], cost: 'modelCalls' | 'tokens'): number | null {
  return turns.some((turn) => turn[cost] === null) ? null : turns.reduce((sum, turn) => sum + (turn[cost] ?? 0), 0)
}

export function describeTurns(turns: TurnEvidence[]): string {
  const lines = turns.map(({ origin, at, request, verdict, detail }) => {
    const head = [verdict?.padEnd(11), at?.slice(0, 16).replace('T', ' '), origin, oneLine(request)]
    return head.filter(Boolean).join('  ') + (detail ? `\n${indent(oneLine(detail, 400), '    ')}` : '')
  })
  return lines.join('\n')
}

function describeLatest(turns: TurnEvidence[]): string {
  const earlier = turns.length > SHOWN_TURNS ? `… ${plural(turns.length - SHOWN_TURNS, 'earlier turn')}\n` : ''
  return indent(earlier + describeTurns(turns.slice(-SHOWN_TURNS)))
}

function describeNext({ name, adopted, supersedes }: Candidate, program: string, adoptedNames: Set<string>): string {
  if (adopted) return 'It is adopted.'
  if (supersedes.length === 0) return `Read it, then let it answer chat: ${program} adopt ${name}`
  const revokes = supersedes.filter((old) => adoptedNames.has(old)).map((old) => `${program} adopt ${old} --revoke`)
  return `It supersedes ${supersedes.join(', ')}. Read it, then switch:\n${indent([...revokes, `${program} adopt ${name}`].join('\n'))}`
}

export function describeCandidate(candidate: Candidate, program: string, adoptedNames: Set<string>): string {
  const { name, file, state, match, turns, sources, reproduced, modelCalls, tokens } = candidate
  const next = describeNext(candidate, program, adoptedNames)
  if (state === 'exists') return `${name}: ${file} does this already. ${next}`
  if (state === 'edited')
    return `${name}: learned before, and ${file} has been edited since. Check it: ${program} replay ${name}`
  const costs = [
    modelCalls !== null && plural(modelCalls, 'model call'),
    tokens !== null && plural(tokens, 'token'),
  ].filter(Boolean)
  const rows = sources.map(({ step, argument, source }) => [`${step}.${argument}`, oneLine(source, 200)])
  const details = [
    `Answers:\n${indent(match.join('\n'))}`,
    `Reproduces ${reproduced} of ${plural(turns.length, 'turn')}${costs.length > 0 ? `, which cost ${costs.join(' and ')}` : ''}:`,
    describeLatest(turns),
    ...(rows.length > 0 ? [`Arguments:\n${indent(table(rows))}`] : []),
    next,
  ]
  return `${name}: wrote ${file}\n${indent(details.join('\n'))}`
}

export function describeDeclined({ reason, turns }: DeclinedChore): string {
  return `Declined: ${reason}\n${describeLatest(turns)}`
}

export function describeReading({ turns, leftOut }: Reading, source: string): string {
  const omissions = Object.entries(leftOut).map(([why, count]) => `${why} (${count})`)
  return `Read ${plural(turns.length, 'turn')} from ${source}.${omissions.length > 0 ? ` Left out: ${omissions.join(', ')}.` : ''}`
}
