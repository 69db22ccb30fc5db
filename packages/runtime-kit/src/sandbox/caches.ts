// Where package managers keep their caches.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { realPathOf } from '@crystra/host-kit/paths'

export interface Cache {
  path: string
  /** These move it, for a machine on which it cannot get a layer. */
  variables: string[]
  /** Whether a program that uses it is installed, so that it is worth making. */
  isWanted: boolean
}

function textsOf(paths: string[]): string {
  const read = (path: string): string => {
    try {
      return statSync(path).isFile() ? readFileSync(path, 'utf8') : ''
    } catch {
      return ''
    }
  }
  return paths.map(read).join('\n')
}

/** Only the user's own settings count. A command can write the workspace's. */
export function cachesOf(env: NodeJS.ProcessEnv, home: string): { caches: Cache[]; pnpmStore: string } {
  const place = (...paths: (string | undefined)[]): string =>
    paths.map((path) => path?.replace(/^~(?=\/)/, () => home)).find((path) => path && isAbsolute(path)) ?? home
  const config = place(env.XDG_CONFIG_HOME, '~/.config')
  const files = [join(home, '.npmrc'), ...['pnpm/rc', 'pnpm/config.yaml', 'go/env'].map((name) => join(config, name))]
  const settings = textsOf(files)
  const setting = (key: string): string | undefined =>
    new RegExp(`^(?:${key}) *[=:] *["']?(.+?)["']?\\s*$`, 'm').exec(settings)?.[1]
  const npm = (name: string): string | undefined => env[name] ?? env[name.toUpperCase()]
  const go = (name: string): string | undefined => env[name] || setting(name)
  const folders = (env.PATH ?? '').split(delimiter).filter(isAbsolute)
  const cache = (program: string, path: string, ...variables: string[]): Cache => ({
    path: realPathOf(path),
    variables,
    isWanted: folders.some((folder) => existsSync(join(folder, program))),
  })

  const general = place(env.XDG_CACHE_HOME, process.platform === 'darwin' ? '~/Library/Caches' : '~/.cache')
  const cargo = place(env.CARGO_HOME, '~/.cargo')
  const goPath = place(go('GOPATH')?.split(delimiter)[0], '~/go')
  const pnpmStore = place(
    npm('pnpm_config_store_dir'),
    npm('npm_config_store_dir'),
    setting('store-dir|storeDir'),
    join(place(env.PNPM_HOME, join(place(env.XDG_DATA_HOME, '~/.local/share'), 'pnpm')), 'store'),
  )
  const caches = [
    cache('.', general, 'XDG_CACHE_HOME'),
    cache('npm', place(npm('npm_config_cache'), setting('cache'), '~/.npm'), 'npm_config_cache'),
    cache('pnpm', pnpmStore),
    cache('yarn', place(env.YARN_CACHE_FOLDER, join(general, 'yarn'))),
    cache('yarn', place(env.YARN_GLOBAL_FOLDER, '~/.yarn/berry'), 'YARN_GLOBAL_FOLDER'),
    cache('pip', place(env.PIP_CACHE_DIR, join(general, 'pip')), 'PIP_CACHE_DIR'),
    cache('uv', place(env.UV_CACHE_DIR, join(general, 'uv')), 'UV_CACHE_DIR'),
    cache('cargo', join(cargo, 'registry')),
    cache('cargo', join(cargo, 'git')),
    cache('go', place(go('GOCACHE'), join(general, 'go-build')), 'GOCACHE'),
    cache('go', place(go('GOMODCACHE'), join(goPath, 'pkg/mod')), 'GOMODCACHE'),
    cache('go', join(goPath, 'pkg/sumdb')),
  ]
  return { caches, pnpmStore }
}

/** pnpm leaves a store that it cannot make hard links to, unless it is told to use that one. */
export function pnpmVariables(store: string, root: string): string[] {
  if (/^(?:store-dir|storeDir)\b/m.test(textsOf([join(root, '.npmrc'), join(root, 'pnpm-workspace.yaml')]))) return []
  // Before version 11, pnpm reads npm's variables. npm warns about this one, so only a pnpm project gets it.
  const isOlder = /storeDir.*\/v(?:3|10)\b/.test(textsOf([join(root, 'node_modules/.modules.yaml')]))
  const isUnknown = existsSync(join(root, 'pnpm-lock.yaml')) && !existsSync(join(root, 'node_modules'))
  return ['pnpm', ...(isOlder || isUnknown ? ['npm'] : [])].map((prefix) => `${prefix}_config_store_dir=${store}`)
}
