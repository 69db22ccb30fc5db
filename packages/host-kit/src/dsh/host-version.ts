import { readFileSync, realpathSync } from 'node:fs'
import { findPackageJSON } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'

const imports = new Map<string, Promise<Record<string, unknown>>>()

/** A package of the host's. One that is missing fails only this call, and not the file that makes it. */
export function importFromHost(name: string): Promise<Record<string, unknown>> {
  const importing = imports.get(name) ?? import(`@deepseek-ai/${name}`)
  imports.set(name, importing)
  return importing
}

/** It takes a path, since the virtual file system of a bundled executable does not serve URLs. */
function versionIn(manifestPath: string, name: string): unknown {
  const manifest = JSON.parse(readFileSync(manifestPath, 'utf8')) as { name?: unknown; version?: unknown }
  return manifest.name === `@deepseek-ai/${name}` ? manifest.version : undefined
}

/** Best first. The last could be a stray copy that another plugin brought into the profile. */
const SOURCES: (() => unknown)[] = [
  // Later hosts say it themselves, bundled or not.
  async () => ((await importFromHost('dsh-app-boot')).getDshRuntimeVersion as () => string)(),
  () => versionIn(findPackageJSON(pathToFileURL(realpathSync(process.argv[1] ?? ''))) ?? '', 'dsh'),
  () => versionIn(fileURLToPath(import.meta.resolve('@deepseek-ai/dsh-agent/package.json')), 'dsh-agent'),
]

/** The version of the DSH that is running. Nothing when no source tells it. */
export async function hostVersion(): Promise<string | undefined> {
  for (const source of SOURCES) {
    try {
      const version = await source()
      if (typeof version === 'string') return version
    } catch {
      // This host is not laid out that way, so the next source is tried.
    }
  }
  return undefined
}
