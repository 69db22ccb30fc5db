import { condition } from '@temporalio/workflow'

export { crystraRun } from './run.ts'

/** A workflow id is unique among open workflows, which makes this a lock. Its memo names the holder. */
export const crystraLock = (): Promise<void> => condition(() => false)
