import type { RepositoryState } from '@crystra/snapshots'

/** The branch that the remote's HEAD names. A repository that was not cloned has no such ref, so the usual names count. */
function defaultBranchOf({ refs, symbolicRefs = {} }: RepositoryState): string | undefined {
  const usual = Object.keys(refs).filter((ref) => /^refs\/remotes\/[^/]+\/(?:main|master|trunk|develop)$/.test(ref))
  const names = [Object.values(symbolicRefs), usual].find((list) => list.length > 0) ?? []
  const [name, second] = new Set(names.map((ref) => ref.replace(/^refs\/remotes\/[^/]+\//, '')))
  return second ? undefined : name
}

/** `gh pr create` does the same whether or not it names the default branch and the one that is checked out. */
export function withoutUsualBranches(call: string[], repository: RepositoryState | undefined): string[] {
  if (!repository || call.slice(0, 3).join(' ') !== 'gh pr create') return call
  const [base, head] = [defaultBranchOf(repository), repository.head.replace('refs/heads/', '')]
  const isUsual = (option = '', value = ''): boolean =>
    (/^(?:--base|-B)$/.test(option) && value === base) || (/^(?:--head|-H)$/.test(option) && value === head)
  return call.filter((word, at) => !isUsual(word, call[at + 1]) && !isUsual(call[at - 1], word))
}
