import { mkdtempSync } from 'node:fs'
import { delimiter, dirname, join, relative } from 'node:path'
import { bindLine, type Mask } from '@crystra/host-kit/confinement/mounts'
import { messageOf } from '@crystra/host-kit/errors'
import { entryAt, isInside } from '@crystra/host-kit/paths'
import type { Copy, Effect, Snapshot, Snapshots } from '@crystra/snapshots'
import { Cell } from './cell/cell.ts'
import { IgnoredFiles, type Lending } from './cell/ignored.ts'
import { callsIn, layStandIns } from './cell/stand-ins.ts'
import { cellEnvironment, raiseWalls } from './cell/walls.ts'
import type { LoggedFiles } from './logged-files.ts'
import { type Outcome, outcomeOf, REMOTE_REFS } from '../evidence/outcome.ts'
import { newScratchIn, remove } from './scratch.ts'

/** The workspace as it was before a turn, with where its remotes stood. */
export interface Start {
  before: Snapshot
  remotes?: Effect['remotes']
  changedBefore?: Effect['changedBefore']
  /** What the turn's log says that files held. It counts for the ignored ones, which no snapshot has. */
  logged?: LoggedFiles
}

export interface Place {
  workspace: string
  /** Crystra's folder in DSH's home. */
  folder: string
  snapshots: Snapshots
  /** What the agent may not read, when it is the one who hears the verdicts. No run may read that either. */
  keptFromAgent?: { paths: string[]; variables: string[] }
}

/** One stay in the copy. */
export interface Visit {
  cell: Cell
  /** For a later visit whose outside calls should get the answers of this one. */
  answers: string
  /** The calls of outside programs so far. */
  outsideCalls(): Promise<string[][]>
  /** What has happened since the visit began. */
  observe(): Promise<Outcome>
}

export interface VisitOptions {
  answers?: string
  /** Paths to lend besides the ignored ones. */
  alsoLend?: string[]
  /** Ignored paths that are left out. */
  unlent?: string[]
}

/** The system cannot confine a command. The message is the cause. */
export class NoConfinement extends Error {}

const STAND_INS = '.crystra-trial'

/** A scratch copy of the workspace, which is put back as it was for each run. */
export class Stage {
  readonly copy: Copy
  readonly isConfined: boolean
  private readonly place: Place
  private readonly scratch: string
  private lending: Lending

  private constructor(place: Place, scratch: string, copy: Copy, isConfined: boolean) {
    this.place = place
    this.scratch = scratch
    this.copy = copy
    this.isConfined = isConfined
    this.lending = isConfined ? 'overlay' : 'copy'
  }

  static async open(place: Place, isConfined: boolean): Promise<Stage> {
    const scratch = newScratchIn(place.folder)
    return new Stage(place, scratch, await place.snapshots.openCopy(scratch), isConfined)
  }

  async visit<Result>(start: Start, options: VisitOptions, use: (visit: Visit) => Promise<Result>): Promise<Result> {
    const { copy } = this
    const { cell, ignored, standIns } = await this.enter(start, options)
    try {
      await ignored.rewind(cell, start.logged)
      const inside = this.isConfined ? join('/tmp', STAND_INS) : standIns
      const remoteRefs = async (): Promise<string> =>
        start.before.repository ? (await cell.run(REMOTE_REFS)).stdout : ''
      const [before, remotesBefore] = await Promise.all([copy.take(), remoteRefs()])
      const outsideCalls = async (): Promise<string[][]> =>
        callsIn(Buffer.from(await cell.read(join(inside, 'calls')).catch(() => '')).toString())
      const observe = async (): Promise<Outcome> => ({
        ...(await outcomeOf(copy, await copy.effectSince(before), [remotesBefore, await remoteRefs()])),
        ignored: ignored.changes((await copy.ignored()).map(String)),
        outside: await outsideCalls(),
        hasReachedOut: (await cell.connectionsTried()) > 0,
      })
      return await use({ cell, answers: standIns, outsideCalls, observe })
    } finally {
      await cell.close()
    }
  }

  close(): void {
    remove(this.scratch)
  }

  private async enter(
    start: Start,
    options: VisitOptions,
  ): Promise<{ cell: Cell; ignored: IgnoredFiles; standIns: string }> {
    const { copy, isConfined } = this
    const { workspace, folder, snapshots, keptFromAgent } = this.place
    const scratch = mkdtempSync(join(this.scratch, 'cell-'))
    for (const path of [...(await copy.ignored()).map(String), '.crystra']) remove(join(copy.folder, path))
    await copy.reset(start.before, start.remotes)
    const ignored = new IgnoredFiles(workspace, copy.folder)
    const lent = (await snapshots.ignored()).map(String).filter((path) => !options.unlent?.includes(path))
    ignored.lend([...lent, ...(options.alsoLend ?? [])], this.lending, scratch)
    const standIns = join(scratch, 'tmp', STAND_INS)
    layStandIns(standIns, options.answers)

    const tmp = isConfined ? '/tmp' : join(scratch, 'tmp')
    const env = {
      ...cellEnvironment(keptFromAgent?.variables),
      TMPDIR: tmp,
      PATH: join(tmp, STAND_INS, 'bin') + delimiter + process.env.PATH,
    }
    if (!isConfined) return { cell: await Cell.open({ launcher: [], root: copy.folder, env }), ignored, standIns }
    const lines = [...ignored.lines, bindLine(copy.folder, workspace, 'writable')]
    try {
      if (process.platform !== 'linux') throw new Error(`it is ${process.platform}`)
      const isLent = (path: string): boolean => ignored.isLent(relative(workspace, path))
      const hidden = (keptFromAgent?.paths ?? []).flatMap((path): Mask[] => {
        const isInCopy = isInside(path, workspace) && !isLent(dirname(path))
        const entry = entryAt(isInCopy ? join(copy.folder, relative(workspace, path)) : path)
        return entry && !entry.isSymbolicLink() ? [{ path, isFolder: entry.isDirectory(), kind: 'hidden' }] : []
      })
      const launcher = raiseWalls({ workspace, folder, scratch, borrowed: copy.borrowed, lines, isLent, hidden })
      return { cell: await Cell.open({ launcher, root: workspace, env }), ignored, standIns }
    } catch (error) {
      if (this.lending !== 'overlay') throw new NoConfinement(messageOf(error))
      this.lending = 'read-only'
      return this.enter(start, options)
    }
  }
}
