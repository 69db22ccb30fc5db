import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { CrystraError, UsageError } from '@crystra/host-kit/errors'
import { indent } from '@crystra/host-kit/text'
import type { Job, Progress } from '../service/job.ts'
import type { Bundle } from '../workflow/bundle.ts'
import { allSteps } from '../workflow/plan.ts'
import { compileCacheFolder } from './compile-cache.ts'
import { PACKAGE_ROOT } from './profiles.ts'
import { askYesNo } from './prompt.ts'
import { type FromHost, HOST_ARGUMENT, type ToHost, WIRE_VERSION } from './wire.ts'

export interface HostLaunch {
  job: Job
  bundle: Bundle
  workspace: string
  profile: string
  home: string
  onProgress(progress: Progress): void
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** The host ended before it was sent the job. */
class BootError extends CrystraError {}

/** Starts DSH for one job. Gives the id of the run, or nothing when it was interrupted before there was one. */
export async function runInHost(launch: HostLaunch): Promise<string | undefined> {
  // Each start of DSH rewrites a file of its profile, and another that starts just then dies of reading it empty.
  return launchHost(launch).catch((error) => (error instanceof BootError ? launchHost(launch) : Promise.reject(error)))
}

function launchHost({ job, bundle, workspace, profile, home, onProgress }: HostLaunch): Promise<string | undefined> {
  if (!existsSync(workspace)) throw new UsageError(`The run's workspace, ${workspace}, is gone.`)
  const chosen = process.env.CRYSTRA_DSH_BINARY || 'dsh'
  const binary = chosen.includes('/') ? resolve(chosen) : chosen
  const usesModel = Object.values(bundle.workflows)
    .flatMap(allSteps)
    .some(({ kind }) => kind === 'agent')
  const patches = ['terminal.patch.yml', ...(usesModel ? [] : ['no-model.patch.yml'])]
  const args = [
    '--profile',
    profile,
    ...patches.flatMap((patch) => ['--patch', join(PACKAGE_ROOT, patch)]),
    HOST_ARGUMENT,
  ]
  // Whatever the host prints goes to stderr, which keeps stdout for the result.
  const host = spawn(binary, args, {
    cwd: workspace,
    env: { NODE_COMPILE_CACHE: compileCacheFolder(), ...process.env, DSH_HOME: home },
    stdio: ['ignore', 2, 2, 'ipc'],
  })
  const send = (message: ToHost): void => void (host.connected && host.send(message, () => {}))
  const prompts = new Map<number, AbortController>()
  let run: string | undefined
  let failure: Error | undefined
  let isInterrupted = false
  let isReady = false

  const interrupt = (): void => {
    if (isInterrupted || !run) host.kill('SIGTERM')
    isInterrupted = true
    send({ type: 'interrupt' })
  }
  async function onMessage(message: FromHost): Promise<void> {
    if (message.type === 'ready' && message.version !== WIRE_VERSION) {
      failure = new UsageError(
        `The Crystra in the profile "${profile}" does not match this command. Install one version in both.`,
      )
      host.kill('SIGTERM')
    } else if (message.type === 'ready') {
      isReady = true
      if (!isInterrupted) send({ type: 'job', job, workflow: bundle.main })
    } else if (message.type === 'progress') {
      if (message.progress.type === 'run') run = message.progress.id
      onProgress(message.progress)
    } else if (message.type === 'ask') {
      const { step, reason, action } = message.prompt
      const prompt = new AbortController()
      prompts.set(message.id, prompt)
      const isAllowed = await askYesNo(
        'Allow it once?',
        `Step "${step}" needs approval: ${reason}\n${indent(action)}`,
        prompt.signal,
      )
      send({ type: 'answer', id: message.id, isAllowed })
    } else if (message.type === 'withdraw') prompts.get(message.id)?.abort()
    else if (message.type === 'done') run = message.run
    else failure = message.isUsage ? new UsageError(message.message) : new CrystraError(message.message)
  }

  for (const signal of SIGNALS) process.on(signal, interrupt)
  host.on('message', (message: FromHost) => void onMessage(message))
  return new Promise<string | undefined>((done, fail) => {
    host.on('error', (error) => {
      fail(
        new UsageError(
          `Cannot start DSH as "${binary}" (${error.message}). Put dsh on PATH, or set CRYSTRA_DSH_BINARY.`,
        ),
      )
    })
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
    for (const signal of SIGNALS) process.off(signal, interrupt)
    for (const prompt of prompts.values()) prompt.abort()
  })
}
