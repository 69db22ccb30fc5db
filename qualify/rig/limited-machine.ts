import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import type { Rig } from './rig.ts'

/** What `unshare` does first on each kind of machine. If that does not end it, the real one runs. */
const LIMITS = {
  none: ':',
  docker: 'echo "unshare: unshare failed: Operation not permitted" >&2; exit 1',
  apparmor: 'echo "unshare: write failed /proc/self/uid_map: Operation not permitted" >&2; exit 1',
  missing: 'echo "env: \'unshare\': No such file or directory" >&2; exit 127',
  /** The namespaces are made, but a mount in them is refused. */
  mounts: 'case "$*" in *"mount -n"*) echo "mount: /: permission denied." >&2; exit 32; esac',
  /** The kit's own programs work, but DSH's runner does not start behind them. */
  runner: 'case "$*" in *" -- bash -c "*) echo "bwrap: Can\'t mount proc on /newroot/proc" >&2; exit 1; esac',
}

/**
 * From now on the rig starts each DSH in a mount namespace of its own, with a stand-in for `unshare`. The function that
 * is returned changes what the stand-in does, for a running DSH too. Nothing outside those namespaces changes.
 */
export function limitMachine(rig: Rig): (limit: keyof typeof LIMITS) => void {
  const where = (program: string): string =>
    execFileSync('sh', ['-c', `command -v ${program}`], { env: rig.env, encoding: 'utf8' }).trim()
  const [dsh, unshare] = [where('dsh'), where('unshare')]
  const folder = join(dirname(rig.home), 'limits')
  const [bin = ''] = String(rig.env.PATH).split(delimiter)
  const script = (path: string, text: string): void => writeFileSync(path, `#!/bin/sh\n${text}\n`, { mode: 0o755 })
  mkdirSync(folder)
  copyFileSync(unshare, join(folder, 'unshare'))
  script(join(folder, 'stand-in'), `. ${folder}/limit; exec ${folder}/unshare "$@"`)
  // The second namespace gives DSH the user's own id back.
  const asUser = `${folder}/unshare --map-user=${process.getuid?.()} --map-group=${process.getgid?.()}`
  script(
    join(bin, 'dsh'),
    `exec ${folder}/unshare -rm sh -c 'mount --bind ${folder}/stand-in ${unshare} && exec ${asUser} ${dsh} "$@"' sh "$@"`,
  )
  return (limit) => writeFileSync(join(folder, 'limit'), LIMITS[limit])
}
