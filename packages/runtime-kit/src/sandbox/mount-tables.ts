import { hash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { bindLine, type Mask, maskLine, tableOf } from '@crystra/host-kit/confinement/mounts'
import { entryAt, isInside } from '@crystra/host-kit/paths'

/** Files in fstab's format, in a folder that no command can write. */
export class MountTables {
  private readonly parent: string
  private folder: string | undefined

  constructor(parent: string) {
    this.parent = parent
  }

  /** An empty text when there is nothing to mount. */
  pathFor(masks: Mask[], root: string): string {
    const lines = [...masks.map(maskLine), ...this.gitExclusion(masks, root)]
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
    return this.save(tableOf(masks.map(maskLine)))
  }

  close(): void {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true })
  }

  /** `git add -A` would stop at a hidden file, so commands see an exclude list that has those too. */
  private gitExclusion(masks: Mask[], root: string): string[] {
    const list = join(root, '.git/info/exclude')
    const hidden = masks.filter(({ kind, path }) => kind === 'hidden' && isInside(path, root))
    if (hidden.length === 0 || hidden.some(({ path }) => isInside(list, path)) || !entryAt(list)?.isFile()) return []
    const patterns = hidden.map(({ path }) => `/${relative(root, path).replace(/[^\w/\P{ASCII}]/gu, '\\$&')}\n`)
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
