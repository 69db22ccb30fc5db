import type { Store } from '@crystra/host-kit/store'
import type { RunStatus } from './runs.ts'

/** What one run that has ended took. */
export interface Measure {
  digest: string
  status: RunStatus
  startedAt: string
  /** Working time, less any waiting for a person. */
  ms: number
  modelCalls: number
  tokens: number
}

const OWN_BATCHES = 'batches.id BETWEEN (runs.key << 32) AND (runs.key << 32) + 4294967295'

const usage = (sum: string): string => `(SELECT total(${sum}) FROM batches, json_each(batches.entries)
  WHERE ${OWN_BATCHES} AND batches.entries LIKE '%"usage"%' AND value ->> 'type' = 'usage')`

/** Measures each run of a workflow that succeeded, failed or was handed back, oldest first. */
export function measuresOf(store: Store, workspace: string, workflow: string): Measure[] {
  const sql = `SELECT digest, status, start ->> 'startedAt' AS startedAt,
      coalesce((SELECT worked_ms FROM batches WHERE ${OWN_BATCHES} ORDER BY batches.id DESC LIMIT 1), 0) AS ms,
      ${usage("value ->> 'modelCalls'")} AS modelCalls,
      ${usage("(value ->> 'inputTokens') + (value ->> 'outputTokens')")} AS tokens
    FROM runs WHERE workspace = ? AND workflow = ? AND status IN ('succeeded', 'failed', 'handed-back') ORDER BY key`
  return store.all<Measure>(sql, workspace, workflow)
}
