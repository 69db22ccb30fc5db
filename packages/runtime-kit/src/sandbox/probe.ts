// Finds out whether this machine can confine a command, by running one exactly as a real one is run.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { launcherFor } from '@crystra/host-kit/confinement/launcher'
import { messageOf } from '@crystra/host-kit/errors'
import { shorten } from '@crystra/host-kit/text'
import { type Cure, curesFor, thisMachine } from './cures.ts'
import { openNamespace } from './namespace.ts'

export type Ability =
  | { kind: 'confines' }
  /** DSH's own sandbox works, but the kit's namespaces do not, or DSH's sandbox does not work inside them. */
  | { kind: 'dsh only'; cause: string; cures: Cure[] }
  /** Not even DSH's own sandbox works, so every command fails with or without the kit. */
  | { kind: 'nothing'; cause: string }

export interface Attempt {
  cwd: string
  /** Whether the command gets a network of its own. */
  hasNetwork: boolean
  /** The path of the table of mounts. */
  mountTable(): string
  /** A command that does nothing, behind DSH's own runner. It throws where DSH has none. */
  hostCommand(): readonly string[]
}

const TIMEOUT_MS = 30_000
const SYSTEM_NAMES: Record<string, string> = { darwin: 'macOS', win32: 'Windows' }

const causeOf = (error: unknown): string =>
  shorten(
    String(Object(error).stderr || messageOf(error))
      .trim()
      .replace(/\s*\n\s*/g, '; '),
    500,
  )

async function run([program = '', ...args]: readonly string[], cwd: string): Promise<void> {
  await promisify(execFile)(program, args, { cwd, timeout: TIMEOUT_MS })
}

async function runConfined({ cwd, hasNetwork, mountTable, hostCommand }: Attempt): Promise<void> {
  if (process.platform !== 'linux')
    throw new Error(`${SYSTEM_NAMES[process.platform] ?? process.platform} has no user namespaces`)
  const namespace = hasNetwork ? await openNamespace() : undefined
  try {
    await run([...launcherFor({ network: namespace ?? 'open', mountTable: mountTable() }), ...hostCommand()], cwd)
  } finally {
    namespace?.close()
  }
}

/** Why the command failed, or nothing if it ran. */
export const failureOf = (attempt: Attempt): Promise<string | undefined> =>
  runConfined(attempt).then(() => undefined, causeOf)

export async function probe(attempt: Attempt): Promise<Ability> {
  const cause = await failureOf(attempt)
  if (cause === undefined) return { kind: 'confines' }
  try {
    await run(attempt.hostCommand(), attempt.cwd)
    return { kind: 'dsh only', cause, cures: curesFor(cause, thisMachine()) }
  } catch (error) {
    return { kind: 'nothing', cause: causeOf(error) }
  }
}
