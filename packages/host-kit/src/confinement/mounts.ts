// Lines of a mount table, in fstab's format.

export interface Mask {
  path: string
  isFolder: boolean
  /** A pinned file can be changed, but not moved or deleted. */
  kind: 'hidden' | 'read-only' | 'pinned'
}

export const escapeField = (path: string): string =>
  path.replace(/[ \t\n\r\v\f\\#]/g, (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`)

/** Shows `source` at `target`, with whatever is mounted inside it. */
export const bindLine = (source: string, target: string, access: 'writable' | 'read-only'): string =>
  `${escapeField(source)} ${escapeField(target)} none ${access === 'writable' ? 'rbind' : 'rbind,ro,nosuid,nodev'}`

/**
 * A device on a `nodev` mount cannot be opened at all, so a hidden file is an error and never reads as empty. For the
 * same reason a hidden folder can be given to an `owner` over whom root has no power.
 */
export function maskLine({ path, isFolder, kind }: Mask, owner?: number): string {
  if (kind !== 'hidden') return bindLine(path, path, kind === 'pinned' ? 'writable' : 'read-only')
  const place = escapeField(path)
  return isFolder
    ? `hidden ${place} tmpfs ro,mode=000${owner ? `,uid=${owner}` : ''}`
    : `/dev/null ${place} none bind,ro,nosuid,nodev,noexec`
}

export const tableOf = (lines: string[]): string => lines.map((line) => `${line} 0 0\n`).join('')
