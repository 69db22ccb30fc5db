import { expect, test } from 'vitest'
import { Repository } from './testing.ts'

const COMMITTED = 'git -c core.quotePath=false show --name-status --format='
const TOKEN = ['ghp', 'x7Kq2mVb9RtL4wZc8NpY1sHd6JfG3aUe5oXi'].join('_')
const CONFLICTING =
  'git switch -qc other; echo 1 > a; git commit -qam One; git switch -q main; echo 2 > a; git commit -qam Two'

test.concurrent('it commits everything, with odd names, a rename and a deletion, and the model writes only text', async () => {
  const repo = new Repository(`git mv a c; git reset -q; rm b; mkdir .crystra; echo x > .crystra/own
    for name in '说 明.md' -rf '[id].ts' ':!x' '$(touch y)' $'two\\nlines'; do echo "$name" > "./$name"; done`)
  const answer = { subject: '--amend $(touch z) `id` "x"', body: "#12 isn't\n${{ 1 }}" }
  const reply = await repo.reply('commit', { answer })
  expect(repo.sh('git log -1 --format=%B')).toBe(`${answer.subject}\n\n${answer.body}`)
  expect(repo.sh('git status --short; git rev-list --count HEAD')).toBe('?? .crystra/\n2')
  expect(reply).toContain(`Committed on main: ${repo.sh('git rev-parse --short HEAD')} ${answer.subject}`)
  expect(reply).toMatch(/R100\ta\tc\n.*说 明.md/s)
  expect(repo.prompts).toEqual([expect.stringMatching(/Recent subjects:\nStart\n.*\+说 明/s)])
  expect(repo.prompts[0]!.length).toBeLessThan(2500)
})

test.concurrent("it commits only the session's files, and leaves the others as they were, staged or not", async () => {
  const repo = new Repository(
    `echo 1 >> a; echo 1 >> b; git add b; echo 2 >> b; echo 1 > '[n]'; echo 1 > n; echo K=1 > .env`,
  )
  const reply = await repo.reply('commit', { changedFiles: ['a', '[n]', 'gone'] })
  expect(repo.sh(COMMITTED)).toBe('A\t[n]\nM\ta')
  expect(reply).toContain('Left uncommitted:\nMM b\n?? .env\n?? n')
})

test.concurrent('it commits what is staged, hunk for hunk, also when the session is not known', async () => {
  const repo = new Repository('echo 1 >> a; git add a; echo 2 >> a; git rm -q --cached b; echo K=1 > .env')
  await repo.reply('commit', { changedFiles: null })
  expect(repo.sh(`${COMMITTED}; git show HEAD:a; git status --short`)).toBe('M\ta\nD\tb\na\n1\n M a\n?? .env\n?? b')
})

test.concurrent('with nothing to commit it says so, and asks no model', async () => {
  const repo = new Repository()
  expect(await repo.reply('commit')).toContain('nothing to commit')
  expect(repo.prompts).toEqual([])
})

test.concurrent.each([
  ['a first commit', 'rm -rf .git; git init -qb trunk', '.', 'A\ta\nA\tb'],
  ['a subfolder', 'mkdir sub; echo 1 > sub/c; echo 1 >> a', 'sub', 'A\tsub/c'],
  ['a linked worktree', 'git worktree add -q linked; echo 1 >> linked/a', 'linked', 'M\ta'],
  [
    'a submodule with changes of its own',
    'git -c protocol.file.allow=always submodule -q add "$PWD/../remote" lib; git commit -qm Lib; echo 1 >> lib/a; echo 1 >> b',
    '.',
    'M\tb',
  ],
])('it commits in %s', async (_, script, folder, files) => {
  const repo = new Repository(script)
  await repo.reply('commit', { folder })
  expect(repo.sh(`cd ${folder}; ${COMMITTED}; git diff --cached`)).toBe(files)
})

test.concurrent("it names the cause when git's folder cannot be written", async () => {
  const repo = new Repository('echo 1 >> a')
  repo.program('mktemp', 'echo Read-only file system >&2; exit 1')
  expect(await repo.reason('commit')).toContain(`Git cannot write in ${repo.top}/.git. DSH's sandbox`)
})

test.concurrent('the reply has the message and the files as the hooks left them', async () => {
  const repo = new Repository(
    `echo 1 >> a; hook pre-commit 'echo tidy >> a; git add a'; hook commit-msg 'echo "APP-1 Hooked" > $1'`,
  )
  expect(await repo.reply('commit')).toContain('APP-1 Hooked')
  expect(repo.sh('git status --short; git show HEAD:a')).toBe('a\n1\ntidy')
})

test.concurrent('a huge change gives each file a share of a bounded prompt, and lock files none', async () => {
  const repo = new Repository(`for n in $(seq 20); do seq -f "line %g of $n" 3000 > file$n; done
    echo locked > pnpm-lock.yaml; printf 'bytes\\0' > logo.png`)
  await repo.reply('commit')
  const [prompt = ''] = repo.prompts
  expect(prompt.length).toBeLessThan(16_000)
  expect(prompt).toMatch(/pnpm-lock.yaml .*line 1 of 1\n.*line 1 of 9\n/s)
  expect(prompt).not.toMatch(/locked|bytes\0/)
})

test.concurrent.each([
  ['a merge', `${CONFLICTING}; git merge other || true`, 'A merge is in progress.'],
  ['a rebase', `${CONFLICTING}; git rebase other || true`, 'A rebase is in progress.'],
  ['a cherry-pick', `${CONFLICTING}; git cherry-pick other || true`, 'A cherry-pick is in progress.'],
  ['a bisect', 'git bisect start; echo 1 >> a', 'A bisect is in progress.'],
  [
    "a stash's conflict",
    'echo 1 > a; git stash; echo 2 > a; git commit -qam Two; git stash pop || true',
    'unresolved conflicts',
  ],
  ['conflict markers', "printf '<<<<<<< HEAD\\n1\\n=======\\n2\\n>>>>>>> x\\n' > a", 'conflict markers in a'],
  ['a detached head', 'git switch -q --detach; echo 1 >> a', 'HEAD is detached'],
  ['a secret file', 'echo 1 >> a; echo K=1 > .env', 'looks secret: .env'],
  ['a staged secret file', 'echo K=1 > id_rsa; git add id_rsa', 'looks secret: id_rsa'],
  ['a secret in a tracked file', `echo ${TOKEN} >> a`, 'looks secret: a.'],
  ['a staged secret in a tracked file', `echo ${TOKEN} >> a; git add a; echo a > a`, 'looks secret: a.'],
  ['a huge file', 'head -c 6000000 /dev/zero > dump', 'over 5 MB: ./dump'],
  ['a nested repository', 'git clone -q ../remote inner', 'a repository of its own: inner/'],
])('on %s it hands back before it asks the model', async (_, script, reason) => {
  const repo = new Repository(script)
  expect(await repo.reason('commit')).toContain(reason)
  expect(repo.prompts).toEqual([])
})

test.concurrent('the model is not shown a secret that the change removes or stands beside', async () => {
  const repo = new Repository(`echo ${TOKEN} | tee a > b; git commit -qam Keys; echo gone > a; echo 1 >> b`)
  await repo.reply('commit')
  expect(repo.prompts[0]).toMatch(/^-\[redacted\]$.*^ \[redacted\]$/ms)
  expect(repo.prompts[0]).not.toContain(TOKEN)
})

test.concurrent("after the session's commit it takes later edits, and does not sweep in what was left out", async () => {
  const repo = new Repository('echo 1 >> b; save mine')
  expect(await repo.reason('commit', { changedFiles: ['mine'] })).toContain('not clear which to commit')
  repo.sh('echo 2 >> b')
  for (const changedFiles of [null, ['a']]) {
    expect(await repo.reason('commit', { changedFiles })).toContain('not clear which to commit')
  }
  expect(await repo.reply('commit', { changedFiles: ['mine'] })).toMatch(/Change it\n\nM\tb$/)
})

test.concurrent.each(['commit', 'commit-and-push', 'commit-on-branch'] as const)(
  '%s puts everything back after a hook that rewrites files and fails',
  async (name) => {
    const repo =
      new Repository(`echo 0 >> a; git stash -q; echo 1 >> a; echo 1 >> b; git add b; echo 2 >> b; echo 1 > new
      hook pre-commit 'echo tidy | tee -a a b new; git add a; echo "lint: 3 problems"; exit 1'`)
    expect(await repo.reason(name, { changedFiles: ['a', 'new'] })).toMatch(/hooks refused the commit.*3 problems/s)
  },
)

test.concurrent("commit-on-branch makes a valid name of the model's, takes the person's as it is, and reuses none", async () => {
  const repo = new Repository('echo 1 >> a')
  expect(await repo.reply('commit-on-branch')).toContain('Committed on the new branch fix/change-it')
  expect(repo.sh('git log --format=%s main; echo 2 >> a')).toBe('Start')
  expect(await repo.reason('commit-on-branch', { inputs: { branch: 'main' } })).toContain('could not be made')
  await repo.reply('commit-on-branch', { inputs: { branch: 'APP-1/x' } })
  expect(repo.sh('git branch --show-current')).toBe('APP-1/x')
})
