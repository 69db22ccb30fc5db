// The util-linux programs that go before a command to confine it. The runtime kit and the trial both use them.
import { userInfo } from 'node:os'
import { LOOPBACK_UP } from './network.ts'

export const FAILURE = 'Crystra could not confine the command'
/** A user's PATH may start with a folder that commands can write. */
export const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin'

/** Mounts, then enters the folder again, so that a mask on it or above it counts. */
const MOUNT = `[ -z "$1" ] || mount -n -c -a -T "$1" && cd "$PWD" || { echo "${FAILURE}" >&2; exit 125; }; shift; exec "$@"`

/** Makes mounts read-only. The first argument counts them. One that is covered or out of reach needs nothing. */
const SEAL = `
  left=$1; shift
  while [ $left -gt 0 ]; do
    mount -n -c -o remount,bind,ro "$1" 2>/dev/null || ! mountpoint -q "$1" || { echo "${FAILURE}: $1 stays writable" >&2; exit 125; }
    shift; left=$((left - 1))
  done
  ${LOOPBACK_UP}; exec "$@"`

export interface Confinement {
  /** The namespaces to join; `none` for a network of the command's own, with nothing in it; `open` for the machine's. */
  network: { user: string; net: string } | 'none' | 'open'
  /** The path of a mount table, or an empty text. */
  mountTable: string
  /**
   * For a command that the host's own runner will not confine further: the mounts to make read-only. It also gets a
   * loopback device, and processes of its own, which end when it does.
   */
  sealed?: string[]
}

export function launcherFor({ network, mountTable, sealed }: Confinement, path = process.env.PATH ?? ''): string[] {
  const { uid, gid } = userInfo()
  const enter =
    typeof network === 'object'
      ? ['nsenter', '--preserve-credentials', `--user=${network.user}`, `--net=${network.net}`, 'unshare', '-m']
      : ['unshare', network === 'none' ? '-rnm' : '-rm']
  const mount = ['sh', '-c', MOUNT, 'sh', mountTable]
  const seal = sealed
    ? ['sh', '-c', SEAL, 'sh', String(sealed.length), ...sealed, 'unshare', '-ipf', '--kill-child']
    : []
  // A second user namespace gives the user's own id back, and no power over those mounts or that network.
  const leave = ['unshare', `--map-user=${uid}`, `--map-group=${gid}`]
  const obeyModes = uid === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : []
  return [
    '/usr/bin/env',
    `PATH=${SYSTEM_PATH}`,
    ...enter,
    ...mount,
    ...seal,
    ...leave,
    ...obeyModes,
    'env',
    `PATH=${path}`,
  ]
}
