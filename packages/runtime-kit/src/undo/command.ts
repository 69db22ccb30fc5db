import { randomUUID } from 'node:crypto'
import { relative } from 'node:path'
import { parseLine } from '@crystra/host-kit/arguments'
import { CrystraError } from '@crystra/host-kit/errors'
import { table } from '@crystra/host-kit/text'
import type { Kit } from '../kit.ts'
import type { StoredTurn } from '../store/undo-turns.ts'
import { merge } from './change.ts'
import { realOf } from './disk.ts'
import { branchLeft, passedOver, possibleOnlyCopies } from './doubts.ts'
import { branchOf } from './git.ts'
import { History } from './history.ts'
import { planUndo, restore } from './restore.ts'
import { some } from './summary.ts'

const FLAG = { type: 'boolean' } as const
const SHOWN = 20

function notCovered(history: History, turns: StoredTurn[]): string[] {
  const gaps = [...new Set(turns.flatMap((turn) => history.steps(turn).flatMap((step) => step.gaps)))]
  return gaps.length > 0 ? ['Not covered:', ...gaps.map((gap) => `  ${gap}`)] : []
}

export async function undo(kit: Kit, input: string, session: string, folder: string): Promise<string> {
  const { values } = parseLine(
    input,
    { list: FLAG, redo: FLAG, workspace: FLAG, 'keep-edits': FLAG, 'keep-copies': FLAG, force: FLAG },
    0,
  )
  const workspace = realOf(folder)
  kit.expireOldRecords()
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
  const steps = history.steps(turn)
  const changes = steps.flatMap((step) => step.changes)
  const plan = await planUndo(changes)
  const passed = values.redo ? [] : passedOver(turns, turn)
  // A later turn's gap counts even when that turn is undone, since what it deleted is still gone.
  const gaps = values.redo ? [] : notCovered(history, turns.slice(0, turns.indexOf(turn) + 1))
  const copies = gaps.length > 0 ? possibleOnlyCopies(steps, plan.moves) : []
  const kept = new Set(values['keep-copies'] ? copies : [])
  const { moves, conflicts } = kept.size > 0 ? await planUndo(changes.filter(({ path }) => !kept.has(path))) : plan
  const left = branchLeft(steps)
  const branch = left && (await branchOf(turn.workspace))

  // All at once, so that one more request is enough.
  const doubts = values.force
    ? []
    : [
        passed.length > 0 &&
          `The commands of ${passed.length === 1 ? 'a later turn' : `${passed.length} later turns`} were not covered and cannot be undone. --force goes further back, to the turn that changed: ${names(merge(changes).changes.map(({ path }) => path))}.`,
        copies.length > kept.size &&
          `These may be the only copies of files that cannot be restored: ${names(copies)}. --keep-copies leaves them, and --force undoes them too.`,
        branch !== left &&
          `The turn took git off ${left}, and undo does not switch branches. Switch back with git first. --force puts the files of ${left} here, and stays on ${branch}.`,
      ].filter((doubt) => doubt !== false)
  const edits =
    conflicts.length > 0 && !values['keep-edits']
      ? [`These were edited since: ${names(conflicts)}. --keep-edits leaves them and does the rest.`]
      : []
  if (edits.length + doubts.length > 0) {
    const reasons = [...edits, ...doubts]
    kit.audit.record({ ...audit, decision: 'denied', result: 'denied', detail: reasons.join(' ') })
    throw new CrystraError(['Nothing was changed.', ...reasons, ...(doubts.length > 0 ? gaps : [])].join('\n'))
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
    ...line('Left as possible only copies', [...kept]),
    ...(branch === left ? [] : [`Git is still on ${branch}, with the files of ${left}.`]),
    // Later turns were passed over for having no recorded change, and may have made others.
    ...notCovered(history, open.slice(0, open.indexOf(turn) + 1)),
  ]
  await history.trim(kit.config.sandbox.backupMaxMb * 2 ** 20, record)
  return report.join('\n')
}
