import { Snapshots } from '@crystra/snapshots'
import { expect, test } from 'vitest'
import { bash, temporaryFolder, turn } from '../testing.ts'
import { errandOf } from './errands.ts'

function errandWithNoSnapshot(request: string, command: string): ReturnType<typeof errandOf> {
  const logged = { ...turn(request, [bash(command)]), id: 'turn', origin: 'session', modelCalls: 2, tokens: 0 }
  return errandOf(logged, new Snapshots(temporaryFolder(), temporaryFolder()))
}

test.each([
  ['save it', 'npm test && git add -A && git commit -qm "Add a parser"', 'commit'],
  ['ship it', 'git -C . commit -am "Add a parser" && git push 2>&1 | tail -1', 'commit-and-push'],
  ['on a branch', 'git switch -c parser && git commit -am "Add it"', 'commit-on-branch'],
  ['send it for review', 'git push -u origin HEAD && gh pr create --fill', 'pull-request'],
  ['catch up', 'git fetch && git rebase origin/master', 'sync-main'],
  ['is it green', 'pnpm lint && pnpm test', 'check'],
  ['run the tests', 'pnpm test', undefined],
  ['commit as add a parser', 'git commit -am "feat: Add a parser"', undefined],
  ['delete the branch parser', 'git branch -d parser', undefined],
  ['merge it', 'git merge parser', undefined],
  ['commit', 'git commit --amend --no-edit', undefined],
  ['push', 'git push --force-with-lease', undefined],
  ['commit', 'sed -i s/a/b/ notes && git commit -am Edit', undefined],
  ['release', 'git commit -am Bump && git tag v2', undefined],
])('"%s", done by %s, is %s', async (request, command, name) => {
  expect((await errandWithNoSnapshot(request, command))?.name).toBe(name)
})

test('a message in a here-document still makes a commit', async () => {
  const command = `git commit -m "$(cat <<'END'\nAdd a parser\nEND\n)"`
  expect((await errandWithNoSnapshot('commit', command))?.name).toBe('commit')
})
