import { execFile } from 'node:child_process'
import { globSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { promisify } from 'node:util'
import { checkout } from './environment.ts'

/** The path of a package's tarball, by the name that it has in artifacts/, such as `crystra-execution`. */
export function tarballOf(name: string): string {
  const artifacts = join(checkout, 'artifacts')
  const [file] = globSync(`${name}-[0-9]*.tgz`, { cwd: artifacts })
  if (!file) throw new Error(`${artifacts} has no tarball of ${name}. Run \`npm run pack:all\`.`)
  return join(artifacts, file)
}

/** Puts a tarball's programs in `bin` as a global install would: with no way to import from the checkout or DSH. */
export async function installPrograms(tarball: string, bin: string): Promise<void> {
  const dir = join(bin, '../lib', basename(tarball, '.tgz'))
  mkdirSync(dir, { recursive: true })
  await promisify(execFile)('tar', ['-xzf', tarball, '-C', dir, '--strip-components=1'])
  const manifest = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')) as { bin?: Record<string, string> }
  for (const [name, file] of Object.entries(manifest.bin ?? {})) {
    rmSync(join(bin, name), { force: true })
    symlinkSync(relative(bin, join(dir, file)), join(bin, name))
  }
}
