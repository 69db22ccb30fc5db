import { CrystraError, UsageError } from '@crystra/host-kit/errors'
import type { WorkerOptions } from '../commands/front.ts'
import { cannotStart, type Place, spawnHost, turnedOff } from './spawn-host.ts'
import { type FromHost, type ToHost, WIRE_VERSION } from './wire.ts'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Starts DSH as a worker, and resolves once a signal has stopped it. */
export function runWorker(place: Place, options: WorkerOptions, tell: (text: string) => void): Promise<void> {
  const host = spawnHost(place, true)
  const send = (message: ToHost): void => void (host.connected && host.send(message, () => {}))
  let failure: Error | undefined
  let [isReady, isStopping] = [false, false]
  const refuse = (why: string): void => void ((failure = new UsageError(why)), host.kill())
  const stop = (): void => {
    if (isStopping || !isReady) host.kill()
    isStopping = true
    send({ type: 'interrupt' })
  }
  for (const signal of SIGNALS) process.on(signal, stop)
  host.on('message', (message: FromHost) => {
    isReady ||= message.type === 'ready'
    if (message.type === 'off') refuse(Object.values(turnedOff(place)).join(' '))
    else if (message.type === 'ready' && message.version !== WIRE_VERSION)
      refuse(`The Crystra in the profile "${place.profile}" does not match this command. Install one version in both.`)
    else if (message.type === 'ready') send({ type: 'work', options })
    else if (message.type === 'progress' && message.progress.type === 'message') tell(message.progress.text)
    else if (message.type === 'error') failure = new (message.isUsage ? UsageError : CrystraError)(message.message)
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
