import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../setup/paths.mjs'
import type { Manifest } from './manifest.ts'

export const artifacts = join(root, 'artifacts')
export const compositionDir = join(root, 'packages', 'composition')

export const tarballOf = ({ name, version }: Pick<Manifest, 'name' | 'version'>): string =>
  join(artifacts, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`)
export const receiptOf = (tarball: string): string => tarball.replace(/\.tgz$/, '.receipt.json')
export const digestOf = (file: string): string => hash('sha256', readFileSync(file))

export function unpack(tarball: string, folder: string): void {
  mkdirSync(folder, { recursive: true })
  execFileSync('tar', ['-xzf', tarball, '-C', folder, '--strip-components=1'])
}
