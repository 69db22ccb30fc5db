// Git itself reads the .gitignore files inside a workspace. These are the rules that come from outside it.
import { homedir } from 'node:os'
import { join, matchesGlob, resolve } from 'node:path'
import { bytesOf, foldersAbove, stampAt, textAt } from './disk.ts'
import { readSettings, type Repository } from './repository.ts'

const settingsFolder = (): string => join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git')

/** Text that changes when the answer of `excludesFileOf` may have. */
export function settingsStampOf(repository: Repository | undefined): string {
  const files = [process.env.GIT_CONFIG_GLOBAL ?? join(homedir(), '.gitconfig'), join(settingsFolder(), 'config')]
  if (repository) files.push(join(repository.commonDir, 'config'))
  return files.map((file) => `${file} ${stampAt(file)}`).join()
}

/** The file with the user's global excludes. */
export async function excludesFileOf(repository: Repository | undefined): Promise<string> {
  const [named] = (await readSettings(repository, ['--path', '--get', 'core.excludesFile'])).split('\0')
  return named ? resolve(repository?.top ?? '/', named) : join(settingsFolder(), 'ignore')
}

/** Rewrites a .gitignore line so that it means the same in a folder below, which `way` leads to. */
function ruleBelow(line: string, way: string[]): string[] {
  const sign = line.startsWith('!') ? '!' : ''
  const pattern = line.slice(sign.length)
  const isAnchored = pattern.trimEnd().slice(0, -1).includes('/')
  if (way.length === 0 || line.startsWith('#') || !isAnchored) return [line]
  const [first = '', ...others] = pattern.replace(/^\//, '').split('/')
  const rest = others.join('/')
  if (first === '**')
    return [line, ...(rest ? ruleBelow(`${sign}/${rest}`, way) : []), ...ruleBelow(line, way.slice(1))]
  return rest && matchesGlob(way[0]!, first) ? ruleBelow(`${sign}/${rest}`, way.slice(1)) : []
}

const linesAt = (path: string): string[] =>
  textAt(path, 'latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .split(/\r?\n/)

/** The rules as one file for the workspace's root, weakest first. */
export function outerRulesOf(excludesFile: string, repository: Repository | undefined): string {
  if (!repository) return linesAt(excludesFile).join('\n')
  const way = repository.prefix.split('/').slice(0, -1)
  const below = (file: string, depth: number): string[] =>
    linesAt(file).flatMap((line) => ruleBelow(line, way.slice(depth)))
  const above = ['', ...foldersAbove(repository.prefix)].slice(0, way.length)
  return [
    ...below(excludesFile, 0),
    ...below(join(repository.commonDir, 'info/exclude'), 0),
    ...above.flatMap((folder, depth) => below(join(repository.top, String(bytesOf(folder)), '.gitignore'), depth)),
  ].join('\n')
}
