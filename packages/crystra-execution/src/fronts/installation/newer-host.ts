// Tells whether a DSH that is newer than the pinned one uses a home. None of this changes a file.
import { spawnSync } from 'node:child_process'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { entryAt } from '@crystra/host-kit/paths'
import { isNewerHost } from '@crystra/host-kit/newer-version'

/** Only later releases write these. */
const NEWER_FILES = ['settings.yaml.imported', 'profiles/*/.dsh-module-fallback', 'sessions/*/*/session.v[1-9]*']
/** At each start, the releases that we know point this link at themselves. The latest ones make none. */
const LINK_TO_HOST = 'profiles/node_modules/@deepseek-ai/dsh'
const VERSION_TIMEOUT_MS = 10_000

/** What in the home shows that a newer DSH has opened it, as a clause. */
export function signInHome(home: string): string | undefined {
  const [file] = globSync(NEWER_FILES, { cwd: home })
  if (file) return `it holds ${file}`
  const manifest = join(home, LINK_TO_HOST, 'package.json')
  if (existsSync(manifest)) {
    const { version } = JSON.parse(readFileSync(manifest, 'utf8')) as { version: string }
    return isNewerHost(version) ? `DSH ${version} was the last to start in it` : undefined
  }
  const [started] = entryAt(join(home, LINK_TO_HOST)) ? [] : globSync('profiles/*/cordis.yml', { cwd: home })
  return started && `${started} was written by a DSH that is not 0.1.0 or 0.1.1`
}

/** The version that a `dsh` program prints. */
export function versionOf(program: string): string | undefined {
  const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8', timeout: VERSION_TIMEOUT_MS })
  return /\d+\.\d+\.\d+\S*/.exec(stdout ?? '')?.[0]
}

/** A newer `dsh` will use the home when it is next started, even if it has not yet. This starts a program for each. */
export function signOnPath(path: string, launcher: string): string | undefined {
  const programs = new Set(path.split(delimiter).flatMap((folder) => (folder ? join(folder, 'dsh') : [])))
  for (const program of [...programs].filter((each) => each !== launcher && existsSync(each))) {
    const version = versionOf(program)
    if (version && isNewerHost(version)) return `${program} is DSH ${version}`
  }
  return undefined
}
