// Finds the files that a command would commit or push, that git did not track before, and that look secret.
import { type Intake, intakesOf } from '@crystra/shell/git-intake'
import { hasSecretName, secretsIn } from './secret-files.ts'

/** The machine where a run's commands work. */
export interface Machine {
  /** The absolute path of the workspace. */
  root: string
  /** Gives what a program printed, or nothing if it failed. */
  run(argv: string[], cwd: string, stdin?: string): Promise<string | undefined>
  /** Gives the start of a regular file, or nothing if there is none. */
  read(path: string): Promise<string | undefined>
}

interface NewFile {
  /** From the folder where git runs. */
  path: string
  /** Its content in git's index, if it is staged. */
  blob?: string
  /** It is in a commit already, where only its name is checked. */
  isCommitted?: boolean
}

/** These looks run outside the sandbox, so git must start no program that the repository's settings name. */
const GIT = ['git', '-c', 'core.fsmonitor=false', '-c', 'protocol.allow=never', '-c', 'log.showSignature=false']
const ADDED_FILES = [
  '--raw',
  '-z',
  '--no-abbrev',
  '--no-relative',
  '--no-ext-diff',
  '--no-textconv',
  '-M',
  '--diff-filter=A',
]
const DEEPEST_SCRIPT = 3
const SEARCHED_CHARACTERS = 256_000

const fieldsOf = (output = ''): string[] => output.split('\0').slice(0, -1)
const pathFrom = (folder: string, path: string): string => (path.startsWith('/') ? path : `${folder}/${path}`)

async function newFilesOf(intake: Intake, folder: string, machine: Machine): Promise<NewFile[]> {
  const git = (...args: string[]): Promise<string | undefined> => machine.run([...GIT, ...args], folder)
  const toTop = (await git('rev-parse', '--show-cdup'))?.trimEnd()
  const added = (output = ''): NewFile[] =>
    [...output.matchAll(/ (\w+) A\0([^\0]+)\0/g)].map(([, blob, path]) => ({ path: `${toTop}${path}`, blob }))

  if (intake.verb === 'push') {
    // With no remote branch to compare with, the whole history would count as new.
    if (intake.revisions.length === 0 || !(await git('for-each-ref', '--count=1', 'refs/remotes'))) return []
    const log = await git(
      'log',
      '--format=',
      ...ADDED_FILES,
      '--ignore-missing',
      ...intake.revisions,
      '--not',
      '--remotes',
      '--',
    )
    return added(log).map(({ path }) => ({ path, isCommitted: true }))
  }
  if (intake.verb !== 'add' && intake.verb !== 'commit') return []
  const { pathspecs } = intake
  const staged =
    toTop === undefined
      ? []
      : added(await git('diff', '--cached', '--ita-visible-in-index', ...ADDED_FILES, '--', ...pathspecs))
  if (intake.verb === 'commit') return staged

  const ignoring = intake.takesIgnored ? [] : ['--exclude-standard']
  // There is no repository yet where the same command begins with "git init".
  const untracked = await (toTop === undefined
    ? git(
        'grep',
        '--no-index',
        '--no-color',
        ...ignoring,
        '-lz',
        '-e',
        '',
        '--',
        ...pathspecs.filter((each) => each !== ':/'),
      )
    : git('ls-files', '-z', '--others', ...ignoring, '--', ...pathspecs))
  const paths = fieldsOf(untracked)
  const takesAll = pathspecs.some((each) => /^(?::\/|\.\/?)$/.test(each))
  for (const path of intake.written.filter(hasSecretName).map((each) => each.replace(`${folder}/`, ''))) {
    if (!takesAll && !pathspecs.includes(path)) continue
    // Both fail for a path outside the repository, which "git add" cannot take either.
    const isUntracked = toTop === undefined || (await git('ls-files', '--', path)) === ''
    if (isUntracked && (intake.takesIgnored || !(await git('check-ignore', '--', path)))) paths.push(path)
  }
  return [...staged, ...paths.map((path) => ({ path }))]
}

async function looksSecret({ path, blob, isCommitted }: NewFile, folder: string, machine: Machine): Promise<boolean> {
  if (hasSecretName(path)) return true
  if (isCommitted) return false
  const versions = [
    await machine.read(pathFrom(folder, path)),
    blob && (await machine.run([...GIT, 'cat-file', 'blob', blob], folder)),
  ]
  for (const text of new Set(versions)) {
    if (!text || text.includes('\0')) continue
    for (const secret of await secretsIn(path, text.slice(0, SEARCHED_CHARACTERS))) {
      // What the last commit holds is no new leak, as when a page with an example was moved.
      const [longest = ''] = secret.split(/\r?\n/).toSorted((a, b) => b.length - a.length)
      const isKnown = await machine.run([...GIT, 'grep', '-qFw', '-f', '-', 'HEAD', '--', ':/'], folder, longest)
      if (isKnown === undefined) return true
    }
  }
  return false
}

/** The commands that an alias or a script stands for. */
async function commandsBehind(intake: Intake, folder: string, machine: Machine): Promise<string | undefined> {
  if (intake.verb === 'script file') return machine.read(pathFrom(folder, intake.name))
  if (intake.verb === 'alias') {
    const alias = (await machine.run([...GIT, 'config', '--get', `alias.${intake.name}`], folder))?.trimEnd()
    return alias && `${alias.startsWith('!') ? alias.slice(1) : `git ${alias}`} ${intake.args}`
  }
  if (intake.verb !== 'package script') return undefined
  try {
    const { scripts } = JSON.parse((await machine.read(`${folder}/package.json`)) ?? '') as {
      scripts: Record<string, string>
    }
    return ['pre', '', 'post'].map((when) => scripts[when + intake.name] ?? '').join('\n')
  } catch {
    return undefined
  }
}

/** A folder that only the run tells may be the command's own, or any repository just below it. */
async function foldersOf({ folder, verb }: Intake, start: string, machine: Machine): Promise<string[]> {
  if (folder !== undefined || !/^(?:add|commit|push)$/.test(verb)) return [folder ?? start]
  const search = [
    'find',
    start,
    '-maxdepth',
    '3',
    '-name',
    'node_modules',
    '-prune',
    '-o',
    '-name',
    '.git',
    '-prune',
    '-print0',
  ]
  return fieldsOf(await machine.run(search, start))
    .map((path) => path.slice(0, -'/.git'.length))
    .concat(start)
}

/** Gives paths from the workspace. `cwd` is the folder where the command starts. */
export async function newSecretsOf(command: string, cwd: string, machine: Machine, depth = 0): Promise<string[]> {
  const start = cwd === '.' ? machine.root : pathFrom(machine.root, cwd)
  const found = new Set<string>()
  for (const intake of intakesOf(command, start)) {
    for (const folder of new Set(await foldersOf(intake, start, machine))) {
      if ('name' in intake) {
        const inner = depth < DEEPEST_SCRIPT ? await commandsBehind(intake, folder, machine) : undefined
        if (!inner || inner.includes('\0') || /^#!(?!.*sh\b)/.test(inner)) continue
        for (const path of await newSecretsOf(inner, folder, machine, depth + 1)) found.add(path)
        continue
      }
      for (const file of await newFilesOf(intake, folder, machine)) {
        const path = pathFrom(folder, file.path).replace(`${machine.root}/`, '')
        if (!found.has(path) && (await looksSecret(file, folder, machine))) found.add(path)
      }
    }
  }
  return [...found]
}
