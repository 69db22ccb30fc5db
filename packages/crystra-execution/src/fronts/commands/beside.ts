import { UsageError } from '@crystra/host-kit/errors'
import { runsBeside } from '../../authoring/tasks/task-runs.ts'
import type { StartJob } from '../../runs/driver/job.ts'
import type { Front } from './front.ts'
import type { Options } from './verb.ts'

export const BESIDE_FLAG = { '--beside': "start a task's run even though another is unfinished, without asking" }

/** Names the unfinished runs of the job's task, if there are any, and throws unless the person wants one more. */
export async function agreeToRunBeside(front: Front, job: StartJob, options: Options): Promise<void> {
  const { crystra, program } = front
  const { task } = job
  const unfinished = runsBeside(crystra, job)
  if (!task || unfinished.length === 0) return
  const detail = unfinished
    .map(({ id, revision, status }) => `${id} (revision ${revision}) is ${status}. See: ${program} status ${id}`)
    .join('\n')
  if (options.beside) return front.tell(detail)
  const isAgreed = await front.confirm(`${task.name} has not finished. Start another run beside it?`, detail)
  if (isAgreed === false) throw new UsageError('Nothing was started.')
  if (isAgreed === undefined)
    throw new UsageError(
      `${task.name} has not finished, so nothing was started.\n${detail}\nFinish or cancel that first, or add --beside to start another run.`,
    )
}
