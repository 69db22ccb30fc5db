import { resolve } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { redact } from '@crystra/host-kit/redaction'
import { shorten } from '@crystra/host-kit/text'
import { type Kit, tell } from '../kit.ts'
import type { Turn } from '../store/undo-turns.ts'
import { realOf } from './disk.ts'
import { branchOf } from './git.ts'
import { History } from './history.ts'
import { takeSnapshot } from './snapshot.ts'
import { some } from './summary.ts'
import { fileTarget, type Reach, reachOf } from './targets.ts'

export interface Call {
  name: string
  args: Record<string, unknown>
  cwd: string
}

export interface OpenTurn extends Turn {
  /** The files that it has changed so far. */
  touched: Set<string>
}

const FILE_TOOLS = ['write', 'edit', 'str_replace_editor']
const MOST_WATCHED = 200

function reachOfCall({ name, args, cwd }: Call): Reach {
  if (FILE_TOOLS.includes(name))
    return { targets: [fileTarget(String(args.file_path ?? args.path), cwd)], gaps: [], origin: 'typed' }
  if (name !== 'bash') return { targets: [], gaps: ['any file that this tool changed'] }
  const workspace = realOf(cwd)
  const reach = reachOf(String(args.command), resolve(workspace, String(args.workdir ?? '.')), workspace)
  return args.run_in_background ? { ...reach, gaps: [...reach.gaps, 'what it did in the background'] } : reach
}

/** Runs the call between the two halves of a snapshot. A snapshot that fails is reported, and stops nothing. */
export async function recordCall<Result>(
  kit: Kit,
  open: OpenTurn,
  call: Call,
  run: () => Promise<Result>,
): Promise<Result> {
  const { backupEnabled, deletionProtection, backupMaxMb } = kit.config.sandbox
  const turn = { ...open, workspace: realOf(open.workspace) }
  const limit = backupMaxMb * 2 ** 20
  const about = (gaps: string[]): string[] =>
    gaps.length > 0
      ? [
          `${shorten(redact(String(call.name === 'bash' ? call.args.command : call.name)).replaceAll(/\s+/g, ' '), 100)}: ${some(gaps)}`,
        ]
      : []

  function warn(what: string): void {
    const [detail = ''] = about([what])
    tell(`Undo will not cover ${detail}`)
    kit.audit.record({ session: turn.session, tool: 'runtime_kit_undo', action: 'write', result: 'error', detail })
  }

  async function fail(error: unknown): Promise<undefined> {
    const gap = `no snapshot (${messageOf(error)})`
    warn(gap)
    try {
      await new History(kit.store, kit.home).add(turn, { changes: [], gaps: about([gap]), bytes: 0 })
    } catch {
      // The store is what failed, and the warning has said so.
    }
  }

  async function begin(): Promise<() => Promise<void>> {
    kit.expireOldRecords()
    const history = new History(kit.store, kit.home)
    const reach = reachOfCall(call)
    const kept = reach.targets.filter(({ isDeletion }) => (isDeletion ? deletionProtection : backupEnabled))
    const off =
      kept.length < reach.targets.length ? [`${backupEnabled ? 'deletionProtection' : 'backupEnabled'} is off`] : []
    // Else a formatter's pass over a file that the turn wrote would look like someone's later edit.
    const watched = reach.gaps.length + off.length > 0 ? [...turn.touched].slice(-MOST_WATCHED) : []
    const branch = call.name === 'bash' && /\bgit\b/.test(String(call.args.command)) && (await branchOf(turn.workspace))
    const finish = await takeSnapshot(
      { ...reach, targets: [...kept, ...watched.map((path) => fileTarget(path, '/'))] },
      { workspace: turn.workspace, folder: history.newFolder(turn), room: limit - history.bytesOf(turn) },
    )
    return async () => {
      const { changes, bytes, lost, gaps } = await finish()
      const losses = lost.length > 0 ? [`${some(lost)} (unreadable, or over the limits of sandbox.backupMaxMb)`] : []
      losses.forEach(warn)
      const now = branch && (await branchOf(turn.workspace))
      const left = branch && now !== branch ? branch : undefined
      const switched = left ? [`the switch from ${left} to ${now || 'no branch'}`] : []
      const step = {
        changes,
        bytes,
        left,
        origin: reach.origin,
        gaps: about([...switched, ...losses, ...gaps, ...off, ...reach.gaps]),
      }
      if (changes.length + step.gaps.length === 0) return
      for (const { path, after } of changes) if (after.kind === 'file') turn.touched.add(path)
      await history.add(turn, step)
      await history.trim(limit, turn)
    }
  }

  const end = await begin().catch(fail)
  try {
    return await run()
  } finally {
    await end?.().catch(fail)
  }
}
