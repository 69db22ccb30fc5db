import { AsyncLocalStorage } from 'node:async_hooks'
import { wrap } from '@crystra/host-kit/dsh/wrap'
import type { Context } from '@deepseek-ai/cordis'
import type { SubprocessHandle, SubprocessOutputReader, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import type { OutputStream } from '@crystra/workflow/engine/ports'
import type { Ended } from '@crystra/workflow/steps/command'
import { supervise, type Supervision } from '../../runs/processes/supervise.ts'

/** What a command needs and the host's bash tool has no argument for. */
export interface ShellExtras extends Pick<Supervision, 'mark' | 'onOutput'> {
  /** The command as the tool is given it, which is how rules and logs see it. */
  command: string
  /** What bash runs for it. */
  script: string
  env: Record<string, string>
  stdin: string | undefined
  /** Replaces the host's default and its cap. Zero is no limit. */
  timeoutMs: number
  /** Is given what the tool's own result leaves out. */
  onEnd(end: Ended): void
}

/**
 * Gives Crystra's own bash calls standard input, variables, whole output and no time cap. The call still goes through
 * the host's rules and sandbox: only the last two steps below the tool are wrapped, and only for that one command.
 */
export class ShellBridge {
  private readonly current = new AsyncLocalStorage<ShellExtras>()

  constructor(ctx: Context) {
    wrap(ctx, 'shell.resolve', 'step input', (spec, [request]) => {
      const extras = this.current.getStore()
      if (extras?.command !== request.command) return spec()
      const resolved = spec()
      const { script, timeoutMs, stdin, env } = extras
      return { ...resolved, command: script, timeoutMs, stdin, env: { ...resolved.env, ...env } }
    })
    wrap(ctx, 'subprocess.spawn', 'whole output', (spawn, [spec]) => {
      const extras = this.current.getStore()
      if (!extras?.script || !spec.argv.some((word) => word.includes(extras.script))) return spawn()
      return spawnSupervised(spawn, spec, extras)
    })
  }

  with<Result>(extras: ShellExtras, call: () => Result): Result {
    return this.current.run(extras, call)
  }
}

/** The host only starts the process. It would stop it in three seconds, close its pipes, and end what it left running. */
function spawnSupervised(
  spawn: (spec: SubprocessSpawnSpec) => SubprocessHandle,
  { signal: hostSignal, ...spec }: SubprocessSpawnSpec,
  { command, mark, onOutput, onEnd }: ShellExtras,
): SubprocessHandle {
  hostSignal?.throwIfAborted()
  // With pipes that it does not read, the host reports the shell's exit after `graceMs` at the latest.
  const handle = spawn({ ...spec, stdio: { ...spec.stdio, stdout: 'pipe', stderr: 'pipe' }, graceMs: 1 })
  const termination = new AbortController()
  const signal = hostSignal ? AbortSignal.any([hostSignal, termination.signal]) : termination.signal
  const { pid, stdout, stderr, done: exited } = handle
  let end: Ended | undefined
  const done = supervise({ pid, stdout, stderr, exited }, { command, mark, signal, onOutput }).then((ended) => {
    onEnd((end = ended))
    return exited
  })
  const reader = (stream: OutputStream): SubprocessOutputReader => ({
    readFrom: () => ({ text: end?.[stream] ?? '', nextOffset: 0, lossy: end?.printedTooMuch ?? false }),
  })
  // The host keeps this very object until `waitForExit` resolves, and terminates those that it has when it exits.
  return Object.assign(handle, {
    done,
    collected: { stdout: reader('stdout'), stderr: reader('stderr') },
    terminate: () => termination.abort(),
    waitForExit: () => Promise.allSettled([done]).then(() => true),
  })
}
