import { hash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { bindLine, type Mask, maskLine, tableOf } from '@crystra/host-kit/confinement/mounts'
import { allIds } from '@crystra/host-kit/confinement/root'
import { entryAt, isInside } from '@crystra/host-kit/paths'
import { repositoryOf } from './git-folders.ts'
import { NOTHING, type Provision } from './provisions.ts'

/** Files in fstab's format, in a folder that no command can write. */
export class MountTables {
  private readonly parent: string
  private readonly owner = allIds()?.stranger
  private folder: string | undefined

  constructor(parent: string) {
    this.parent = parent
  }

  /** An empty text when there is nothing to mount. */
  pathFor(masks: Mask[], root: string, provision: Provision = NOTHING): string {
    const maskLines = [...provision.masks, ...masks].map((mask) => maskLine(mask, this.owner))
    const lines = [...provision.lines, ...maskLines, ...this.gitExclusion(masks, root)]
    if (provision.lease) {
      const path = join(provision.lease, 'table')
      writeFileSync(path, tableOf(lines))
      return path
    }
    return lines.length === 0 ? '' : this.save(tableOf(lines))
  }

  /** A table with every kind of mask, on files of its own, for trying whether this machine can mount them. */
  sample(): string {
    const [hidden, readOnly, pinned] = [this.save('hidden'), this.save('read-only'), this.save('pinned')]
    const folder = `${hidden}-folder`
    mkdirSync(folder, { recursive: true })
    const masks: Mask[] = [
      { path: pinned, isFolder: false, kind: 'pinned' },
      { path: readOnly, isFolder: false, kind: 'read-only' },
      { path: hidden, isFolder: false, kind: 'hidden' },
      { path: folder, isFolder: true, kind: 'hidden' },
    ]
    return this.save(tableOf(masks.map((mask) => maskLine(mask, this.owner))))
  }

  close(): void {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true })
  }

  /** `git add -A` would stop at a hidden file, so commands see an exclude list that has those too. */
  private gitExclusion(masks: Mask[], root: string): string[] {
    const hidden = masks.filter(({ kind, path }) => kind === 'hidden' && isInside(path, root))
    const repository = hidden.length > 0 && repositoryOf(root)
    if (!repository) return []
    const list = join(repository.common, 'info/exclude')
    if (masks.some(({ kind, path }) => kind === 'hidden' && isInside(list, path)) || !entryAt(list)?.isFile()) return []
    const patterns = hidden.map(
      ({ path }) => `/${relative(repository.top, path).replace(/[^\w/\P{ASCII}]/gu, '\\$&')}\n`,
    )
    return [bindLine(this.save(`${readFileSync(list, 'utf8')}\n${patterns.join('')}`), list, 'read-only')]
  }

  private save(text: string): string {
    if (!this.folder || !existsSync(this.folder)) {
      mkdirSync(this.parent, { recursive: true, mode: 0o700 })
      this.folder = mkdtempSync(`${this.parent}/`)
    }
    const path = join(this.folder, hash('sha256', text))
    if (!existsSync(path)) writeFileSync(path, text)
    return path
  }
}
