import { CrystraError, UsageError } from '@crystra/host-kit/errors'
import type { Job, Progress } from '../../runs/driver/job.ts'
import type { Interruption } from '../../runs/processes/patience.ts'
import type { Bundle } from '@crystra/workflow/language/bundle'
import { hasAgentStep } from '@crystra/workflow/language/plan'
import { askYesNo } from './prompt.ts'
import { awaitHost, errorFor } from './refusal.ts'
import { onInterruption } from './signals.ts'
import { cannotStart, spawnHost } from './spawn-host.ts'
import type { FromHost, ToHost } from './wire.ts'

export interface HostLaunch {
  job: Job
  bundle: Bundle
  workspace: string
  profile: string
  home: string
  onProgress(progress: Progress): void
  /** The caller is another DSH or an MCP server, whose terminal and signals are not the run's. */
  isUnattended?: boolean
  /** It interrupts the run, as a first Ctrl-C does. */
  signal?: AbortSignal
}

/** How long the host has to kill its commands and record that, after a second Ctrl-C. */
const LAST_WORDS_MS = 5000

/** The host ended before it was sent the job. */
class BootError extends CrystraError {}

/** Starts DSH for one job. Gives the id of the run, or nothing when it was interrupted before there was one. */
export async function runInHost(launch: HostLaunch): Promise<string | undefined> {
  // Each start of DSH rewrites a file of its profile, and another that starts just then dies of reading it empty.
  return launchHost(launch).catch((error) => (error instanceof BootError ? launchHost(launch) : Promise.reject(error)))
}

function launchHost({
  job,
  bundle,
  workspace,
  profile,
  home,
  onProgress,
  isUnattended,
  signal: cancellation,
}: HostLaunch): Promise<string | undefined> {
  const place = { home, profile, workspace }
  const host = spawnHost(place, hasAgentStep(bundle))
  const send = (message: ToHost): void => void (host.connected && host.send(message, () => {}))
  const prompts = new Map<number, AbortController>()
  let run: string | undefined
  let failure: Error | undefined
  let isInterrupted = false
  let isReady = false

  const interrupt = (interruption?: Interruption): void => {
    if (!isReady) host.kill('SIGTERM')
    // A host that is stuck elsewhere would never hear of it.
    if (interruption?.patience === 'over') setTimeout(() => host.kill('SIGKILL'), LAST_WORDS_MS).unref()
    isInterrupted = true
    send({ type: 'interrupt', interruption })
  }
  const begin = (): void => {
    isReady = true
    if (!isInterrupted) send({ type: 'job', job, workflow: bundle.main })
  }
  async function onMessage(message: FromHost): Promise<void> {
    if (message.type === 'progress') {
      if (message.progress.type === 'run') run = message.progress.id
      onProgress(message.progress)
    } else if (message.type === 'ask') {
      const prompt = new AbortController()
      prompts.set(message.id, prompt)
      const isAllowed = isUnattended ? undefined : await askYesNo(message.question, message.detail, prompt.signal)
      send({ type: 'answer', id: message.id, isAllowed })
    } else if (message.type === 'withdraw') prompts.get(message.id)?.abort()
    else if (message.type === 'done') run = message.run
    else if (message.type === 'error')
      failure ??= message.isUsage ? new UsageError(message.message) : new CrystraError(message.message)
  }

  cancellation?.addEventListener('abort', () => interrupt(), { once: true })
  const stopListening = isUnattended ? undefined : onInterruption(interrupt)
  awaitHost(host, place, begin, (refusal) => (failure = errorFor(refusal)))
  host.on('message', (message: FromHost) => void onMessage(message))
  return new Promise<string | undefined>((done, fail) => {
    host.on('error', (error) => fail(cannotStart(host, error)))
    host.on('close', (code, signal) => {
      if (isInterrupted || (run && !failure)) done(run)
      else
        fail(
          failure ??
            new (isReady ? CrystraError : BootError)(
              `DSH ended (${signal ?? `exit code ${code}`}) before the run began, in the profile "${profile}".`,
            ),
        )
    })
  }).finally(() => {
    stopListening?.()
    for (const prompt of prompts.values()) prompt.abort()
  })
}
