// What the text of a call says about the paths that it will change.
import { homedir } from 'node:os'
import { basename, isAbsolute, resolve } from 'node:path'
import { type Change, changesOf, unnamedChangesOf } from '@crystra/shell/effects'
import { hasOption, operandsIn, valuesOf } from '@crystra/shell/options'
import { inlineVariables } from '@crystra/shell/variables'
import { programOf, type Word } from '@crystra/shell/words'
import { readLocalCommandLine, textOf } from '../sandbox/shell.ts'
import type { Step } from './change.ts'
import { untrackedIn } from './git.ts'

export interface Call {
  name: string
  args: Record<string, unknown>
  /** The real path of the folder that it starts in. */
  cwd: string
}

export type Name = Pick<Word, 'text' | 'kind'>

/** A path or pattern that a call names. Naming too many is safe, since only what differs is recorded. */
export interface Target extends Pick<Change, 'how' | 'isDeep' | 'isSearch'> {
  word: Name
  cwd: string
  /** When the path is a folder, only these names in it are meant. */
  names?: Name[]
  /** Only the run tells the path, so this stands for the whole workspace. */
  isUntold?: boolean
  /** Git searches it, and leaves ignored files alone. */
  sparesIgnored?: boolean
}

export interface Reach {
  targets: Target[]
  /** Why the call may change more than its targets. */
  unknowns: string[]
  /** The line changes how the shell matches patterns. */
  hasGlobOptions?: boolean
  /** The line starts something that may outlive it. */
  hasBackground?: boolean
  origin?: Step['origin']
}

export const TOOL_CHANGES = 'what this tool changed'
const FILE_TOOLS = ['write', 'edit', 'str_replace_editor']

const fileTarget = (text: string, cwd = '/'): Target => ({
  word: { text, kind: 'literal' },
  cwd,
  how: 'replace',
})

/** A path that starts with the current or the home folder is known, though a variable spells it. */
function withKnownFolder(word: Word): Word {
  const [, variable, rest = ''] = /^(\$PWD|\$\{PWD\}|\$\(pwd\)|\$HOME|\$\{HOME\})(\/[^$`]*)?$/.exec(word.text) ?? []
  if (word.kind !== 'unknown' || !variable) return word
  const text = (variable.includes('HOME') ? homedir() : '.') + rest
  return { ...word, text, kind: /[*?[{]/.test(rest) ? 'pattern' : 'literal' }
}

/** With no test of the files that it meets, `find -delete` is no search, but deletes all. */
const deletesAll = (words: Word[]): boolean =>
  /^find(?: [^-(!]\S*)*(?: -depth| -mindepth \d| -type f| -print)* -delete$/.test(
    words.map(({ text }) => text).join(' '),
  )

/** Nothing is returned when only the run tells the path. */
function targetOf(change: Change, cwd: string | undefined): Target | undefined {
  const { how, isDeep, isSearch, sources } = change
  const word = withKnownFolder(change.word)
  const text = textOf(word)
  // An escape such as $'\xe9' stands for a byte, which the word's text does not show.
  if (word.kind === 'unknown' || word.source.includes("$'") || (cwd === undefined && !isAbsolute(text)))
    return undefined
  const names = sources?.every(({ kind }) => kind !== 'unknown')
    ? sources.map((source) => ({ kind: source.kind, text: basename(textOf(source)) }))
    : undefined
  return { word: { text, kind: word.kind }, cwd: cwd ?? '/', how, isDeep, isSearch, names }
}

/** What `git clean` is about to delete, which git can say beforehand. It is empty for any other command. */
async function cleanedBy(words: Word[], start: string | undefined): Promise<Target[]> {
  const [verb] = operandsIn(words.slice(1), /^-[Cc]$/)
  if (programOf(words) !== 'git' || verb?.text !== 'clean' || start === undefined) return []
  const args = words.slice(words.indexOf(verb) + 1)
  const texts = args.map(({ text }) => text)
  if (hasOption(texts, 'n', ['dry-run'])) return []
  const cwd = resolve(start, ...valuesOf(words.slice(0, words.indexOf(verb)), /^-C$/).map(textOf))
  const exclusion = /^(?:-[a-zA-Z]*e|--exclude)$/
  const paths = operandsIn(args, exclusion).map(textOf)
  const found = await untrackedIn(cwd, [
    ...(hasOption(texts, 'xX') ? [] : ['--exclude-standard']),
    ...valuesOf(args, exclusion).map(({ text }) => `--exclude=${text}`),
    '--',
    ...paths,
  ])
  return found
    .filter((path) => !path.endsWith('/') || paths.length > 0 || hasOption(texts, 'dX'))
    .map((path) => ({ ...fileTarget(resolve(cwd, path)), how: 'delete', isDeep: true }))
}

export async function reachOfCommand(command: string, start: string, workspace: string): Promise<Reach> {
  const { invocations, isOpaque, hasBackground } = readLocalCommandLine(inlineVariables(command), start)
  const targets: Target[] = []
  const unknowns = new Set<string>()
  let mayCopy = isOpaque

  function addWorkspace(how: Change['how'], sparesIgnored?: boolean): void {
    targets.push({ ...fileTarget(workspace), how, isDeep: true, isSearch: true, isUntold: true, sparesIgnored })
    if (!sparesIgnored) unknowns.add('anything outside the workspace or in .git')
  }

  for (const { words, redirections, folders } of invocations) {
    const changes = changesOf(words)
    const unknown = unnamedChangesOf(words)
    const sparesIgnored = programOf(words) === 'git'
    if (unknown) unknowns.add(unknown)
    // An archive is a copy too, and the program that made it may have removed the files in it.
    mayCopy ||=
      /^(?:cp|mv|ln|dd)$/.test(programOf(words)) ||
      (unknown !== undefined && changes.some(({ how }) => how === 'replace'))
    for (const change of [...changes, ...redirections.filter((each) => each.how !== 'read')]) {
      for (const target of folders.map((cwd) => targetOf(change, cwd))) {
        if (target?.word.text) targets.push({ ...target, sparesIgnored, ...(deletesAll(words) && { isSearch: false }) })
        else if (!target && !change.isGuess) addWorkspace(change.how, sparesIgnored && changes.includes(change))
      }
    }
    for (const target of await cleanedBy(words, folders[0])) targets.push(target)
  }
  if (isOpaque) addWorkspace('edit')
  return {
    targets,
    unknowns: [...unknowns],
    origin: mayCopy ? 'copied' : undefined,
    hasBackground: hasBackground && !invocations.some(({ words }) => programOf(words) === 'wait'),
    hasGlobOptions: /\b(?:shopt|GLOBIGNORE|BASHOPTS)\b|\s-O\s/.test(command),
  }
}

export const isFileTool = ({ name }: Call): boolean => FILE_TOOLS.includes(name)

export async function reachOf(call: Call, workspace: string): Promise<Reach> {
  const { name, args, cwd } = call
  if (isFileTool(call))
    return { targets: [fileTarget(String(args.file_path ?? args.path), cwd)], unknowns: [], origin: 'typed' }
  if (name !== 'bash') return { targets: [], unknowns: [TOOL_CHANGES] }
  return reachOfCommand(String(args.command), resolve(cwd, String(args.workdir ?? '.')), workspace)
}

/** Whether the call may change files of the workspace that it does not name. */
export const isOpenEnded = ({ unknowns, targets }: Reach): boolean =>
  unknowns.length > 0 || targets.some(({ isUntold }) => isUntold)
