import { messageOf } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Crystra } from '../runs/crystra.ts'
import { QueueKeeper } from '../runs/queues.ts'
import type { Hosting } from './hosting.ts'
import type { Launcher } from './launcher.ts'

/** Any process may free a lock, even by dying, so the queues are polled. */
const POLL_MS = 500

/** Has DSH web take up the runs that wait behind locks. A host that exits after one job would only interrupt them. */
export function keepQueues(ctx: Context, crystra: Crystra, hosting: Hosting, launcher: Launcher): void {
  // A DSH that an agent's shell started must not run a person's work in that agent's environment.
  if (process.env.DSH_SHELL === '1') return
  ctx.inject(['webServer'], (web) => {
    if (!hosting.isLasting) return
    const keeper = new QueueKeeper(crystra, (job) => launcher.launch(job))
    let lastFailure = ''
    const warnOnce = (error: unknown): void => {
      if (messageOf(error) !== lastFailure) ctx.logger.warn(`crystra: ${(lastFailure = messageOf(error))}`)
    }
    web.effect(() => {
      const timer = setInterval(() => void keeper.moveQueues().catch(warnOnce), POLL_MS).unref()
      return () => {
        clearInterval(timer)
        keeper.stop()
      }
    })
  })
}
