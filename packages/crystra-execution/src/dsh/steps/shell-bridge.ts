import { AsyncLocalStorage } from 'node:async_hooks'
import { wrap } from '@crystra/host-kit/dsh/wrap'
import type { Context } from '@deepseek-ai/cordis'
import type { SubprocessHandle, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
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
}

const OUTPUT_CHECK_MS = 250

/**
 * Gives Crystra's own bash calls standard input, variables, whole output and no time cap. The call still goes through
 * the host's rules and sandbox: only the last two steps below the tool are wrapped, and only for that one command.
 */
export class ShellBridge {
  private readonly current = new AsyncLocalStorage<ShellExtras>()

  constructor(ctx: Context) {
    ctx.inject(['shell', 'subprocess'], (inner) => {
      inner.effect(() =>
        wrap(inner.shell, 'resolve', (spec, [request]) => {
          const extras = this.current.getStore()
          if (extras?.command !== request.command) return spec()
          const resolved = spec()
          const { script, timeoutMs, stdin, env } = extras
          return { ...resolved, command: script, timeoutMs, stdin, env: { ...resolved.env, ...env } }
        }),
      )
      inner.effect(() =>
        wrap(inner.subprocess, 'spawn', (spawn, [spec]) => {
          const script = this.current.getStore()?.script
          return script && spec.argv.some((word) => word.includes(script)) ? spawnWhole(spawn, spec) : spawn()
        }),
      )
    })
  }

  with<Result>(extras: ShellExtras, call: () => Result): Result {
    return this.current.run(extras, call)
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
