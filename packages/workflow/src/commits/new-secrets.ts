// Finds the files with which a command would commit or push a new secret.
import { type Intake, intakesOf } from '@crystra/shell/git-intake'
import { filesGainingSecrets, type Git, isHeldBy, SEARCHED_CHARACTERS } from './added-lines.ts'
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
  /** It is in a commit already, so its content is checked as added lines. */
  isCommitted?: boolean
}

/** These looks run outside the sandbox, so git must start no program that the repository's settings name. */
const GIT = [
  'git',
  '-c',
  'core.fsmonitor=false',
  '-c',
  'protocol.allow=never',
  '-c',
  'log.showSignature=false',
  '-c',
  'core.quotePath=false',
]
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

const fieldsOf = (output = ''): string[] => output.split('\0').slice(0, -1)
const pathFrom = (folder: string, path: string): string => (path.startsWith('/') ? path : `${folder}/${path}`)
const gitIn =
  (folder: string, machine: Machine): Git =>
  (args, stdin) =>
    machine.run([...GIT, ...args], folder, stdin)

/** `toTop` leads from the folder to the repository's top, if there is a repository. */
async function newFilesOf(
  intake: Intake,
  folder: string,
  toTop: string | undefined,
  machine: Machine,
): Promise<NewFile[]> {
  const git = (...args: string[]): Promise<string | undefined> => machine.run([...GIT, ...args], folder)
  const added = (output = ''): NewFile[] =>
    [...output.matchAll(/ (\w+) A\0([^\0]+)\0/g)].map(([, blob, path]) => ({ path: `${toTop}${path}`, blob }))

  if (intake.verb === 'push') {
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
  if (!intake.takesUntracked) return []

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
      if (!(await isHeldBy(['HEAD'], secret, gitIn(folder, machine)))) return true
    }
  }
  return false
}

/** Gives paths from the folder where git runs. */
async function secretFilesOf(intake: Intake, folder: string, machine: Machine): Promise<string[]> {
  const git = gitIn(folder, machine)
  if (intake.verb === 'push') {
    // With no remote branch to compare with, the whole history would count as new.
    if (intake.revisions.length === 0 || !(await git(['for-each-ref', '--count=1', 'refs/remotes']))) return []
  }
  const toTop = (await git(['rev-parse', '--show-cdup']))?.trimEnd()
  const found = toTop === undefined ? [] : (await filesGainingSecrets(intake, git)).map((path) => toTop + path)
  for (const file of await newFilesOf(intake, folder, toTop, machine)) {
    if (await looksSecret(file, folder, machine)) found.push(file.path)
  }
  return found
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
      for (const path of await secretFilesOf(intake, folder, machine)) {
        found.add(pathFrom(folder, path).replace(`${machine.root}/`, ''))
      }
    }
  }
  return [...found]
}
