import { type ChildProcess, spawn } from 'node:child_process'
import { join, resolve } from 'node:path'
import { compileCacheFolder } from '@crystra/host-kit/compile-cache'
import { UsageError } from '@crystra/host-kit/errors'
import { homeOfPinnedHost } from '../installation/pinned-home.ts'
import { pinnedHostIn } from '../installation/pinned-host.ts'
import { PACKAGE_ROOT } from '../installation/profiles.ts'
import { HOST_ARGUMENT } from './wire.ts'

/** Where a host is started. */
export interface Place {
  home: string
  profile: string
  workspace: string
}

export function programFor(home: string): string {
  const chosen = process.env.CRYSTRA_DSH_BINARY || (pinnedHostIn(join(home, 'crystra')) ?? 'dsh')
  return chosen.includes('/') ? resolve(chosen) : chosen
}

/** The home whose profiles the host will run. Beside a newer DSH, the pinned one has its own. */
export function homeOfHost(home: string): string {
  return programFor(home) === pinnedHostIn(join(home, 'crystra')) ? homeOfPinnedHost(home) : home
}

/** Starts the profile without its web server or chat. Whatever it prints goes to stderr, which keeps stdout for the result. */
export function spawnHost({ home, profile, workspace }: Place, usesModel: boolean): ChildProcess {
  const patches = ['terminal.patch.yml', ...(usesModel ? [] : ['no-model.patch.yml'])]
  const args = [
    '--profile',
    profile,
    ...patches.flatMap((patch) => ['--patch', join(PACKAGE_ROOT, patch)]),
    HOST_ARGUMENT,
  ]
  return spawn(programFor(home), args, {
    cwd: workspace,
    env: { NODE_COMPILE_CACHE: compileCacheFolder(), ...process.env, DSH_HOME: home },
    stdio: ['ignore', 2, 2, 'ipc'],
  })
}

export const cannotStart = (host: ChildProcess, error: Error): UsageError =>
  new UsageError(
    `Cannot start DSH as "${host.spawnfile}" (${error.message}). Put dsh on PATH, set CRYSTRA_DSH_BINARY, or run: crystra setup --host`,
  )
