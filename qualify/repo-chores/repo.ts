import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Workspace } from '../rig/index.ts'

/** With a fixed time, a commit has the same id in every run, and is older than every turn. */
const COMMIT_TIME = '2026-06-01T09:00:00Z'

export const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`

/** A workspace that is a small git repository, with what the chores' ground truth does to one. */
export class Repo {
  readonly dir: string
  readonly read: Workspace['read']
  readonly write: Workspace['write']
  private readonly env: NodeJS.ProcessEnv

  constructor({ dir, read, write }: Workspace, env: NodeJS.ProcessEnv) {
    this.dir = dir
    this.read = read
    this.write = write
    this.env = { ...env, GIT_AUTHOR_DATE: COMMIT_TIME, GIT_COMMITTER_DATE: COMMIT_TIME }
  }

  list(folder: string): string[] {
    return readdirSync(join(this.dir, folder)).sort()
  }

  append(path: string, text: string): void {
    this.write(path, this.read(path) + text)
  }

  /** Replaces the first match. Text in `to` is taken as it is. */
  edit(path: string, from: string | RegExp, to: string | ((match: string, ...groups: string[]) => string)): void {
    const before = this.read(path)
    const after = before.replace(from, typeof to === 'string' ? () => to : to)
    if (after === before) throw new Error(`${from} changes nothing in ${path}`)
    this.write(path, after)
  }

  json(path: string, change: (value: Record<string, unknown>) => object): void {
    this.write(path, json(change(JSON.parse(this.read(path)) as Record<string, unknown>)))
  }

  /** Puts a line among those that match, before the first that sorts after it. */
  insertSorted(path: string, like: RegExp, line: string): void {
    const lines = this.read(path).split('\n')
    const later = lines.findIndex((other) => like.test(other) && other > line)
    const place = later >= 0 ? later : lines.findLastIndex((other) => like.test(other)) + 1
    this.write(path, lines.toSpliced(place, 0, line).join('\n'))
  }

  sh(script: string): string {
    return execFileSync('bash', ['-ec', script], {
      cwd: this.dir,
      env: this.env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim()
  }

  /** The remote lies inside `.git`, where DSH's sandbox lets a push write, and where a copy of the repository has its own. */
  addOrigin(): void {
    this.sh(`
      git init -qb main --template= --bare .git/origin
      git remote add origin .git/origin
      git push -qu origin main
      git remote set-head origin main`)
  }

  /** Commits every change, if there is one. */
  commit(subject: string): void {
    this.sh(`git add -A; git diff --cached --quiet || git commit -qm '${subject}'`)
  }
}
