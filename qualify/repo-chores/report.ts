import type { Cost, Score } from './course.ts'
import type { Verdict } from './verdict.ts'

const VERDICTS: Verdict[] = ['right', 'handed back', 'wrong']

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0)
const median = (numbers: number[]): number | undefined => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`

function tally(verdicts: Verdict[]): string {
  const counts = VERDICTS.map((wanted) => `${verdicts.filter((verdict) => verdict === wanted).length} ${wanted}`)
  return `${counts.join(', ')}, of ${verdicts.length}`
}

function medianCost(turns: Cost[]): string {
  const cost = turns.toSorted((a, b) => a.bytes - b.bytes)[turns.length >> 1]
  return cost ? `${cost.requests} requests and ${kilobytes(cost.bytes)}` : 'no turn'
}

export function describeScore({ name, exam, reworded, remembered, trap, drafting, sent, notes }: Score): string {
  const parts = [
    exam.join(', '),
    `reworded: ${reworded}`,
    `remembered: ${remembered}`,
    `trap: ${trap === 'wrong' ? 'wrong' : 'held'}`,
    `the agent: ${medianCost(sent.agent)}`,
    `the workflow: ${medianCost(sent.workflow)}`,
  ]
  if (drafting.requests > 0) parts.push(`rounds: ${drafting.requests}`, kilobytes(drafting.bytes))
  return [`${name}: ${parts.join('; ')}`, ...notes.map((note) => `    ${note.split('\n')[0]}`)].join('\n')
}

export function describeTotals(scores: Score[]): string {
  const learned = scores.filter(({ workflows }) => workflows.length > 0)
  const drafted = learned.filter(({ workflows }) => workflows.some(({ isDrafted }) => isDrafted))
  const lines = learned.flatMap(({ workflows }) => workflows.map((workflow) => workflow.lines))
  const rounds = scores.map(({ drafting }) => drafting.requests).filter((requests) => requests > 0)
  const bytes = sum(scores.map(({ drafting }) => drafting.bytes))
  const sentBy = (who: keyof Score['sent']): string => medianCost(scores.flatMap(({ sent }) => sent[who]))
  const rows: [string, string | false][] = [
    ['Exam', tally(scores.flatMap(({ exam }) => exam))],
    ['In other words', tally(scores.map(({ reworded }) => reworded))],
    ['Those words again', tally(scores.map(({ remembered }) => remembered))],
    ['Traps held', `${scores.filter(({ trap }) => trap !== 'wrong').length} of ${scores.length}`],
    ['Chores offered', `${scores.filter(({ isOffered }) => isOffered).length} of ${scores.length}`],
    ['Chores learned', `${learned.length} of ${scores.length}, ${drafted.length} of them drafted`],
    ['Lines a workflow', lines.length > 0 && `median ${median(lines)}`],
    ['Drafting requests', rounds.length > 0 && `${sum(rounds)}, which sent ${kilobytes(bytes)}`],
    ['Rounds a chore', rounds.length > 0 && `median ${median(rounds)}, at most ${Math.max(...rounds)}`],
    ['The median turn', `${sentBy('agent')} by the agent, ${sentBy('workflow')} by the workflow`],
  ]
  return rows.flatMap(([label, value]) => (value ? `${label.padEnd(19)}${value}` : [])).join('\n')
}
