// The util-linux programs that go before the host's own confinement of a command.
import { execFile } from 'node:child_process'
import { userInfo } from 'node:os'
import { promisify } from 'node:util'

export const FAILURE = 'runtime-kit could not confine the command'
/** A user's PATH may start with a folder that commands can write. */
export const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin'

/** Mounts, then enters the folder again, so that a mask on it or above it counts. */
const MOUNT = `[ -z "$1" ] || mount -n -c -a -T "$1" && cd "$PWD" || { echo "${FAILURE}" >&2; exit 125; }; shift; exec "$@"`

export interface Confinement {
  /** The namespaces to join; `none` for a network of the command's own, with nothing in it; `open` for the machine's. */
  network: { user: string; net: string } | 'none' | 'open'
  /** The path of a mount table, or an empty text. */
  mountTable: string
}

export function launcherFor({ network, mountTable }: Confinement, path = process.env.PATH ?? ''): string[] {
  const { uid, gid } = userInfo()
  const enter =
    typeof network === 'object'
      ? ['nsenter', '--preserve-credentials', `--user=${network.user}`, `--net=${network.net}`, 'unshare', '-m']
      : ['unshare', network === 'none' ? '-rnm' : '-rm']
  const mount = ['sh', '-c', MOUNT, 'sh', mountTable]
  // A second user namespace gives the user's own id back, and no power over those mounts or that network.
  const leave = ['unshare', `--map-user=${uid}`, `--map-group=${gid}`]
  const obeyModes = uid === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : []
  return ['/usr/bin/env', `PATH=${SYSTEM_PATH}`, ...enter, ...mount, ...leave, ...obeyModes, 'env', `PATH=${path}`]
}

export const CURE =
  'It needs Linux with util-linux 2.35 or later and unprivileged user namespaces (on Ubuntu: sysctl ' +
  'kernel.apparmor_restrict_unprivileged_userns=0). Or set sandbox.networkDefault to allow, with no file or network rules'

export const cannotConfine = (cause: string): string =>
  `this system cannot enforce the sandbox (${cause.trim()}). ${CURE}`

/** Rejects, with the cause, unless a command can be run this way. */
export async function tryLauncher(confinement: Confinement): Promise<void> {
  if (process.platform !== 'linux') throw new Error(`it is ${process.platform}`)
  const [program = '', ...args] = launcherFor(confinement)
  await promisify(execFile)(program, [...args, 'true']).catch((error: Error & { stderr?: string }) => {
    throw new Error(error.stderr || error.message)
  })
}

/** Lets the host's own runner write these folders too. Each runner's options end at the first `--`. */
export function withWritable(argv: string[], folders: string[]): string[] {
  const end = argv.indexOf('--')
  const grant = (folder: string): string[] =>
    argv.includes('--ro-bind') ? ['--bind', folder, folder] : argv.includes('--ro') ? ['--rw', folder] : []
  return [...argv.slice(0, end), ...folders.flatMap(grant), ...argv.slice(end)]
}
