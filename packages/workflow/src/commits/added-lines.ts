// Finds the secrets among the lines that a command would commit or push, whether or not git tracks their files.
import type { Intake } from '@crystra/shell/git-intake'
import { secretsIn } from './secret-files.ts'

/** Runs git, and gives what it printed, or nothing if it failed. */
export type Git = (args: string[], stdin?: string) => Promise<string | undefined>

export const SEARCHED_CHARACTERS = 256_000
const PATCH = '-p -U3 -M -D --no-prefix --no-color --no-relative --no-ext-diff --no-textconv --ignore-submodules'.split(
  ' ',
)

const linesOf = (output = ''): string[] => output.split('\n').filter(Boolean)

/** What these commits hold already is no new leak, as when a page with an example was moved. */
export async function isHeldBy(commits: string[], secret: string, git: Git): Promise<boolean> {
  const [longest = ''] = secret.split(/\r?\n/).toSorted((a, b) => b.length - a.length)
  return commits.length > 0 && (await git(['grep', '-qFw', '-f', '-', ...commits, '--', ':/'], longest)) !== undefined
}

/** Git reads a file on disk through the filters that the repository's settings name, so each is switched off. */
async function unstagedPatch(pathspecs: string[], git: Git): Promise<string | undefined> {
  const filters = linesOf(await git(['config', '--name-only', '--get-regexp', String.raw`^filter\.`]))
  // The option -c cannot name such a filter. Its files are still checked once they are staged.
  if (filters.some((key) => key.includes('='))) return undefined
  return git([...filters.flatMap((key) => ['-c', `${key}=`]), 'diff-files', ...PATCH, '--', ...pathspecs])
}

/** The changes that the command takes, and the commits that they come on top of. */
async function changesOf(intake: Intake, git: Git): Promise<{ patch: string; bases: string[] }> {
  if (intake.verb === 'push') {
    const range = ['--ignore-missing', ...intake.revisions, '--not', '--remotes', '--']
    const boundary = linesOf(await git(['rev-list', '--boundary', ...range])).filter((id) => id.startsWith('-'))
    const patch = (await git(['log', '--format=', ...PATCH, ...range])) ?? ''
    return { patch, bases: boundary.map((id) => id.slice(1)) }
  }
  if (!('pathspecs' in intake)) return { patch: '', bases: [] }
  const staged = await git(['diff-index', '--cached', ...PATCH, 'HEAD', '--', ...intake.pathspecs])
  const unstaged = intake.verb === 'add' || intake.takesEdits ? await unstagedPatch(intake.pathspecs, git) : ''
  return { patch: (staged ?? '') + (unstaged ?? ''), bases: ['HEAD'] }
}

/** The files that gain a secret, by their paths from the repository's top. */
export async function filesGainingSecrets(intake: Intake, git: Git): Promise<string[]> {
  const { patch, bases } = await changesOf(intake, git)
  const found: string[] = []
  for (const part of patch.split(/^diff --git /m)) {
    const [, path, hunks = ''] = /\n\+\+\+ "?([^\n]*?)"?\t?\n(@@.*)/s.exec(part) ?? []
    if (!path) continue
    const marked = (mark: RegExp): string =>
      hunks
        .split('\n')
        .flatMap((line) => (mark.test(line) ? line.slice(1) : []))
        .join('\n')
    // The lines around a change are read too, since a secret's label may stand on one of them.
    const [text, added] = [marked(/^[+ ]/).slice(0, SEARCHED_CHARACTERS), marked(/^\+/)]
    for (const secret of await secretsIn(path, text)) {
      if (!linesOf(secret).some((line) => added.includes(line)) || (await isHeldBy(bases, secret, git))) continue
      found.push(path)
      break
    }
  }
  return found
}
