import { expect, test } from 'vitest'
import { createMatcher } from './index.ts'
import { plainPhrases, withoutCourtesyCopies } from './plain-phrases.ts'

/** Each claim's first phrase and its input. Each list of phrases is a workflow. */
async function claims(message: string, ...workflows: string[][]): Promise<unknown[]> {
  const match = createMatcher(workflows.map((phrases) => ({ phrases, inputs: { x: { default: null } } })))
  const found = await match(message, { at: '2026-01-01T00:00:00Z', timeZone: 'UTC' })
  return found.map(({ candidate, inputs, ambiguous }) => [candidate.phrases[0], ambiguous ? 'ambiguous' : inputs.x])
}

test.each([
  'Please ship v1',
  'could you please ship v1?',
  'please, can you ship v1, thanks!',
  'ship v1 please',
  'ship v1. Thank you.',
  '请帮我发布v1，谢谢',
  '麻烦发布一下v1吧',
  'ok, ship v1 right now',
])('"%s" is the plain request', async (message) => {
  expect(await claims(message, ['ship {x}', '发布{x}'])).toEqual([['ship {x}', 'v1']])
})

test.each(['pleased ship v1', 'could you not ship v1', 'would you ever ship v1', '请不要发布v1', '请问发布v1'])(
  '"%s" is not',
  async (message) => {
    expect(await claims(message, ['ship {x}', '发布{x}'])).toEqual([])
  },
)

test('a phrase that spells a courtesy out gains no rival and no second reading', async () => {
  expect(await claims('can you please ship v1', ['ship {x}'], ['please ship {x}'])).toEqual([['please ship {x}', 'v1']])
  expect(await claims('ship v1 please', ['ship {x} please', 'ship {x}'])).toEqual([['ship {x} please', 'v1']])
})

test.each([
  ['please note say thanks', 'say thanks'],
  ['note "yes please"', 'yes please'],
  ['note say-thanks', 'say-thanks'],
])('the value in "%s" keeps its last word', async (message, value) => {
  expect(await claims(message, ['note {x...}'])).toEqual([['note {x...}', value]])
})

const COMMIT = ['commit', '提交', '提交代码']

async function questionsIn(message: string, phrases = COMMIT): Promise<unknown[]> {
  const found = await createMatcher([{ phrases, inputs: {} }])(message, { at: '2026-01-01T00:00:00Z', timeZone: 'UTC' })
  return found.map(({ question }) => question ?? 'order')
}

test.each(
  `ok, commit|OK commit|now commit|great, thanks! commit please|commit pls|let's commit|Let’s commit now.|just commit
  go ahead and commit|Looks good. Commit|lgtm, commit 🙏|yes please commit|perfect - commit|commit for me, thx
  commit right now|I'd like you to commit|好的，提交|麻烦提交一下|先提交一下吧|提交吧|ok，提交|麻烦你帮我提交一下代码，谢谢
  可以了，现在提交吧|那就提交吧`.split(/\||\n\s*/),
)('"%s" is an order', async (message) => {
  expect(await questionsIn(message)).toEqual(['order'])
})

test.each(
  `don't commit|ok, don't commit|let's not commit|commit, not yet|commit, but not now|commit later|no, commit|nice commit
  great commit, thanks|next commit|if ok, commit|commit if ok|ok to commit|should we commit now|good to commit|ok? commit
  now that you commit|先别提交|不要提交吧|提交了吧|好的提交|可以提交吗|等一下提交|等一下，提交|现在不提交|明天提交吧`.split(
    /\||\n\s*/,
  ),
)('"%s" matches nothing', async (message) => {
  expect(await questionsIn(message)).toEqual([])
})

test.each([
  ['ok, commit?', 'open'],
  ['commit now?', 'open'],
  ['提交吧？', 'open'],
  ['great, now can you commit', 'polite'],
])('"%s" stays a question', async (message, kind) => {
  expect(await questionsIn(message)).toEqual([kind])
})

test.each(['ship not now', 'ship for now', 'ship no thanks', '先锋项目组上线', '发布统一下单服务', '发布城南小酒吧'])(
  'no value is cut out of "%s"',
  async (message) => {
    expect(await claims(message, ['ship {x}', '发布{x}', '{x}上线'])).toEqual([])
  },
)

test.each(['commit pls', 'commit now', '提交一下吧'])('the courtesy in "%s" is no value', async (message) => {
  expect(await claims(message, ['commit {x...}', '提交{x...}', 'commit', '提交'])).toEqual([
    ['commit {x...}', undefined],
  ])
})

test('a phrase with "can you" covers the plain order, unless another workflow has that phrase', async () => {
  for (const message of ['commit', 'could you commit?', 'ok, can you commit'])
    expect(await questionsIn(message, ['can you commit'])).toEqual(['order'])
  expect(await questionsIn('commit?', ['can you commit?'])).toEqual(['open'])
  expect(await claims('ship v1', ['can you ship {x}'], ['ship {x}'])).toEqual([['ship {x}', 'v1']])
})

test.each([
  [['ok, ship {x}', 'Ship {x}, thanks', 'please ship {x} now'], ['ship {x}']],
  [['ship {x}', 'could you please ship {x}'], ['can you ship {x}']],
  [['麻烦发布一下{x}吧', '发布{x}'], ['发布{x}']],
  [['please note {x...} please'], ['note {x...} please']],
  [['please note {x...}'], ['note {x...}']],
  [['thanks'], ['thanks']],
])('%j is written as %j', (phrases, plain) => {
  expect(plainPhrases(phrases)).toEqual(plain)
})

test.each([
  'ship works now',
  'great, ship worked',
  'ok, ship later',
  'ok, ship tomorrow',
  '好的，发布成功',
  '好的，发布好了',
  'thanks, ship completed',
  'so ship timed-out',
  'ok ship manually',
  'ok ship maybe',
  'ship is now',
  'now ship 🙏',
  '现在发布有问题',
  '现在发布很慢',
  '先发布再说',
  '发布等一下',
])('"%s" gives no value to write with', async (message) => {
  const match = createMatcher([{ phrases: ['ship {x}', '发布{x}'], inputs: { x: {} } }])
  expect(await match(message, { at: '2026-01-01T00:00:00Z', timeZone: 'UTC' })).toMatchObject([{ standIns: ['x'] }])
})

test.each(['ok, ship Emily', 'ok, ship feed', 'ok, ship nightly', 'now ship staging', '先发布测试环境'])(
  '"%s" gives a value',
  async (message) => {
    const match = createMatcher([{ phrases: ['ship {x}', '发布{x}'], inputs: { x: {} } }])
    expect(await match(message, { at: '2026-01-01T00:00:00Z', timeZone: 'UTC' })).toMatchObject([{ standIns: [] }])
  },
)

test('of a list of phrases, only the copies are dropped', () => {
  const phrases = ['please ship {x}', 'ship {x}', 'please send {x}', '提交', '提交一下吧']
  expect(withoutCourtesyCopies(phrases)).toEqual(['ship {x}', 'please send {x}', '提交'])
})
