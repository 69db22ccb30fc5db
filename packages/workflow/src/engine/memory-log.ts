import type { Batch } from './entries.ts'
import type { RunLog } from './ports.ts'

/** A run's log that lasts as long as `batches` does. */
export function memoryLog(batches: Batch[] = []): RunLog {
  return {
    history: () => batches,
    append: (batch) => Promise.resolve(void batches.push(batch)),
    receive: () => [],
  }
}
