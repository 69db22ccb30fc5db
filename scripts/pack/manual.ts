// Each tarball carries the manual, so that its README's links work where it is installed, and fit its version.
import { cpSync, existsSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { root } from '../setup/paths.mjs'

export const MANUAL = 'docs'

const LINK_UPWARDS = /\[([^\]]+)\]\((\.\.\/[^)#]+)[^)]*\)/g

export function stageManual(stage: string): void {
  cpSync(join(root, MANUAL), join(stage, MANUAL), { recursive: true })
  for (const name of globSync(['*.md', `${MANUAL}/**/*.md`], { cwd: stage })) {
    const page = join(stage, name)
    const text = readFileSync(page, 'utf8')
      .replaceAll(`](../../${MANUAL}/`, `](${MANUAL}/`)
      // The sources are not packed, so a link to one gives way to its path in the repository.
      .replaceAll(LINK_UPWARDS, (link, words: string, path: string) =>
        existsSync(join(dirname(page), path)) ? link : `${words} (\`${join(dirname(name), path)}\` in the repository)`,
      )
    writeFileSync(page, text)
  }
}
