import { randomUUID } from 'node:crypto'
import { parseLine } from '@crystra/host-kit/arguments'
import { showTime } from '@crystra/host-kit/clock'
import { CrystraError } from '@crystra/host-kit/errors'
import { table } from '@crystra/host-kit/text'
import { branchOf } from '@crystra/snapshots'
import type { Kit } from '../kit.ts'
import { addNews, findTurn, latestTurns, markUndone, stepsOfTurn, type StoredTurn } from '../store/undo-turns.ts'
import { type Change, merge, type Step, straysIn } from './change.ts'
import { realOf } from './disk.ts'
import { branchLeft, passedOver, possibleOnlyCopies, withSparesMarked } from './doubts.ts'
import { History } from './history.ts'
import { namesOf } from './names.ts'
import { finishOrphans } from './record.ts'
import { planUndo, restore, takeBackUnfinished } from './restore.ts'

const FLAG = { type: 'boolean' } as const
const OPTIONS = {
  list: FLAG,
  redo: FLAG,
  workspace: FLAG,
  'keep-edits': FLAG,
  'keep-copies': FLAG,
  force: FLAG,
  all: FLAG,
}
const SHOWN = 20

const pathsOf = (changes: Change[]): string[] => [...new Set(changes.map(({ path }) => path))]
const changedIn = (steps: Step[]): string[] => pathsOf(merge(steps.flatMap(({ changes }) => changes)).changes)
const hasGaps = (steps: Step[]): boolean => steps.some(({ gaps }) => gaps.length > 0)

function notCovered(steps: Step[]): string[] {
  const lines = [...new Set(steps.flatMap(({ gaps, notes = [] }) => [...gaps, ...notes]))]
  return lines.length > 0 ? ['Not covered:', ...lines.map((line) => `  ${line}`)] : []
}

export async function undo(kit: Kit, input: string, session: string, folder: string): Promise<string> {
  const { values } = parseLine(input, OPTIONS, 0)
  const workspace = realOf(folder)
  await finishOrphans(kit)
  const history = new History(kit)
  const { store } = history
  const turns = values.workspace ? latestTurns(store, 'workspace', workspace) : latestTurns(store, 'session', session)
  const stepsOf = (...some: StoredTurn[]): Step[] => some.flatMap(({ id }) => stepsOfTurn<Step>(store, id))
  const line = (label: string, paths: string[]): string[] =>
    paths.length > 0 ? [`${label}: ${namesOf(paths, workspace)}`] : []
  const leftAlone = (steps: Step[], how: string): string[] =>
    line(
      `Left alone, since something else seems to have changed them while a command ran (${how})`,
      pathsOf(straysIn(steps)),
    )

  if (values.list) {
    const rows = turns
      .filter((turn) => !turn.undoes && (turn.changes > 0 || hasGaps(stepsOf(turn))))
      .slice(0, SHOWN)
      .map((turn) => {
        const steps = stepsOf(turn)
        const gaps = steps.flatMap((step) => step.gaps).length
        return [showTime(turn.at), turn.isUndone ? 'undone' : 'kept', gaps, namesOf(changedIn(steps), workspace)]
      })
    return rows.length > 0
      ? table([['time', 'state', 'not covered', 'changed'], ...rows])
      : 'No turn has changed files.'
  }

  const verb = values.redo ? 'redo' : 'undo'
  // A redo has a record only while it is under way, or after a crash. It is nothing to redo.
  const isRedo = ({ undoes }: StoredTurn): boolean => Boolean(undoes && findTurn(store, undoes)?.undoes)
  const open = turns.filter((each) => !each.isUndone && Boolean(each.undoes) === Boolean(values.redo) && !isRedo(each))
  const turn = open.find((each) => each.changes > 0 || (values.all && straysIn(stepsOf(each)).length > 0))
  if (!turn) {
    const advice = values.workspace ? '' : " in this session. --workspace looks at all of this workspace's sessions"
    const steps = stepsOf(...open.slice(0, SHOWN))
    return [`Nothing to ${verb}${advice}.`, ...leftAlone(steps, '--all undoes them'), ...notCovered(steps)].join('\n')
  }

  // An undo or redo of this turn that is on record, while the turn still stands, was cut short. This one starts afresh.
  const unfinished = latestTurns(store, 'workspace', turn.workspace).filter(
    ({ undoes, isUndone }) => undoes === turn.id && !isUndone,
  )
  for (const record of unfinished) await takeBackUnfinished(history, record)

  const audit = { session, tool: 'runtime_kit_undo', action: 'undo' } as const
  const steps = stepsOf(turn)
  const changes = steps.flatMap((step) => [...step.changes, ...(values.all ? (step.strays ?? []) : [])])
  const plan = await planUndo(changes)
  const passed = values.redo ? [] : passedOver(turns, turn).filter((later) => hasGaps(stepsOf(later)))
  // A later turn's gap counts even when that turn is undone, since what it deleted is still gone.
  const since = values.redo ? [] : stepsOf(...turns.slice(0, turns.indexOf(turn) + 1))
  const copies = hasGaps(since) ? possibleOnlyCopies(steps, plan.moves) : []
  const kept = new Set(values['keep-copies'] ? copies : [])
  const { moves, conflicts } = kept.size > 0 ? await planUndo(changes.filter(({ path }) => !kept.has(path))) : plan
  const left = branchLeft(steps)
  const branch = left && branchOf(turn.workspace)

  // All at once, so that one more request is enough.
  const doubts = values.force
    ? []
    : [
        passed.length > 0 &&
          `The commands of ${passed.length === 1 ? 'a later turn' : `${passed.length} later turns`} were not covered and cannot be undone. --force goes further back, to the turn that changed: ${namesOf(changedIn(steps), workspace)}.`,
        copies.length > kept.size &&
          `These may be the only copies of files that cannot be restored: ${namesOf(copies, workspace)}. --keep-copies leaves them, and --force undoes them too.`,
        branch !== left &&
          `The turn took git off ${left}, and undo does not switch branches. Switch back with git first. --force puts the files of ${left} here, and stays on ${branch}.`,
      ].filter((doubt) => doubt !== false)
  const edits =
    conflicts.length > 0 && !values['keep-edits']
      ? [`These were edited since: ${namesOf(conflicts, workspace)}. --keep-edits leaves them and does the rest.`]
      : []
  if (edits.length + doubts.length > 0) {
    const reasons = [...edits, ...doubts]
    kit.audit.record({ ...audit, decision: 'denied', result: 'denied', detail: reasons.join(' ') })
    throw new CrystraError(
      ['Nothing was changed.', ...reasons, ...(doubts.length > 0 ? notCovered(since) : [])].join('\n'),
    )
  }

  const record = { id: randomUUID(), session, workspace, undoes: turn.id }
  const aside = await restore(values.redo ? moves : withSparesMarked(moves, changes, copies), history, record).catch(
    (error: unknown) => {
      kit.audit.record({ ...audit, result: 'error', detail: String(error) })
      throw error
    },
  )
  const original = turn.undoes ? findTurn(store, turn.undoes) : turn
  const restored = pathsOf(moves.filter(({ after }) => after.kind !== 'absent'))
  const removed = pathsOf(moves.filter(({ after }) => after.kind === 'absent'))
  const outcome = [...line('Restored', restored), ...line('Removed', removed)]
  const news = values.redo
    ? 'The user took back their last undo, so the changes of that turn are in the files again.'
    : "The user undid an earlier turn's changes to files. Do not make them again unless asked."
  // This commit is what finishes it. After a crash before this, the same command does it all again.
  store.transaction(() => {
    markUndone(store, turn.id, true)
    if (turn.undoes) {
      markUndone(store, turn.undoes, false)
      markUndone(store, record.id, true)
    }
    for (const listener of new Set([session, original?.session ?? session]))
      addNews(store, listener, [news, ...outcome, 'Read these files again before you rely on them.'].join('\n'))
  })
  kit.audit.record({ ...audit, detail: `${verb}: ${namesOf(pathsOf(moves), workspace)}` })
  if (turn.undoes) {
    // These are back in the workspace. What they replaced is in the turn's own record, unless that has made room.
    history.discard(aside.changes.flatMap(({ before, after }) => (original ? [before, after] : [after])))
    await history.forget([record.id, turn.id])
  }

  const unnamed = new Set(pathsOf(changes.filter(({ isUnnamed }) => isUnnamed)))
  const replaced = new Set(pathsOf(moves.filter(({ before }) => before.kind === 'file')))
  // Later turns were passed over for having no recorded change, and may have made others.
  const passedSteps = stepsOf(...(values.redo ? [] : passedOver(turns, turn)), turn)
  const report = [
    values.redo ? 'Took back the last undo.' : `Undid the turn of ${showTime(turn.at)}. --redo takes this back.`,
    ...outcome,
    ...line(
      'Of those, these changed while a program ran, so one may be a save of your own',
      // A save is more often of a file that was there, and only the first few are shown.
      [...restored, ...removed].filter((path) => unnamed.has(path) && replaced.has(path)),
    ),
    ...(replaced.size > 0 && !(values.redo && original)
      ? [`What this replaced or removed is kept in ${aside.folder}`]
      : []),
    ...(aside.changes.some(({ isSpare }) => isSpare)
      ? [
          "Copies there of the agent's own work go when undo needs the room. The others go after retention.undoneDays, which is 90 by default.",
        ]
      : []),
    ...line('Left as edited', conflicts),
    ...line('Left as possible only copies', [...kept]),
    ...(values.all ? [] : leftAlone(passedSteps, 'to undo them too, use --redo and then --all')),
    ...(branch === left ? [] : [`Git is still on ${branch}, with the files of ${left}.`]),
    ...notCovered(passedSteps),
  ]
  await history.trim(record)
  return report.join('\n')
}
