import { expect, test } from 'vitest'
import { Repository } from './testing.ts'

const FEATURE = 'git switch -qc feature; save mine'
const ON_REMOTE = "git -C ../remote for-each-ref --format='%(refname:short) %(subject)'"
const REJECTING = "hook pre-receive 'echo protected; exit 1' ../remote"
/** It keeps the arguments of "pr create", one a line, in the file `created` beside the repository. */
const GH = `case "$1 $2" in
  'auth status') ;;
  'pr list') [ ! -e ../created ] || echo https://example.com/pull/1 ;;
  'pr create') printf '%s\\n' "$@" > ../created; echo https://example.com/pull/1 ;;
  *) exit 1 ;;
esac`

test.concurrent('push sets the upstream on a remote of any name, and then has nothing to do', async () => {
  const repo = new Repository(`git remote rename origin work; ${FEATURE}`)
  expect(await repo.reply('push')).toMatch(/Pushed to work\/feature.*Add mine/s)
  expect(repo.sh('git rev-parse --abbrev-ref @{u}')).toBe('work/feature')
  expect(await repo.reply('push')).toContain('nothing to push')
})

test.concurrent('a branch that was made from origin/main is not pushed to main', async () => {
  const repo = new Repository('git switch -qc feature origin/main; echo 1 >> a')
  expect(await repo.reply('commit-and-push')).toContain('Committed and pushed to origin/feature')
  expect(repo.sh(`${ON_REMOTE}; git status --short`)).toBe('feature Change it\nmain Start')
})

test.concurrent('commit-and-push with nothing to commit pushes, and asks no model', async () => {
  const repo = new Repository('save mine')
  await repo.reply('commit-and-push')
  expect([repo.sh(ON_REMOTE), repo.prompts]).toEqual(['main Add mine', []])
})

test.concurrent.each([
  ['push', 'behind', 'save mine; theirs main c', 'The remote has commits that this branch lacks'],
  ['push', 'rejected', `${FEATURE}; ${REJECTING}`, 'The push was rejected'],
  ['push', 'with all the work uncommitted', 'echo 1 >> a', 'not committed'],
  ['push', 'with a committed secret', 'save .env', 'looks secret: .env'],
  ['push', 'with no remote', 'git remote remove origin', 'has no remote'],
  ['push', 'with a remote that is gone', 'git remote set-url origin ../gone', 'could not list'],
  ['push', 'following another name', 'git push -q origin main:old; git switch -qc new origin/old', 'another name'],
  ['commit-and-push', 'behind', 'echo 1 >> a; theirs main c', 'The remote has commits that this branch lacks'],
  ['commit-and-push', 'rejected', `echo 1 >> a; git add a; echo 2 >> a; ${REJECTING}`, 'the commit was taken back'],
  ['commit-and-push', 'rejected, at first', `git checkout -q --orphan new; ${REJECTING}`, 'the commit was taken back'],
  ['sync-main', 'with a dirty tree', `${FEATURE}; theirs main c; echo 1 >> a`, 'not committed'],
  ['sync-main', 'in conflict', `${FEATURE}; theirs main mine`, 'These files conflict: mine'],
  ['sync-main', 'in conflict, merging', `${FEATURE}; git push -q origin feature; theirs main mine`, 'conflict: mine'],
  ['sync-main', 'over an untracked file', `${FEATURE}; theirs main c; echo own > c`, 'nothing was changed'],
  ['sync-main', 'on a main that diverged', 'save mine; theirs main c', 'each have commits'],
  [
    'sync-main',
    'needing force',
    `${FEATURE}; git push -q origin feature; git config pull.rebase true; theirs main c`,
    'forced',
  ],
  ['pull-request', 'on main', 'save mine', 'needs a branch of its own'],
  ['pull-request', 'with a dirty tree', `${FEATURE}; echo 1 >> a`, 'not committed'],
  ['pull-request', 'with no commit', 'git switch -qc feature', 'no commit that main lacks'],
] as const)('%s hands back %s', async (name, _, script, reason) => {
  const repo = new Repository(script)
  repo.program('gh', GH)
  expect(await repo.reason(name)).toContain(reason)
})

test.concurrent.each([
  ['rebase', 'a local branch', FEATURE, 'Add mine'],
  [
    'merge',
    'a pushed branch',
    `${FEATURE}; git push -qu origin feature`,
    "Merge remote-tracking branch 'origin/main' into feature",
  ],
  ['merge', 'a repository that merges', `${FEATURE}; git config pull.rebase false`, 'Merge'],
  ['fast-forward', 'main itself', '', 'Their c'],
])('sync-main does a %s on %s', async (way, _, script, subject) => {
  const repo = new Repository(`${script}\ntheirs main c`)
  const pushed = repo.sh(ON_REMOTE)
  expect(await repo.reply('sync-main')).toMatch(new RegExp(`by a ${way}.*Their c`, 's'))
  expect(repo.sh('git log -1 --format=%s')).toContain(subject)
  expect(repo.sh(`git log -1 --format=%s origin/main; ${ON_REMOTE}`)).toBe(`Their c\n${pushed}`)
  expect(await repo.reply('sync-main')).toContain('already has all')
})

test.concurrent('sync-main finds a default branch of another name', async () => {
  const repo = new Repository(`git -C ../remote branch -m main trunk; ${FEATURE}; theirs trunk c`)
  expect(await repo.reply('sync-main')).toContain('Synced feature with origin/trunk')
})

test.concurrent('pull-request pushes, follows the template, gives the link, and opens no second one', async () => {
  const repo = new Repository(
    `mkdir .github; echo '## Risks' > .github/PULL_REQUEST_TEMPLATE.md; git add .; ${FEATURE}`,
  )
  repo.program('gh', GH)
  const answer = { title: '--draft $(id)', body: '`id`' }
  expect(await repo.reply('pull-request', { answer })).toContain('https://example.com/pull/1')
  expect(repo.sh(`cat ../created; ${ON_REMOTE}`)).toBe(
    'pr\ncreate\n--title\n--draft $(id)\n--body\n`id`\n--head\nfeature\nfeature Add mine\nmain Start',
  )
  expect(await repo.reply('pull-request')).toMatch(/open already.*pull\/1/)
  expect(repo.prompts).toEqual([expect.stringMatching(/Template:\n## Risks.*- Add mine/s)])
})

test.concurrent('pull-request pushes nothing when gh is logged out', async () => {
  const repo = new Repository(FEATURE)
  repo.program('gh', 'echo "Run gh auth login" >&2; exit 4')
  expect(await repo.reason('pull-request')).toMatch(/logged out.*gh auth login/s)
})

test.concurrent('delete-merged-branches keeps what is unmerged, checked out, long-lived or new', async () => {
  const repo = new Repository(`
    for name in done 'odd$(x)' develop elsewhere; do git switch -qc "$name"; save "file-$RANDOM"; git switch -q main; git merge -q "$name"; done
    git switch -qc remotely; save r; git push -qu origin remotely remotely:main; git worktree add -q ../linked elsewhere
    git branch fresh main; git switch -qc open main; save o; git switch -q main`)
  const reply = await repo.reply('delete-merged-branches')
  expect(repo.sh("git branch --format='%(refname:short)' | xargs")).toBe('develop elsewhere fresh main open')
  expect(reply).toMatch(/Deleted done, which was at \w{7}.*Kept elsewhere: it is checked out/s)
  expect(repo.sh(ON_REMOTE)).toContain('remotely')
})
