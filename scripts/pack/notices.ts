import { globSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { readManifest } from './manifest.ts'

interface Metafile {
  outputs: Record<string, { inputs: Record<string, { bytesInOutput: number }> }>
}

export const METAFILES = 'dist/**/metafile-*.json'

const LIBRARY_DIR = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i

/** The licences of the libraries whose code the build put into a package's dist/. */
export function thirdPartyNotices(packageDir: string): string {
  const sections = new Set(inlinedLibraryDirs(packageDir).map(noticeOf))
  const heading = '# Third-party notices\n\nThe files in `dist/` hold code from these libraries.'
  return `${[heading, ...[...sections].toSorted()].join('\n\n')}\n`
}

function inlinedLibraryDirs(packageDir: string): string[] {
  const metafiles = globSync(METAFILES, { cwd: packageDir })
  if (metafiles.length === 0) throw new Error(`${packageDir} has no ${METAFILES}. Set \`metafile: true\` for tsup.`)

  const dirs = metafiles
    .map((file) => JSON.parse(readFileSync(join(packageDir, file), 'utf8')) as Metafile)
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => LIBRARY_DIR.exec(path)?.[0] ?? [])
  return [...new Set(dirs)].map((dir) => resolve(packageDir, dir))
}

function noticeOf(libraryDir: string): string {
  const { name, version, license } = readManifest(libraryDir)
  const texts = readdirSync(libraryDir)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => `\`\`\`\`text\n${readFileSync(join(libraryDir, file), 'utf8').trim()}\n\`\`\`\``)
  if (texts.length === 0 && license !== 'MIT')
    throw new Error(`${name} ${version} is inlined, but ships no licence text to pass on.`)
  if (texts.length === 0)
    texts.push("It ships no licence file. The terms are those in LICENSE, and the copyright is its authors'.")
  return [`## ${name} ${version} (${license})`, ...texts].join('\n\n')
}
