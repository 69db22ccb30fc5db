import { once } from 'node:events'
import { join } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { Context } from '@temporalio/activity'
import type { Client } from '@temporalio/client'
import { DefaultLogger, NativeConnection, Runtime, Worker, type WorkerOptions } from '@temporalio/worker'
import type { Outcome, StepOrder, Workplace } from './engine.ts'
import { limiter } from './limiter.ts'
import { freeLock, takeLock } from './locks.ts'
import { type Activities, MESSAGES, queueOf } from './protocol.ts'
import { referenceCodec } from './references.ts'
import type { Settings } from './settings.ts'

/** A cancellation arrives with a heartbeat's answer. */
const HEARTBEAT_MS = 500

function activitiesOf(client: Client, place: Workplace, shared: string, own: string): Activities {
  // One limit over both of a worker's queues, each of which has slots of its own.
  const inTurn = limiter(place.concurrency)
  async function step(order: StepOrder): Promise<Outcome> {
    const activity = Context.current()
    const run = client.workflow.getHandle(order.facts.run)
    const reports: Promise<unknown>[] = []
    const beat = setInterval(() => activity.heartbeat(), HEARTBEAT_MS)
    try {
      const outcome = await inTurn(activity.cancellationSignal, () =>
        place.perform(order, {
          signal: activity.cancellationSignal,
          // The workflow keeps the budgets, since steps on other workers spend from them too.
          async admitModelCall() {
            await Promise.all(reports)
            const refusal = await run.executeUpdate<string | null, [string]>(MESSAGES.admit, {
              args: [order.call.step],
            })
            if (refusal) throw new Error(refusal)
          },
          recordTokens: (input, output) =>
            void reports.push(
              run
                .signal(MESSAGES.tokens, order.call.step, input, output)
                .catch((error: unknown) => place.say(messageOf(error))),
            ),
        }),
      )
      await Promise.all(reports)
      return outcome
    } finally {
      clearInterval(beat)
    }
  }
  return {
    step,
    claim: async () => own,
    takeLock: (name, run) => takeLock(client, shared, name, run),
    freeLock: (name, run) => freeLock(client, shared, name, run),
  }
}

/** Serves the project's queue, and its site's own. */
export async function work(client: Client, settings: Settings, place: Workplace): Promise<void> {
  const logger = new DefaultLogger('WARN', ({ message, meta }) => {
    // True of the site's own queue, and alarming when read of the worker.
    if (message.startsWith('No workflows registered')) return
    place.say([message, meta?.error && messageOf(meta.error)].filter(Boolean).join(': '))
  })
  // DSH has the signals.
  Runtime.install({
    logger,
    shutdownSignals: [],
    telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
  })
  const shared = queueOf(settings.taskQueue, place.project)
  const own = `${shared}@${place.site}`
  const connection = await NativeConnection.connect(settings.connection)
  const common: Omit<WorkerOptions, 'taskQueue'> = {
    connection,
    namespace: settings.namespace,
    activities: activitiesOf(client, place, shared, own),
    dataConverter: { payloadCodecs: [referenceCodec(settings.valuesFolder)] },
    maxConcurrentActivityTaskExecutions: place.concurrency,
    maxHeartbeatThrottleInterval: HEARTBEAT_MS,
    // Or the worker that has the workflow would take the steps for itself.
    maxEagerActivityReservationsPerWorkflowTask: 0,
  }
  const workers = await Promise.all([
    Worker.create({
      ...common,
      taskQueue: shared,
      workflowBundle: { codePath: join(import.meta.dirname, 'workflow-bundle.js') },
      stickyQueueScheduleToStartTimeout: '2s',
      maxCachedWorkflows: 200,
    }),
    Worker.create({ ...common, taskQueue: own }),
  ])
  place.say(`Working on ${shared}, as the site ${place.site}.`)
  const stopped = place.signal.aborted ? Promise.resolve() : once(place.signal, 'abort').then(() => {})
  await Promise.all(workers.map((worker) => worker.runUntil(stopped)))
  await connection.close()
}
