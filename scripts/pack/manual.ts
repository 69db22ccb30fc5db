// Each tarball carries the manual, so that its README's links work where it is installed, and fit its version.
import { cpSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../setup/paths.mjs'

export const MANUAL = 'docs'

export function stageManual(stage: string): void {
  cpSync(join(root, MANUAL), join(stage, MANUAL), { recursive: true })
  for (const name of globSync('*.md', { cwd: stage })) {
    const page = join(stage, name)
    writeFileSync(page, readFileSync(page, 'utf8').replaceAll(`](../../${MANUAL}/`, `](${MANUAL}/`))
  }
}
