import { existsSync } from 'node:fs'
import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { dshHome } from './home.ts'

/**
 * Beside the store, once there is one. Node's default is under /tmp, where a sandboxed command could plant code for
 * the next `crystra` to run.
 */
export function compileCacheFolder(): string | undefined {
  const folder = join(dshHome(), 'crystra')
  return existsSync(folder) ? join(folder, 'compiled') : undefined
}

export function useCompileCache(): void {
  const folder = compileCacheFolder()
  if (folder) enableCompileCache(folder)
}

/** Where the `crystra` command keeps a file of its cache. It makes the folder, but never a DSH home. */
export function commandCachePath(name: string): string | undefined {
  const home = dshHome()
  return existsSync(home) ? join(home, 'crystra', 'compiled', `${name}-${process.version}`) : undefined
}
