import { randomUUID } from 'node:crypto'
import { relative } from 'node:path'
import { parseLine } from '@crystra/host-kit/arguments'
import { CrystraError } from '@crystra/host-kit/errors'
import { table } from '@crystra/host-kit/text'
import type { Kit } from '../kit.ts'
import { merge } from './change.ts'
import { realOf } from './disk.ts'
import { History, type StoredTurn } from './history.ts'
import { planUndo, restore } from './restore.ts'
import { some } from './summary.ts'

const FLAG = { type: 'boolean' } as const
const SHOWN = 20

function notCovered(history: History, turns: StoredTurn[]): string[] {
  const gaps = [...new Set(turns.flatMap((turn) => history.steps(turn).flatMap((step) => step.gaps)))]
  return gaps.length > 0 ? ['Not covered:', ...gaps.map((gap) => `  ${gap}`)] : []
}

export async function undo(kit: Kit, input: string, session: string, folder: string): Promise<string> {
  const { values } = parseLine(input, { list: FLAG, redo: FLAG, workspace: FLAG, 'keep-edits': FLAG }, 0)
  const workspace = realOf(folder)
  const history = new History(kit.store, kit.home)
  const turns = values.workspace ? history.turns('workspace', workspace) : history.turns('session', session)
  const names = (paths: string[]): string => some(paths.map((path) => relative(workspace, path)))

  if (values.list) {
    const rows = turns
      .filter(({ undoes }) => !undoes)
      .slice(0, SHOWN)
      .map((turn) => {
        const steps = history.steps(turn)
        const paths = merge(steps.flatMap(({ changes }) => changes)).changes.map(({ path }) => path)
        const gaps = steps.flatMap((step) => step.gaps).length
        return [new Date(turn.at).toISOString(), turn.isUndone ? 'undone' : 'kept', gaps, names(paths)]
      })
    return rows.length > 0
      ? table([['time', 'state', 'not covered', 'changed'], ...rows])
      : 'No turn has changed files.'
  }

  const verb = values.redo ? 'redo' : 'undo'
  const open = turns.filter(({ isUndone, undoes }) => !isUndone && Boolean(undoes) === Boolean(values.redo))
  const turn = open.find(({ changes }) => changes > 0)
  if (!turn) {
    const advice = values.workspace ? '' : " in this session. --workspace looks at all of this workspace's sessions"
    return [`Nothing to ${verb}${advice}.`, ...notCovered(history, open.slice(0, SHOWN))].join('\n')
  }

  const audit = { session, tool: 'runtime_kit_undo', action: 'write' } as const
  const { moves, conflicts } = await planUndo(history.steps(turn).flatMap(({ changes }) => changes))
  if (conflicts.length > 0 && !values['keep-edits']) {
    kit.audit.record({ ...audit, decision: 'denied', result: 'denied', detail: `edited since: ${names(conflicts)}` })
    throw new CrystraError(
      `Nothing was changed, because these were edited since: ${names(conflicts)}. --keep-edits leaves them and does the rest.`,
    )
  }
  const record = { id: randomUUID(), session, workspace, undoes: turn.id }
  await restore(moves, history, record).catch((error: unknown) => {
    kit.audit.record({ ...audit, result: 'error', detail: String(error) })
    throw error
  })
  history.mark(turn.id, true)
  if (turn.undoes) {
    history.mark(turn.undoes, false)
    await history.forget([record.id, turn.id])
  }
  kit.audit.record({ ...audit, detail: `${verb}: ${names(moves.map(({ path }) => path))}` })

  const line = (label: string, paths: string[]): string[] => (paths.length > 0 ? [`${label}: ${names(paths)}`] : [])
  const pathsThat = (go: boolean): string[] =>
    moves.filter(({ after }) => (after.kind === 'absent') === go).map(({ path }) => path)
  const report = [
    values.redo
      ? 'Took back the last undo.'
      : `Undid the turn of ${new Date(turn.at).toISOString()}. --redo takes this back.`,
    ...line('Restored', pathsThat(false)),
    ...line('Removed', pathsThat(true)),
    ...line('Left as edited', conflicts),
    // Later turns were passed over for having no recorded change, and may have made others.
    ...notCovered(history, open.slice(0, open.indexOf(turn) + 1)),
  ]
  await history.trim(kit.config.sandbox.backupMaxMb * 2 ** 20, record)
  return report.join('\n')
}
