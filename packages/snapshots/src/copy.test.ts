import { join } from 'node:path'
import { expect, it } from 'vitest'
import { pruneSnapshots } from './index.ts'
import { INIT, namesOf, shellIn, workspaceWith } from './testing.ts'

const WITH_ORIGIN = `${INIT}; echo 1 > a; git add a; git commit -qm First
  git init -qb main --bare .git/origin; git remote add origin .git/origin; git push -qu origin main; git remote set-head origin main`
const OTHER_PUSHES = `git clone -q .git/origin ../other; cd ../other; touch theirs; git add .
  git -c user.name=O -c user.email=o@example.com commit -qm Theirs; git push -q`

it('replays a fetch, a rebase and a push after the repository has been replaced', async () => {
  const { snapshots, sh, root } = workspaceWith(
    `${WITH_ORIGIN}; touch mine; git add mine; git commit -qm Mine; ${OTHER_PUSHES}`,
  )
  const turn =
    'git fetch -q; git rebase -q origin/main; git push -q; git tag -am Note v1; git push -q origin v1 HEAD:new'
  const before = await snapshots.take()
  sh(turn)
  const effect = await snapshots.effectSince(before)
  expect(effect.remotes).toEqual({ 'refs/remotes/origin/main': sh('git rev-parse HEAD^') })
  expect(Object.values(effect.commits)).toMatchObject([{ message: 'Mine', paths: ['mine'] }])
  expect(Object.values(effect.tags)).toEqual([{ target: sh('git rev-parse HEAD'), message: 'Note' }])

  sh(`rm -rf .git *; ${INIT}; git commit -qm Another --allow-empty`)
  const objects = 'find ../stores/*/objects -type f | sort'
  const stored = sh(objects)
  const copy = await snapshots.openCopy(join(root, 'scratch'))
  for (let round = 0; round < 2; round++) {
    await copy.reset(effect.before, effect.remotes)
    expect(await copy.take()).toEqual(before)
    shellIn(copy.folder, turn)
    const tried = await copy.effectSince(before)
    expect(tried.after.files).toBe(effect.after.files)
    expect(tried.remotes).toEqual(effect.remotes)
    expect(Object.values(tried.commits)).toEqual(Object.values(effect.commits))
  }
  expect(sh(objects)).toBe(stored)
})

it('has the index, the stash, the settings and the hooks, and pushes to no real remote', async () => {
  const { snapshots, sh, root } = workspaceWith(
    `${WITH_ORIGIN}; git config remote.origin.pushurl $PWD/.git/origin; echo 0 > a; git stash -q; echo 2 > a; git add a; echo 3 > a
     printf '#!/bin/sh\\ntouch hooked' > .git/hooks/pre-commit; chmod +x .git/hooks/pre-commit; git config alias.say '!echo "a\\b"'`,
  )
  const copy = await snapshots.openCopy(join(root, 'scratch'))
  await copy.reset(await snapshots.take())
  const look = 'git status -sb; git diff --cached; git say; git stash show'
  expect(shellIn(copy.folder, look)).toBe(sh(look))
  shellIn(copy.folder, 'git commit -qm Second; git push -q')
  expect(await namesOf(copy)).toEqual(['a', 'hooked'])
  expect(sh('git -C .git/origin log --format=%s')).toBe('First')
})

it('is safe against what commands leave in it, and rewrites only what they changed', async () => {
  const { snapshots, sh, root } = workspaceWith(
    `${INIT}; mkdir d ../outside; echo 1 | tee a same d/x > ../outside/x; echo out > .gitignore`,
  )
  const before = await snapshots.take()
  const copy = await snapshots.openCopy(join(root, 'scratch'))
  await copy.reset(before)
  const stamp = shellIn(copy.folder, 'stat -c "%i %z" same')
  shellIn(
    copy.folder,
    `git config core.fsmonitor "touch ${root}/outside/ran"; echo hidden > .git/info/exclude; touch hidden
     rm -r a d; ln -s ${root}/outside d; ln ${root}/outside/x a; mkdir -p out/locked; mkfifo out/locked/pipe; chmod 0 out/locked`,
  )
  expect(await namesOf(copy)).toEqual(['.gitignore', 'a', 'd', 'hidden', 'same'])
  shellIn(copy.folder, `rm -rf .git; ln -s ${root}/outside .git`)
  expect((await copy.take()).repository).toBeUndefined()
  await copy.reset(before)
  expect(await copy.take()).toEqual(before)
  expect(await copy.ignored()).toEqual([])
  expect(shellIn(copy.folder, 'stat -c "%i %z" same')).toBe(stamp)
  expect(sh('ls -A ../outside; stat -c %h ../outside/x')).toBe('x\n1')
})

it('works from a shallow clone, and with a file too large to keep', async () => {
  const { snapshots, root } = workspaceWith(
    `git init -q ../full; (cd ../full; ${INIT}; for n in 1 2 3; do echo $n > a; git add a; git commit -qm $n; done)
     git clone -q --depth 2 file://$PWD/../full .; seq 100 > big`,
    { fileBytes: 50 },
  )
  const before = await snapshots.take()
  const copy = await snapshots.openCopy(join(root, 'scratch'))
  await copy.reset(before)
  expect(shellIn(copy.folder, 'git log --format=%s; tail -1 big')).toBe('3\n2\n100')
  expect(await copy.take()).toEqual(before)
})

it('gives the workspace as a commit has it, without the refs that came later', async () => {
  const { snapshots, sh, root } = workspaceWith(
    `${WITH_ORIGIN}; git tag v1; mkdir .crystra; touch b .crystra/w; git add .; git commit -qm Second
     touch c; git add c; git commit -qm Third; git tag v3; git push -q`,
  )
  const snapshot = await snapshots.snapshotOfCommit(sh('git rev-parse --short HEAD^'))
  expect(await snapshots.snapshotOfCommit('main~1')).toEqual(snapshot)
  expect(await namesOf(snapshots, snapshot)).toEqual(['a', 'b'])
  const copy = await snapshots.openCopy(join(root, 'scratch'))
  await copy.reset(snapshot)
  expect(shellIn(copy.folder, 'git tag; git log --format=%s origin/main; git branch --show-current')).toBe(
    'v1\nSecond\nFirst\nmain',
  )
  await expect(snapshots.snapshotOfCommit('nothing')).rejects.toThrow(/has no commit "nothing"/)
})

it('holds the newest part of a long history, through a prune', async () => {
  const { snapshots, sh, root, stores } = workspaceWith(
    `${INIT}; for n in {1..1010}; do printf 'commit refs/heads/main\\ncommitter D <d@example.com> %s +0000\\ndata 0\\n\\n' $n; done | git fast-import --quiet
     git tag ancient main~1005; touch a`,
  )
  const before = await snapshots.take()
  sh('git add a; git commit -qm Newest')
  await snapshots.keep('turn', await snapshots.effectSince(before))
  snapshots.pin('turn', before)
  await pruneSnapshots(stores, { before: Date.now() + 1000 })
  sh('rm -rf .git')
  const copy = await snapshots.openCopy(join(root, 'scratch'))
  await copy.reset(before)
  expect(shellIn(copy.folder, 'git log --oneline --all | wc -l; git fsck --connectivity-only --no-dangling')).toBe(
    '1000',
  )
})
