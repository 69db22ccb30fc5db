// Git runs here outside the sandbox, in a repository whose settings the agent can write. So it only lists, searches
// and prints files as they are, which runs no filter or hook. The file monitor and every transport are off.
import { execFileSync } from 'node:child_process'
import { basename, dirname, isAbsolute, relative, resolve } from 'node:path'
import { readBounded } from '@crystra/host-kit/files'
import { isInside, realPathOf } from '@crystra/host-kit/paths'
import type { Span } from '@crystra/host-kit/redaction/span'
import { quotationsIn } from './quotations.ts'

const MOST_BYTES = 4 * 2 ** 20
/** Git is waited for, so after this long nothing more counts as tracked, and the text is held. */
const MOST_MS = 5000
const DEPENDENCY = /(?:^|[\\/])node_modules[\\/]/

export interface Source {
  text: string
  /** Whether git tracks the file, and it only quotes the words at this span. */
  quotes(span: Span): boolean
}

/** The files of a workspace's repository, each read once. Make a new one for each result. */
export class TrackedFiles {
  private readonly known = new Map<string, Source | undefined>()
  private readonly deadline = Date.now() + MOST_MS
  private readonly workspace: string
  private top: string | undefined

  constructor(workspace: string) {
    this.workspace = workspace
  }

  isLate(): boolean {
    return Date.now() >= this.deadline
  }

  /** A file on disk, tracked or not. A link is judged by where it leads. */
  onDisk(path: string): Source | undefined {
    return this.once(path, () => {
      const real = realPathOf(path)
      const isTracked = (): boolean =>
        this.isOwn(real) && Boolean(this.git(dirname(real), 'ls-files', '--', `:(literal)${basename(real)}`))
      return this.sourceOf(real, readBounded(real, MOST_BYTES).toString(), isTracked)
    })
  }

  /** A version that git has stored, by its id or as REVISION:PATH. */
  stored(cwd: string, object: string, name: string): Source | undefined {
    return this.once(`${cwd}\0${object}`, () => {
      const text = object.startsWith('-') ? '' : this.git(cwd, 'cat-file', 'blob', object)
      return text ? this.sourceOf(name, text, () => this.isOwn(`${realPathOf(cwd)}/${name}`)) : undefined
    })
  }

  /** The files below some folders, tracked or not, that have a text. */
  holding(cwd: string, folders: string[], text: string): Source[] {
    const search = ['grep', '--untracked', '--no-exclude-standard', '--no-textconv', '-lzIF', '-e', text]
    const names = this.git(cwd, ...search, '--', ...folders)
      .split('\0')
      .slice(0, -1)
    return names.flatMap((name) => this.onDisk(resolve(cwd, name)) ?? [])
  }

  /** The top of the workspace's repository, from which a diff names its files. */
  root(): string {
    return (this.top ??= this.git(this.workspace, 'rev-parse', '--show-toplevel').trim() || realPathOf(this.workspace))
  }

  private sourceOf(name: string, text: string, isOwn: () => boolean): Source {
    let quotes: Source['quotes'] | undefined
    // The folders above the repository say nothing about what kind of file this is.
    const ownName = (): string => (isAbsolute(name) ? relative(this.root(), name) : name)
    return {
      text,
      quotes: (span) => !this.isLate() && (quotes ??= isOwn() ? quotationsIn(ownName(), text) : () => false)(span),
    }
  }

  /** A repository that was cloned or fetched into an ignored or untracked folder is somebody else's. */
  private isOwn(path: string): boolean {
    if (!isInside(path, this.root()) || DEPENDENCY.test(relative(this.root(), path))) return false
    const [top, superproject] = this.git(
      dirname(path),
      'rev-parse',
      '--show-toplevel',
      '--show-superproject-working-tree',
    ).split('\n')
    // A workspace that is no repository is a folder of the user's repositories.
    const isFolder = (): boolean => !this.git(this.workspace, 'rev-parse', '--git-dir')
    return !this.isLate() && (!top || top === this.root() || superproject === this.root() || isFolder())
  }

  private once(key: string, load: () => Source | undefined): Source | undefined {
    if (!this.known.has(key))
      try {
        this.known.set(key, load())
      } catch {
        // Most words of a command name no file.
        this.known.set(key, undefined)
      }
    return this.known.get(key)
  }

  private git(cwd: string, ...args: string[]): string {
    const timeout = this.deadline - Date.now()
    if (timeout <= 0) return ''
    const env = { ...process.env, GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1' }
    try {
      const options = { cwd, env, timeout, encoding: 'utf8', stdio: 'pipe', maxBuffer: MOST_BYTES } as const
      return execFileSync('git', ['-c', 'core.fsmonitor=', ...args], options)
    } catch {
      return ''
    }
  }
}
