import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Mounts a module through the profile's own patch file. From there it can import the host's packages. */
export function mountPlugin(profileDir: string, name: string, source: string): void {
  mkdirSync(profileDir, { recursive: true })
  const module = join(profileDir, `${name}.mjs`)
  const isMounted = existsSync(module)
  writeFileSync(module, source)
  // A second row with the same id would stop the profile from booting.
  if (isMounted) return

  const patchFile = join(profileDir, 'cordis.patch.yml')
  const earlierRows = existsSync(patchFile) ? readFileSync(patchFile, 'utf8').replace(/^\[\]$/m, '') : ''
  writeFileSync(patchFile, `${earlierRows}\n- insert: ${JSON.stringify([{ id: name, name: `./${name}.mjs` }])}\n`)
}
