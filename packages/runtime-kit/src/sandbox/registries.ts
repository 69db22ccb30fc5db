import { join } from 'node:path'
import { readBounded, toText } from '@crystra/host-kit/files'
import { realPathOf } from '@crystra/host-kit/paths'

/** Where the package managers download from by default. A host that serves anyone's files, such as GitHub, is not here. */
const PUBLIC_HOSTS = [
  ['registry.npmjs.org', 'registry.npmjs.com', 'registry.yarnpkg.com', 'repo.yarnpkg.com', 'jsr.io', 'npm.jsr.io'],
  ['pypi.org', 'pypi.python.org', 'files.pythonhosted.org'],
  ['crates.io', 'index.crates.io', 'static.crates.io'],
  ['proxy.golang.org', 'sum.golang.org'],
  ['rubygems.org', 'index.rubygems.org'],
  ['repo.maven.apache.org', 'repo1.maven.org', 'plugins.gradle.org', 'plugins-artifacts.gradle.org'],
  ['api.nuget.org', 'globalcdn.nuget.org', 'packagist.org', 'repo.packagist.org'],
].flat()

const CONFIG_FILES = ['.npmrc', '.config/pip/pip.conf', '.pip/pip.conf']
const CONFIG_BYTES = 1_000_000
/** A key that names a registry, with its value. In pip's file a value may go on in indented lines. */
const REGISTRY_SETTING =
  /^[ \t]*(?:(?:@[^\s:]+:)?registry|(?:extra[-_])?index[-_]url)[ \t]*[=:](.*(?:\n[ \t]+https?:.*)*)/gm

const atWebPorts = (host: string): string[] => [`${host}:443`, `${host}:80`]

function mirrorsIn(path: string): string[] {
  try {
    const settings = toText(readBounded(path, CONFIG_BYTES)).matchAll(REGISTRY_SETTING)
    return [...settings]
      .flatMap(([, value = '']) => value.replace(/[ \t][#;].*/g, '').match(/https?:\/\/[^\s"']+/g) ?? [])
      .flatMap((address) => URL.parse(address) ?? [])
      .flatMap(({ host, port }) => (port ? host : atWebPorts(host)))
  } catch {
    return []
  }
}

/**
 * Lists the group's members as `host:port`. A file that commands could write adds none. Nor does a variable, since
 * `npx` and `.env` files set those from the workspace.
 */
export function registryAddresses(userHome: string, isWritable: (path: string) => boolean): string[] {
  const files = CONFIG_FILES.map((name) => join(userHome, name)).filter(
    (path) => !isWritable(realPathOf(userHome)) && !isWritable(realPathOf(path)),
  )
  return [...PUBLIC_HOSTS.flatMap(atWebPorts), ...files.flatMap(mirrorsIn)]
}
