import { expect, test } from 'vitest'
import { bash, THURSDAY, write } from '../../testing.ts'
import type { TraceCall } from '../trace.ts'
import { isSameChore } from './same-chore.ts'
import { type Seen, type Sketch, sketchOf } from './sketch.ts'

function sketch(request: string, calls: TraceCall[], seen?: Partial<Seen>, answer = 'Done.'): Sketch {
  const turn = { id: '', origin: '', at: THURSDAY, modelCalls: 2, tokens: 0, request, calls, answer }
  return sketchOf(turn, seen && { edits: [], refs: [], ...seen })
}

const COMMITTED = 'refs/heads object'
const PUSHED = 'origin refs/heads string'

const git = (request: string, command: string, ...refs: string[]): Sketch => sketch(request, [bash(command)], { refs })
const run = (request: string, command: string): Sketch => sketch(request, [bash(command)], {})
const ask = (request: string, found: string, answer: string): Sketch =>
  sketch(request, [bash('cat a', found)], {}, answer)
const edit = (request: string, path: string, old: string, now: string): Sketch =>
  sketch(request, [write('edit', { file_path: path, old_string: old, new_string: now })], {
    edits: [{ path, removed: old ? [old] : [], added: now ? [now] : [] }],
  })

const commit = git('commit', 'git add -A && git commit -m "Add a cart"', COMMITTED)
const bump = edit('bump the version to 1.1.0', 'package.json', '"version": "1.0.0"', '"version": "1.1.0"')

test.each<[string, Sketch, Sketch]>([
  ['the same effect in other words', commit, git('提交一下', 'git commit -am "修复"', COMMITTED)],
  ['a commit of a fix', commit, git('commit the fix', 'git commit -am Fix', COMMITTED)],
  ['a turn with no snapshot', commit, sketch('check it in', [bash('git add .'), bash('git commit -m Tidy')])],
  [
    'the same edit in other words',
    bump,
    edit('we are on 2.0.0', 'package.json', '"version": "1.1.0"', '"version": "2.0.0"'),
  ],
  ['the same check in other words', run('run the tests', 'npm test'), run('测试一下', 'npm test | tail -20')],
  ['a fix that one command makes', run('fix the lint', 'eslint --fix .'), run('fix the lint', 'eslint --fix .')],
  [
    'a quoted value that sounds open-ended',
    edit('log "Fix the start"', 'CHANGES', '', '- Fix the start'),
    edit('log "Add export"', 'CHANGES', '', '- Add export'),
  ],
  [
    'a question with one form of answer',
    ask('how many tickets has ana?', '3', 'ana has 3 open.'),
    ask('how many tickets has bo?', '5', 'bo has 5 open.'),
  ],
])('one chore: %s', (_, a, b) => {
  expect([isSameChore(a, b), isSameChore(b, a)]).toEqual([true, true])
})

test.each<[string, Sketch, Sketch]>([
  [
    'a commit, and one that is pushed',
    commit,
    git('commit and push', 'git commit -am A && git push', COMMITTED, PUSHED),
  ],
  ['a push, and a pull request', git('push', 'git push', PUSHED), git('open a PR', 'git push && gh pr create', PUSHED)],
  [
    'two bugs',
    edit('fix the bug in a', 'a.js', 'i < n', 'i <= n'),
    edit('fix the bug in b', 'b.js', 'i > n', 'i >= n'),
  ],
  [
    'one request, with new writing each time',
    edit('update the readme', 'README.md', '', 'Install it with npm.'),
    edit('update the readme', 'README.md', '', 'Coupons work at checkout.'),
  ],
  [
    'two deletions in one file',
    edit('drop the log', 'a.js', 'console.log(x)', ''),
    edit('no cache', 'a.js', 'memo.set(k)', ''),
  ],
  ['two explanations', ask('解释一下 a.js', '', '它计算总价。'), ask('解释一下 b.js', '', '它计算税额。')],
  ['two scripts', run('try it', 'node -e "sum(prices)"'), run('try it', 'node -e "fetch(url)"')],
])('no chore: %s', (_, a, b) => {
  expect([isSameChore(a, b), isSameChore(b, a)]).toEqual([false, false])
})
