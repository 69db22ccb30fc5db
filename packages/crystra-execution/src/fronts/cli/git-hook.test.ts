import { expect, test } from 'vitest'
import { gitCommandIn } from './git-hook.ts'

test.each([
  ['git commit -m push', 'commit'],
  ['/usr/bin/git -C commit -c a=b --no-pager push', 'push'],
  ['git --git-dir=.git commit', 'commit'],
  ['git -c alias.x=!true x commit', 'x'],
  ['git-receive-pack ../remote', 'receive-pack'],
  ['sh git commit', undefined],
])('the git command of "%s" is %s', (line, command) => {
  expect(gitCommandIn(line.split(' '))).toBe(command)
})
