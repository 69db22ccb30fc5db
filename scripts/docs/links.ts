// Fails if a link in the manual leads nowhere, or if a page is missing from the manual's index.
import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { root } from '../setup/paths.mjs'

const PAGES = ['*.md', 'docs/**/*.md', 'packages/*/*.md', 'qualify/*/README.md']
const INDEX = join(root, 'docs/README.md')

/** A page without its code blocks, in which brackets are not links and "#" begins no heading. */
function proseOf(page: string): string {
  return readFileSync(page, 'utf8').replaceAll(/^ *(`{3,})[^]*?^ *\1$/gm, '')
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
}

/** The links that stay inside the repository. */
function linksOf(page: string): { text: string; file: string; anchor: string | undefined }[] {
  const prose = proseOf(page).replaceAll(/`[^`\n]*`/g, '')
  return [...prose.matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, text = '']) => {
    const [path, anchor] = text.split('#')
    return { text, file: path ? resolve(dirname(page), path) : page, anchor }
  })
}

const pages = globSync(PAGES, { cwd: root }).map((page) => join(root, page))
const indexed = new Set([INDEX, ...linksOf(INDEX).map(({ file }) => file)])

const faults = pages.flatMap((page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  )
  const isLeftOut = page.startsWith(dirname(INDEX)) && !indexed.has(page)
  return [
    ...broken.map(({ text }) => `${relative(root, page)}: the link to ${text} leads nowhere.`),
    ...(isLeftOut ? [`${relative(root, page)} is not listed in ${relative(root, INDEX)}.`] : []),
  ]
})

for (const fault of faults) console.error(fault)
process.exitCode = faults.length > 0 ? 1 : 0
