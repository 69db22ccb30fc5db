// Snapshots leave ignored files out, yet a chore may need them, as `npm run build` needs node_modules.
import { accessSync, constants, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, isAbsolute, join, relative } from 'node:path'
import { bindLine, escapeField } from '@crystra/host-kit/confinement/mounts'
import { entryAt, isInside, realPathOf } from '@crystra/host-kit/paths'
import { sha256 } from '@crystra/host-kit/files'
import type { LoggedFiles } from '../logged-files.ts'
import type { Cell } from './cell.ts'
import { type IgnoredChange } from '../../evidence/outcome.ts'

/** `overlay` lets a run change an ignored folder while the real one stays as it is. Not every system has it. */
export type Lending = 'overlay' | 'read-only' | 'copy'

const COPIED_BYTES = 4 * 2 ** 20
/** These end a value in an overlay's options. */
const UNFIT_FOR_OVERLAY = /[,:\\"]/

/** A container or `sudo` leaves files that the person cannot read, and so may a command in a trial. */
function isReadable(path: string): boolean {
  try {
    accessSync(path, entryAt(path)?.isDirectory() ? constants.R_OK | constants.X_OK : constants.R_OK)
    return true
  } catch {
    return entryAt(path)?.isSymbolicLink() === true
  }
}

const digestAt = (path: string): string | undefined => {
  const entry = entryAt(path)
  if (!entry || entry.isCharacterDevice()) return undefined
  return entry.isFile() && entry.size <= COPIED_BYTES && isReadable(path)
    ? sha256(readFileSync(path, 'latin1'))
    : `${entry.size} bytes`
}

/** Every entry below a path, or the path itself, that is no folder. Links are not followed. */
function filesAt(path: string): string[] {
  const entry = entryAt(path)
  if (!entry?.isDirectory() || !isReadable(path)) return entry ? [path] : []
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)))
}

/** The workspace's ignored files, as they are today, lent to one run in a copy. */
export class IgnoredFiles {
  /** The mounts to make before the copy takes the workspace's place. */
  readonly lines: string[] = []
  private readonly workspace: string
  private readonly copy: string
  /** By the path of a lent entry: where a run's changes to it land, and whether the entry itself was copied there. */
  private readonly lent = new Map<string, { place: string; isCopy: boolean }>()
  /** The digests of the files that were put back as a turn found them. */
  private readonly rewound = new Map<string, string | undefined>()

  constructor(workspace: string, copy: string) {
    this.workspace = workspace
    this.copy = copy
  }

  lend(paths: string[], lending: Lending, scratch: string): void {
    for (const path of paths.map((each) => each.replace(/\/$/, ''))) {
      const [source, target] = [join(this.workspace, path), join(this.copy, path)]
      const entry = entryAt(source)
      const isFree = !entryAt(target) && isInside(realPathOf(dirname(target)), this.copy)
      if (!entry || !isFree || !isReadable(source)) continue
      if (!(entry.isDirectory() || entry.isFile() || entry.isSymbolicLink())) continue
      mkdirSync(dirname(target), { recursive: true })
      if (lending === 'copy' || (!entry.isDirectory() && entry.size <= COPIED_BYTES)) {
        cpSync(source, target, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE })
        this.lent.set(path, { place: target, isCopy: true })
        continue
      }
      if (entry.isDirectory()) mkdirSync(target)
      else writeFileSync(target, '')
      const [upper, work] = [join(scratch, `upper-${this.lent.size}`), join(scratch, `work-${this.lent.size}`)]
      this.lent.set(path, { place: upper, isCopy: false })
      if (lending === 'overlay' && entry.isDirectory() && !UNFIT_FOR_OVERLAY.test(source + scratch)) {
        for (const folder of [upper, work]) mkdirSync(folder)
        const options = `userxattr,lowerdir=${source},upperdir=${upper},workdir=${work}`
        this.lines.push(`overlay ${escapeField(target)} overlay ${escapeField(options)}`)
      } else this.lines.push(bindLine(source, target, 'read-only'))
    }
  }

  /** Puts the lent files that a turn's log shows back as they were. It is done from inside, where links lead nowhere. */
  async rewind(cell: Cell, logged: LoggedFiles = new Map()): Promise<void> {
    for (const [path, text] of logged) {
      if (isAbsolute(path) || !this.isLent(path) || !entryAt(join(this.workspace, path))?.isFile()) continue
      const target = join(cell.root, path)
      try {
        await (text === null ? cell.change('rm', target) : cell.change('writeFile', target, text))
        this.rewound.set(path, text === null ? undefined : sha256(Buffer.from(text).toString('latin1')))
      } catch {
        // Without an overlay it is read-only, and stays as it is today.
      }
    }
  }

  /** By path. `ignoredNow` are the ignored entries that the copy has after the run. */
  changes(ignoredNow: string[]): Map<string, IgnoredChange> {
    const created = ignoredNow.map((path) => path.replace(/\/$/, '')).filter((path) => !this.isLent(path))
    const places = [
      ...this.lent,
      ...created.map((path) => [path, { place: join(this.copy, path), isCopy: false }] as const),
    ]
    const changes = new Map<string, IgnoredChange>()
    for (const [top, { place, isCopy }] of places) {
      const source = join(this.workspace, top)
      const inside = [
        ...filesAt(place).map((file) => relative(place, file)),
        ...(isCopy ? filesAt(source).map((file) => relative(source, file)) : []),
      ]
      for (const name of new Set(inside)) {
        const path = join(top, name)
        const before = this.rewound.has(path) ? this.rewound.get(path) : digestAt(join(source, name))
        const digest = digestAt(join(place, name))
        if (before !== digest) changes.set(path, { digest, isNew: before === undefined })
      }
    }
    return changes
  }

  isLent(path: string): boolean {
    return path !== '.' && (this.lent.has(path) || this.isLent(dirname(path)))
  }
}
