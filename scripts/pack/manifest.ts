import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Manifest {
  name: string
  version: string
  private?: boolean
  license?: string
  files?: string[]
  scripts?: Record<string, string>
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
  bundleDependencies?: string[]
  bin?: Record<string, string>
  exports?: Record<string, unknown>
  dsh?: { bundle?: { patch: string } }
}

export function readManifest(dir: string): Manifest {
  return JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')) as Manifest
}

/** Writes a manifest without the parts that only this workspace can use. */
export function writePublishedManifest(dir: string, manifest: Manifest): void {
  const published = { ...manifest, scripts: undefined, devDependencies: undefined }
  writeFileSync(join(dir, 'package.json'), `${JSON.stringify(published, null, 2)}\n`)
}
