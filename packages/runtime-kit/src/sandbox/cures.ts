// Why a machine cannot confine commands, and what would let it.
import { existsSync, readFileSync } from 'node:fs'

/** The settings page translates each `text`. */
const CURES = {
  programs: {
    text: 'Install util-linux 2.35 or later, and iproute2. On Debian and Ubuntu:',
    command: 'sudo apt-get install util-linux mount iproute2',
  },
  container: {
    text: 'In Docker, start the container with:',
    command: '--security-opt seccomp=unconfined --security-opt apparmor=unconfined',
  },
  apparmor: {
    text: 'On Ubuntu 24.04 and later, run this, and keep the setting in /etc/sysctl.d:',
    command: 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
  },
  limit: {
    text: 'Raise the limit on namespaces, and keep the setting in /etc/sysctl.d:',
    command: 'sudo sysctl user.max_user_namespaces=15000 user.max_net_namespaces=15000 user.max_mnt_namespaces=15000',
  },
  clone: {
    text: 'Switch user namespaces on, and keep the setting in /etc/sysctl.d:',
    command: 'sudo sysctl kernel.unprivileged_userns_clone=1',
  },
  bubblewrap: {
    text: "DSH's bubblewrap must be able to mount /proc. In Docker, start the container with:",
    command: '--security-opt systempaths=unconfined',
  },
  none: { text: 'Only Linux can enforce these rules, so there is no cure on this system.', command: '' },
} as const

export type Cure = (typeof CURES)[keyof typeof CURES]

export interface Machine {
  platform: string
  isContainer: boolean
  /** The value of a kernel setting, or nothing where this kernel has no such setting. */
  sysctl(name: string): string | undefined
}

export function thisMachine(): Machine {
  return {
    platform: process.platform,
    isContainer: ['/.dockerenv', '/run/.containerenv', '/run/secrets/kubernetes.io'].some(existsSync),
    sysctl(name) {
      try {
        return readFileSync(`/proc/sys/${name.replace('.', '/')}`, 'utf8').trim()
      } catch {
        return undefined
      }
    },
  }
}

const MISSING_PROGRAM =
  /\b(?:unshare|nsenter|setpriv|mount|perl)['’]?: (?:not found|No such file)|unshare ENOENT|(?:unrecognized|invalid) option/
/** AppArmor lets the namespace be made, and then refuses everything that is done in it. */
const REFUSED_INSIDE = /[ug]id_map|setgroups|mount:|propagation|RTNETLINK|loopback/

/** `cause` is what the failed attempt printed. */
export function curesFor(cause: string, { platform, isContainer, sysctl }: Machine): Cure[] {
  if (platform !== 'linux') return [CURES.none]
  const isRefused = /not permitted|permission denied/i.test(cause) || REFUSED_INSIDE.test(cause)
  if (MISSING_PROGRAM.test(cause)) return [CURES.programs]
  if (/bwrap.*\bproc\b/.test(cause)) return [CURES.bubblewrap]
  if (/No space left/.test(cause) || sysctl('user.max_user_namespaces') === '0') return [CURES.limit]
  const hasAppArmor = sysctl('kernel.apparmor_restrict_unprivileged_userns') === '1' || REFUSED_INSIDE.test(cause)
  const likely = [
    ...(isContainer ? [CURES.container] : []),
    ...(hasAppArmor ? [CURES.apparmor] : []),
    ...(sysctl('kernel.unprivileged_userns_clone') === '0' ? [CURES.clone] : []),
  ]
  if (likely.length > 0) return likely
  return [CURES.container, CURES.apparmor, ...(isRefused ? [] : [CURES.programs])]
}
