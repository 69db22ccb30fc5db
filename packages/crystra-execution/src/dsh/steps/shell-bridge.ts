import { AsyncLocalStorage } from 'node:async_hooks'
import { isUtf8 } from 'node:buffer'
import { wrap } from '@crystra/host-kit/dsh/wrap'
import type { Context } from '@deepseek-ai/cordis'
import type { SubprocessHandle, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import type { CallContext } from '@crystra/workflow/engine/ports'
import { LIMITS } from '@crystra/workflow/language/limits'

/** What a command needs and the host's bash tool has no argument for. */
export interface ShellExtras {
  /** The command as the tool is given it, which is how rules and logs see it. */
  command: string
  /** What bash runs for it. */
  script: string
  env: Record<string, string>
  stdin: string | undefined
  /** Replaces the host's default and its cap. Zero is no limit. */
  timeoutMs: number
  /** Is given the command's process, once it has started. */
  onSpawn(handle: SubprocessHandle): void
  onOutput: CallContext['onOutput']
}

const OUTPUT_CHECK_MS = 250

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
      const handle = spawnWhole(spawn, spec)
      extras.onSpawn(handle)
      listenTo(handle, extras.onOutput)
      return handle
    })
  }

  with<Result>(extras: ShellExtras, call: () => Result): Result {
    return this.current.run(extras, call)
  }
}

/** Whether a stream is known to have been UTF-8. The host only gives its text, so this looks at the bytes behind that. */
export function wasUtf8(handle: SubprocessHandle | undefined, stream: 'stdout' | 'stderr'): boolean {
  const { chunks } = Object(handle?.collected[stream]) as { chunks?: Buffer[] }
  return Array.isArray(chunks) && isUtf8(Buffer.concat(chunks))
}

/** The host gives only decoded text, and only when it is asked. This sees each chunk as the host collects it. */
function listenTo(handle: SubprocessHandle, onOutput: CallContext['onOutput']): void {
  for (const stream of ['stdout', 'stderr'] as const) {
    const collector = Object(handle.collected[stream]) as { push?(chunk: Buffer): void }
    const collect = collector.push?.bind(collector)
    collector.push = (chunk) => {
      collect?.(chunk)
      onOutput?.(stream, chunk)
    }
  }
}

/** Output stays in memory: a spill file would outlive the run with any secret that was printed. */
function spawnWhole(
  spawn: (spec: SubprocessSpawnSpec) => SubprocessHandle,
  spec: SubprocessSpawnSpec,
): SubprocessHandle {
  const whole = { maxBytes: LIMITS.outputBytes }
  const handle = spawn({ ...spec, stdio: { ...spec.stdio, stdout: whole, stderr: whole } })
  const watch = setInterval(() => {
    const sizes = [handle.collected.stdout, handle.collected.stderr].map(
      (reader) => reader?.readFrom(Infinity).nextOffset ?? 0,
    )
    if (Math.max(...sizes) > LIMITS.outputBytes) handle.terminate()
  }, OUTPUT_CHECK_MS)
  const stop = (): void => clearInterval(watch)
  handle.done.then(stop, stop)
  return handle
}
