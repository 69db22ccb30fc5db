import { hash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { entryAt, isInside } from '@crystra/host-kit/paths'
import type { Mask } from './masks.ts'

const escape = (path: string): string =>
  path.replace(/[ \t\n\r\v\f\\#]/g, (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`)

/** A device on a `nodev` mount cannot be opened at all, so a hidden file is an error and never reads as empty. */
function lineOf({ path, isFolder, kind }: Mask): string {
  const place = escape(path)
  if (kind === 'pinned') return `${place} ${place} none rbind`
  if (kind === 'read-only') return `${place} ${place} none rbind,ro,nosuid,nodev`
  return isFolder ? `hidden ${place} tmpfs ro,mode=000` : `/dev/null ${place} none bind,ro,nosuid,nodev,noexec`
}

/** Files in fstab's format, in a folder that no command can write. */
export class MountTables {
  private readonly parent: string
  private folder: string | undefined

  constructor(parent: string) {
    this.parent = parent
  }

  /** An empty text when there is nothing to mount. */
  pathFor(masks: Mask[], root: string): string {
    const lines = [...masks.map(lineOf), ...this.gitExclusion(masks, root)]
    return lines.length === 0 ? '' : this.save(lines.map((line) => `${line} 0 0\n`).join(''))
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
    return [
      `${escape(this.save(`${readFileSync(list, 'utf8')}\n${patterns.join('')}`))} ${escape(list)} none bind,ro,nosuid,nodev`,
    ]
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
