import { CrystraError, UsageError } from '@crystra/host-kit/errors'
import type { Progress } from '../../runs/driver/job.ts'
import { SIGNALS } from '../../runs/processes/patience.ts'
import type { WorkerOptions } from '../commands/front.ts'
import { awaitHost, errorFor } from './refusal.ts'
import { cannotStart, type Place, spawnHost } from './spawn-host.ts'
import type { FromHost, ToHost } from './wire.ts'

/** Starts DSH as a worker, and resolves once a signal has stopped it. */
export function runWorker(place: Place, options: WorkerOptions, show: (progress: Progress) => void): Promise<void> {
  const host = spawnHost(place, true)
  const send = (message: ToHost): void => void (host.connected && host.send(message, () => {}))
  let failure: Error | undefined
  let [isReady, isStopping] = [false, false]
  const stop = (): void => {
    if (isStopping || !isReady) host.kill()
    isStopping = true
    send({ type: 'interrupt' })
  }
  for (const signal of SIGNALS) process.on(signal, stop)
  const begin = (): void => {
    isReady = true
    send({ type: 'work', options })
  }
  awaitHost(host, place, begin, (refusal) => (failure = errorFor(refusal)))
  host.on('message', (message: FromHost) => {
    if (message.type === 'progress') show(message.progress)
    else if (message.type === 'error') failure ??= new (message.isUsage ? UsageError : CrystraError)(message.message)
  })
  return new Promise<void>((done, fail) => {
    host.on('error', (error) => fail(cannotStart(host, error)))
    host.on('close', (code, signal) =>
      isStopping && !failure
        ? done()
        : fail(failure ?? new CrystraError(`The worker's DSH ended (${signal ?? `exit code ${code}`}).`)),
    )
  }).finally(() => SIGNALS.forEach((signal) => process.off(signal, stop)))
}
