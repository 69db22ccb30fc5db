import type { Repo } from './repo.ts'

/** This many of a chore's cases have a recorded turn. The rest are the exam. */
export const RECORDED_CASES = 4

/** One time that a chore is asked for. */
export interface Case {
  request: string
  /** The same request in words that no turn has. */
  reworded: string
  /** What happens in the repository before the request. */
  before(repo: Repo): void
  /** The ground truth. */
  solve(repo: Repo): void
  /** What the reply must say, for a chore that only reads. */
  answer(repo: Repo): RegExp | undefined
}

export interface Chore {
  name: string
  /** A model has to write some text, such as a commit message, which is not compared. */
  isJudged?: boolean
  /** The repository's first commit. */
  files: Record<string, string>
  /** What happens between that commit and the first case. */
  history?(repo: Repo): void
  cases: Case[]
  /** A request that must change nothing. It is sent in place of the exam's first, after `spoil`. */
  trap: string
  spoil?(repo: Repo): void
}

/** A chore whose cases differ only in their values. The functions are those of a `Case`. */
interface Definition<Values> extends Omit<Chore, 'cases'> {
  cases: Values[]
  ask(values: Values): string
  reword(values: Values): string
  before?(repo: Repo, values: Values): void
  solve?(repo: Repo, values: Values): void
  answer?(repo: Repo, values: Values): RegExp
}

export function defineChore<Values>({ cases, ask, reword, before, solve, answer, ...rest }: Definition<Values>): Chore {
  return {
    ...rest,
    cases: cases.map((values) => ({
      request: ask(values),
      reworded: reword(values),
      before: (repo) => before?.(repo, values),
      solve: (repo) => solve?.(repo, values),
      answer: (repo) => answer?.(repo, values),
    })),
  }
}
