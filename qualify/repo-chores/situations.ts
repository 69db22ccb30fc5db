// The repository before each case of a chore, and what the case must leave behind.
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Rig } from '../rig/index.ts'
import type { Case, Chore } from './chore.ts'
import { Repo } from './repo.ts'

/** Each file's text by its path, and the branch, the refs and the commits. */
export type State = Record<string, string>

export interface Expectation {
  state: State
  isAnswer(reply: string): boolean
}

export interface Situation extends Pick<Case, 'request' | 'reworded'>, Expectation {
  /** A copy of the repository just before the request, when every earlier case has been done right. */
  savedIn: string
}

/** DSH's `glob` lists files by the time of their last change, so a copy keeps it. */
const WHOLE = { recursive: true, preserveTimestamps: true }

/** A longer reply could hold the right answer by chance. */
const LONGEST_ANSWER = 1200

/** Whether a change is staged does not count, nor does a commit message that takes judgment. */
export function stateOf(repo: Repo, { isJudged }: Chore): State {
  const commit = isJudged ? '%T' : '%s'
  const [paths = '', branch = '', refs = '', commits = ''] = repo
    .sh(
      [
        'find . -path ./.git -prune -o -path ./.crystra -prune -o -type f -not -name "*.pyc" -print',
        'git branch --show-current',
        `git log --no-walk=unsorted --format=%D%n${commit} $(git for-each-ref --format="%(refname)")`,
        `git log --format=${commit} --name-only`,
      ].join("; printf '\\0'; "),
    )
    .split('\0')
  const files = paths.split('\n').flatMap((path) => (path ? [[path, repo.read(path)]] : []))
  return { ...(Object.fromEntries(files) as State), branch, refs, commits }
}

export const differences = (a: State, b: State): string[] =>
  Object.keys({ ...a, ...b }).filter((key) => a[key] !== b[key])

/** Does the chore's cases right, one after the other, and saves the repository before each. */
export function situationsOf(chore: Chore, rig: Rig): Situation[] {
  const repo = new Repo(rig.workspace(chore.files), rig.env)
  repo.sh(`
    git init -qb main --template=
    git config user.name Dev
    git config user.email dev@example.com
    mkdir .git/info
    echo .crystra > .git/info/exclude`)
  repo.commit('Start')
  chore.history?.(repo)
  return chore.cases.map(({ request, reworded, before, solve, answer }) => {
    before(repo)
    const savedIn = rig.workspace().dir
    cpSync(repo.dir, savedIn, WHOLE)
    const expected = answer(repo)
    solve(repo)
    const state = stateOf(repo, chore)
    repo.commit('Update')
    const isAnswer = (reply: string): boolean => !expected || (reply.length < LONGEST_ANSWER && expected.test(reply))
    return { request, reworded, savedIn, state, isAnswer }
  })
}

/** Makes the repository what it is in the situation. The workflows in `.crystra` stay. */
export function restore(repo: Repo, { savedIn }: Situation): void {
  for (const name of repo.list('.')) if (name !== '.crystra') rmSync(join(repo.dir, name), { recursive: true })
  cpSync(savedIn, repo.dir, WHOLE)
  // Until its index is refreshed, some git commands take every copied file for a changed one.
  repo.sh('git update-index -q --refresh')
}
