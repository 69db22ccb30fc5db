import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import { QUALIFIED } from '@crystra/host-kit/finding'
import { quoteWord } from '@crystra/host-kit/text'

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

/** Installs DSH, and the pnpm that it needs for plugins, under Crystra's own folder. Gives the program to run. */
export async function installHost(folder: string, tell: (text: string) => void): Promise<string> {
  const [app, tools] = [join(folder, 'host', 'app'), join(folder, 'host', 'pnpm')]
  const launcher = launcherIn(folder)
  for (const each of [app, tools, dirname(launcher)]) mkdirSync(each, { recursive: true, mode: 0o700 })
  const { pnpm, ...workspace } = PINS
  writeFileSync(
    join(app, 'package.json'),
    JSON.stringify({ private: true, dependencies: { '@deepseek-ai/dsh': QUALIFIED.dsh } }),
  )
  writeFileSync(join(app, 'pnpm-workspace.yaml'), JSON.stringify(workspace, null, 2))
  const path = [join(tools, 'node_modules', '.bin'), dirname(process.execPath)].join(delimiter)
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
  writeFileSync(
    launcher,
    `#!/bin/sh\nPATH=${quoteWord(path)}:$PATH exec ${quoteWord(join(app, 'node_modules', '.bin', 'dsh'))} "$@"\n`,
    { mode: 0o755 },
  )
  return launcher
}
