import type { Store } from '@crystra/host-kit/store'

/** What one run that has ended took. */
export interface Measure {
  id: string
  digest: string
  status: 'succeeded' | 'failed' | 'handed-back' | 'cancelled'
  origin: 'message' | 'model' | 'command'
  startedAt: string
  /** Working time, less any waiting for a person. */
  ms: number
  modelCalls: number
  tokens: number
}

const OWN_BATCHES = 'batches.id BETWEEN (runs.key << 32) AND (runs.key << 32) + 4294967295'

const usage = (sum: string): string => `(SELECT total(${sum}) FROM batches, json_each(batches.entries)
  WHERE ${OWN_BATCHES} AND json_valid(batches.entries) AND batches.entries LIKE '%"usage"%' AND value ->> 'type' = 'usage')`

/** The figures of a row of `runs`, in the order of the last columns of `pruned_runs`. */
export const RUN_FIGURES = `
  coalesce((SELECT worked_ms FROM batches WHERE ${OWN_BATCHES} ORDER BY batches.id DESC LIMIT 1), 0) AS ms,
  ${usage("value ->> 'modelCalls'")} AS modelCalls,
  ${usage("(value ->> 'inputTokens') + (value ->> 'outputTokens')")} AS tokens`

/** Measures each run of a workflow that has ended, oldest first. Pruned runs count too. */
export function measuresOf(store: Store, workspace: string, workflow: string): Measure[] {
  const counted =
    "workspace = @workspace AND workflow = @workflow AND status IN ('succeeded', 'failed', 'handed-back', 'cancelled')"
  const sql = `SELECT key, id, digest, status, start ->> 'origin' AS origin, start ->> 'startedAt' AS startedAt, ${RUN_FIGURES} FROM runs WHERE ${counted}
    UNION ALL SELECT key, id, digest, status, origin, started_at, worked_ms, model_calls, tokens FROM pruned_runs WHERE ${counted}
    ORDER BY key`
  return store.all<Measure>(sql, { workspace, workflow })
}
