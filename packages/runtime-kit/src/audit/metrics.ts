import type { Total } from '../store/audit-queries.ts'
import { CALL_ACTIONS } from '../store/audit-row.ts'

export const AMOUNTS = ['count', 'ms', 'bytes', 'shownBytes', 'tokens'] as const

const sum = (rows: Total[], key: (typeof AMOUNTS)[number]): number => rows.reduce((total, row) => total + row[key], 0)

export function summarize(all: Total[]) {
  const of = (...actions: Total['action'][]): Total[] => all.filter(({ action }) => actions.includes(action))
  const counted = (rows: Total[], result: Total['result']): number =>
    sum(
      rows.filter((row) => row.result === result),
      'count',
    )
  // Older stores have an undo as a `write` row.
  const isUndo = ({ tool }: Total): boolean => tool === 'runtime_kit_undo'
  const calls = of(...CALL_ACTIONS).filter((row) => !isUndo(row))
  const tools = [...Map.groupBy(calls, ({ tool }) => tool)]
    .map(([tool, rows]) => ({
      tool,
      calls: sum(rows, 'count'),
      errors: counted(rows, 'error'),
      denied: counted(rows, 'denied'),
      meanMs: Math.round(sum(rows, 'ms') / sum(rows, 'count')),
      bytes: sum(rows, 'bytes'),
      shownBytes: sum(rows, 'shownBytes'),
    }))
    .toSorted((a, b) => b.calls - a.calls)
  return {
    toolCalls: sum(calls, 'count'),
    modelRequests: sum(of('model'), 'count'),
    modelTokens: sum(of('model'), 'tokens'),
    approved: counted(of('approval'), 'ok'),
    rejected: counted(of('approval'), 'denied'),
    connectionsAllowed: counted(of('network'), 'ok'),
    connectionsDenied: counted(of('network'), 'denied'),
    undos: counted(all.filter(isUndo), 'ok'),
    tools,
  }
}
