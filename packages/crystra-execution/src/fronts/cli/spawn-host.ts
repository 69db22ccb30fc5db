import { type ChildProcess, spawn } from 'node:child_process'
import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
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

const describeNoStart = (program: string, why: string): string =>
  `Cannot start DSH as "${program}" (${why}). Put dsh on PATH, set CRYSTRA_DSH_BINARY, or run: crystra setup --host`

export const cannotStart = (host: ChildProcess, error: Error): UsageError =>
  new UsageError(describeNoStart(host.spawnfile, error.message))

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** Whether there is a program to start as DSH. Only starting it shows whether it is a supported one. */
export function isHostThere(home: string): boolean {
  const program = programFor(home)
  return (process.env.PATH ?? '/usr/bin:/bin').split(delimiter).some((folder) => isProgram(resolve(folder, program)))
}

/** `advice` says what the person can do without DSH, if anything. */
export function requireHost(home: string, advice: string | undefined): void {
  if (isHostThere(home)) return
  throw new UsageError(
    [describeNoStart(programFor(home), 'there is no such program'), advice].filter(Boolean).join('\n'),
  )
}
