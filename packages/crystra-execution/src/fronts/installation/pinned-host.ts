import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import { QUALIFIED } from '@crystra/host-kit/finding'
import { homesOf } from '@crystra/host-kit/home'
import { quoteWord } from '@crystra/host-kit/text'
import { makeOwnHome } from './make-home.ts'
import { signInHome, signOnPath } from './newer-host.ts'
import { homeOfPinnedHost } from './pinned-home.ts'
import { PACKAGE_ROOT } from './profiles.ts'

/** Unpinned, DSH floats to a newer Cordis and dies at boot. A test keeps these equal to the checkout's. */
export const PINS = {
  pnpm: '11.29.1',
  overrides: {
    '@deepseek-ai/cordis': QUALIFIED.cordis,
    '@deepseek-ai/cosmokit': '1.8.2',
    '@deepseek-ai/schemastery': '3.18.1',
    '@deepseek-ai/cordis-plugin-group': '1.0.1',
    '@deepseek-ai/cordis-plugin-hmr': '1.0.16',
    '@deepseek-ai/cordis-plugin-include': '1.0.6',
    '@deepseek-ai/cordis-plugin-loader': '1.0.2',
    '@deepseek-ai/cordis-plugin-timer': '1.1.3',
  },
  allowBuilds: {
    '@deepseek-ai/dsh-subprocess-local': true,
    koffi: true,
    'node-pty': true,
    '@google/genai': false,
    protobufjs: false,
  },
}

/** It is written last, so it exists only for a whole installation. */
const launcherIn = (folder: string): string => join(folder, 'host', 'bin', 'dsh')

export const pinnedHostIn = (folder: string): string | undefined =>
  existsSync(launcherIn(folder)) ? launcherIn(folder) : undefined

/** Installs DSH, and the pnpm that it needs for plugins. `path` is where both that pnpm and this Node are. */
async function installPackages(folder: string, path: string, tell: (text: string) => void): Promise<void> {
  const [app, tools] = [join(folder, 'host', 'app'), join(folder, 'host', 'pnpm')]
  for (const each of [app, tools, dirname(launcherIn(folder))]) mkdirSync(each, { recursive: true, mode: 0o700 })
  const { pnpm, ...workspace } = PINS
  writeFileSync(
    join(app, 'package.json'),
    JSON.stringify({ private: true, dependencies: { '@deepseek-ai/dsh': QUALIFIED.dsh } }),
  )
  writeFileSync(join(app, 'pnpm-workspace.yaml'), JSON.stringify(workspace, null, 2))
  const env = { ...process.env, PATH: path + delimiter + process.env.PATH }
  tell(`Installing DSH ${QUALIFIED.dsh} in ${app}`)
  try {
    await promisify(execFile)('npm', ['install', '--prefix', tools, '--no-audit', '--no-fund', `pnpm@${pnpm}`], {
      cwd: tools,
      env,
    })
    await promisify(execFile)('pnpm', ['install', '--no-frozen-lockfile', '--reporter=append-only'], {
      cwd: app,
      env,
      maxBuffer: 2 ** 26,
    })
  } catch (error) {
    throw new CrystraError(
      `Could not install DSH. ${messageOf(error)}${String(Object(error).stdout ?? '').slice(-2000)}`,
    )
  }
}

/**
 * Writes the `dsh` that people and `crystra` run. It has a copy of the code that chooses its home, so that it works on
 * after this package is upgraded or removed.
 */
function writeLauncher(folder: string, path: string): void {
  const chooser = join(folder, 'host', 'chooser')
  rmSync(chooser, { recursive: true, force: true })
  cpSync(join(PACKAGE_ROOT, 'dist'), chooser, { recursive: true })
  writeFileSync(join(chooser, 'package.json'), '{ "type": "module" }\n')
  const lines = [
    '#!/bin/sh',
    `PATH=${quoteWord(path)}:$PATH`,
    // The channel to `crystra` is meant for DSH, and the first Node to see it would take it.
    `DSH_HOME=$(unset NODE_CHANNEL_FD; exec node ${quoteWord(join(chooser, 'choose-home.js'))}) || exit`,
    'export DSH_HOME',
    `exec ${quoteWord(join(folder, 'host', 'app', 'node_modules', '.bin', 'dsh'))} "$@"`,
  ]
  writeFileSync(launcherIn(folder), `${lines.join('\n')}\n`, { mode: 0o755 })
}

interface PinnedHost {
  dsh: string
  home: string
  /** Why it was just given a home of its own. */
  sign?: string
}

/** Installs the pinned DSH under Crystra's folder, with a home of its own if a newer DSH uses this one. */
export async function installHost(given: string, tell: (text: string) => void): Promise<PinnedHost> {
  const { shared, own } = homesOf(given)
  const folder = join(shared, 'crystra')
  const dsh = launcherIn(folder)
  const path = [join(folder, 'host', 'pnpm', 'node_modules', '.bin'), dirname(process.execPath)].join(delimiter)
  await installPackages(folder, path, tell)
  const sign = existsSync(own) ? undefined : (signInHome(shared) ?? signOnPath(process.env.PATH ?? '', dsh))
  if (sign) makeOwnHome(shared)
  writeLauncher(folder, path)
  return { dsh, home: homeOfPinnedHost(shared), sign }
}
