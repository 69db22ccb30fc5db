// The util-linux programs that go before a command to confine it. The runtime kit and the trial both use them.
import { userInfo } from 'node:os'
import { LOOPBACK_UP } from './network.ts'
import { type AllIds, allIds } from './root.ts'

export const FAILURE = 'Crystra could not confine the command'
/** A user's PATH may start with a folder that commands can write. */
export const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin'

/** Mounts, then enters the folder again, so that a mask on it or above it counts. */
const MOUNT = `echo $$ >"$2"; [ -z "$1" ] || mount -n -c -a -T "$1" && cd "$PWD" || { echo "${FAILURE}" >&2; exit 125; }; shift 2; exec "$@"`

/**
 * Enters a new user namespace with the two maps that it is given. Only a process outside can write such maps, so a child
 * makes the namespace and holds it meanwhile. A map must come in one write, which bash's own printf does only for one line.
 */
const MAP_ALL_IDS = `
  put() { case $1 in *[!0-9\\ ]*) env printf %s "$1" ;; *) printf %s "$1" ;; esac >"/proc/$!/$2"; }
  unshare -U sleep 60 >&- &
  while [ /proc/$!/ns/user -ef /proc/self/ns/user ]; do :; done
  put "$1" uid_map && put "$2" gid_map && command exec 9<"/proc/$!/ns/user"; failed=$?
  { kill -9 $!; wait; } 2>/dev/null
  [ $failed = 0 ] || { echo "${FAILURE}" >&2; exit 125; }
  shift 2; exec nsenter --preserve-credentials --user=/proc/self/fd/9 sh -c 'exec "$@" 9<&-' sh "$@"`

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
  /** The command's process id is written here before anything is mounted. */
  pidFile?: string | undefined
  /**
   * For a command that the host's own runner will not confine further: the mounts to make read-only. It also gets a
   * loopback device, and processes of its own, which end when it does.
   */
  sealed?: string[]
}

/** Root that can map every id needs no user namespace to mount, and one would hide the other ids from it. */
function enterWords(network: Confinement['network'], hasAllIds: boolean): string[] {
  if (typeof network !== 'object') return ['unshare', `-${hasAllIds ? '' : 'r'}${network === 'none' ? 'n' : ''}m`]
  const user = hasAllIds ? [] : ['--preserve-credentials', `--user=${network.user}`]
  return ['nsenter', ...user, `--net=${network.net}`, 'unshare', '-m']
}

/** A user namespace of the command's own gives the user's id back, and no power over those mounts or that network. */
function leaveWords(ids: AllIds | undefined): string[] {
  if (ids) return ['sh', '-c', MAP_ALL_IDS, 'sh', ids.users, ids.groups]
  const { uid, gid } = userInfo()
  // The masks are root's own here, so it must obey their modes.
  const obeyModes = uid === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : []
  return ['unshare', `--map-user=${uid}`, `--map-group=${gid}`, ...obeyModes]
}

export function launcherFor(
  { network, mountTable, sealed, pidFile = '/dev/null' }: Confinement,
  path = process.env.PATH ?? '',
): string[] {
  const ids = sealed ? undefined : allIds()
  const seal = sealed
    ? ['sh', '-c', SEAL, 'sh', String(sealed.length), ...sealed, 'unshare', '-ipf', '--kill-child']
    : []
  // Root with one id cannot give files away, which tar would try.
  const tar = !ids && process.getuid?.() === 0 ? [`TAR_OPTIONS=--no-same-owner ${process.env.TAR_OPTIONS ?? ''}`] : []
  const mount = ['sh', '-c', MOUNT, 'sh', mountTable, pidFile]
  return [
    '/usr/bin/env',
    `PATH=${SYSTEM_PATH}`,
    ...enterWords(network, ids !== undefined),
    ...mount,
    ...seal,
    ...leaveWords(ids),
    'env',
    `PATH=${path}`,
    ...tar,
  ]
}
