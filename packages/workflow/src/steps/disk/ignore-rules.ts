// Patterns as .gitignore reads them. DSH searches with ripgrep, which reads a tool's own pattern in the same way.
import { homedir } from 'node:os'
import { dirname, join, relative, resolve } from 'node:path'
import { expandHome, isInside } from '@crystra/host-kit/paths'
import picomatch from 'picomatch'
import type { Disk } from './disk.ts'

export interface Rule {
  isNegated: boolean
  matches(path: string, isFolder: boolean): boolean
}

/** The rules that hold in one folder. In each list, a later rule wins over an earlier one. */
export interface IgnoreRules {
  /** Git's rules count only inside a repository. */
  git: Rule[] | undefined
  /** Those of `.ignore` and `.rgignore` files, which win over git's. */
  own: Rule[]
}

const GLOB_OPTIONS = {
  dot: true,
  noextglob: true,
  nonegate: true,
  posix: true,
  strictSlashes: true,
  literalBrackets: false,
}

/** A pattern with no slash, but for one at its end, matches a name at any depth. Any other starts at `base`. */
export function ruleOf(line: string, base: string): Rule {
  const isNegated = line.startsWith('!')
  const written = line.slice(Number(isNegated)).replace(/(?<!\\)\s+$/, '')
  const isForFolders = written.endsWith('/')
  const pattern = isForFolders ? written.slice(0, -1) : written
  const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`
  // Picomatch would read these as parts of a regular expression, and would drop a leading "./".
  const escaped = glob.replace(/\\.|[()|+"]|^\.(?=\/)/g, (text) => (text.length > 1 ? text : `[${text}]`))
  // It would also take braces around a single choice for plain text.
  const chosen = escaped.replace(/(?<!\\)\{([^{},]*)\}/g, '$1')
  const expression = pattern === '' || chosen === '' ? undefined : picomatch.makeRe(chosen, GLOB_OPTIONS)
  return {
    isNegated,
    matches: (path, isFolder) =>
      (isFolder || !isForFolders) && !!expression?.test(isInside(path, base) ? relative(base, path) : path.slice(1)),
  }
}

const textOf = (disk: Disk, path: string): Promise<string> =>
  disk.read(path).then(
    (bytes) => new TextDecoder().decode(bytes),
    () => '',
  )

async function rulesIn(disk: Disk, files: string[], base: string): Promise<Rule[]> {
  const texts = await Promise.all(files.map((file) => textOf(disk, resolve(base, file))))
  const lines = texts.flatMap((text) => text.split(/\r?\n/))
  return lines.filter((line) => line.trim() !== '' && !line.startsWith('#')).map((line) => ruleOf(line, base))
}

/** The user's own list of what git ignores, and the repository's. */
async function excludeFiles(disk: Disk, top: string): Promise<string[]> {
  const settings = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git')
  const texts = await Promise.all(
    [join(homedir(), '.gitconfig'), join(settings, 'config')].map((file) => textOf(disk, file)),
  )
  const [, named] = /^\s*excludesfile\s*=\s*"?(.+?)"?\s*$/im.exec(texts.join('\n')) ?? []
  // In a linked worktree, `.git` is a file that names a folder two levels inside the repository's own.
  const [, linked] = /^gitdir: (.+?)(?:\/worktrees\/[^/\n]+)?$/m.exec(await textOf(disk, join(top, '.git'))) ?? []
  return [named ? expandHome(named) : join(settings, 'ignore'), join(linked ?? '.git', 'info/exclude')]
}

/** Adds a folder's own ignore files to the rules of the folder around it. */
export async function rulesInside(disk: Disk, folder: string, outer: IgnoreRules): Promise<IgnoreRules> {
  const isTop = await disk.stat(join(folder, '.git')).catch(() => undefined)
  const inherited = isTop ? await rulesIn(disk, await excludeFiles(disk, folder), folder) : outer.git
  return {
    git: inherited && [...inherited, ...(await rulesIn(disk, ['.gitignore'], folder))],
    own: [...outer.own, ...(await rulesIn(disk, ['.ignore', '.rgignore'], folder))],
  }
}

/** The rules that the folders above this one give it. */
export async function rulesAround(disk: Disk, folder: string): Promise<IgnoreRules> {
  const parent = dirname(folder)
  return parent === folder ? { git: undefined, own: [] } : rulesInside(disk, parent, await rulesAround(disk, parent))
}

/** The rule that decides about a path, if one does. */
export function decidingRule({ git = [], own }: IgnoreRules, path: string, isFolder: boolean): Rule | undefined {
  const matches = (rule: Rule): boolean => rule.matches(path, isFolder)
  return own.findLast(matches) ?? git.findLast(matches)
}
