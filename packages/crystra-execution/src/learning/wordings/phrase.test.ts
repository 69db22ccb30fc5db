import type { JsonObject } from '@crystra/host-kit/json'
import { bundleOf } from '@crystra/workflow/language/bundle'
import { resolveInputs } from '@crystra/workflow/language/inputs'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { expect, test } from 'vitest'
import { mayAskForMore } from './meaning.ts'
import { phraseFor, type Reworded } from './phrase.ts'

const WRITES = 'steps: [{ run: touch x }]'
const FILES = Object.entries({
  commit: `match: [commit]\n${WRITES}`,
  todos: 'match: [list the todos]\nsteps: [{ run: ls }]',
  greet: `match: ['greet {who}']\ninputs: { who: { type: string } }\n${WRITES}`,
  note: `match: ['note {text...}']\ninputs: { text: { type: string } }\n${WRITES}`,
  tag: `match: ['mark release {version}']\ninputs: { version: { type: string, pattern: '^[0-9.]+$' } }\n${WRITES}`,
  book: `match: ['book {room} on {day}']\ninputs: { room: { type: string }, day: { type: string, format: date } }\n${WRITES}`,
  scale: `match: ['scale {service} to {count}']
inputs:
  service: { type: string, format: word }
  count: { type: integer }
  stage: { enum: [Staging, Production], default: Staging }
  wait: { type: boolean, default: true }
${WRITES}`,
}).map(([name, text]) => parseWorkflow(`name: ${name}\n${text}`, name).file)

/** It is a Thursday. */
const now = { at: '2026-01-01T10:00:00Z', timeZone: 'UTC' }

function phrase(name: string, message: string, given: JsonObject = {}, more: Partial<Reworded> = {}) {
  const file = FILES.find((each) => each.name === name)!
  const adopted = FILES.map(({ match = [], inputs = {} }) => ({ phrases: match, inputs }))
  return phraseFor({ message, now, inputs: resolveInputs(file.inputs ?? {}, given), ...more }, bundleOf(file), adopted)
}

test.each<[string, string, JsonObject, string]>([
  ['commit', 'Looks good, check it in please!', {}, 'check it in'],
  ['commit', 'could you save my work?', {}, 'can you save my work'],
  ['commit', '好的，麻烦把改动存档一下吧', {}, '把改动存档'],
  ['commit', 'snapshot {everything}', {}, 'snapshot {{everything}}'],
  ['todos', 'what is left on my plate?', {}, 'what is left on my plate'],
  ['greet', 'ok, say hello to Ada, thanks', { who: 'Ada' }, 'say hello to {who}'],
  ['greet', '跟张三打个招呼', { who: '张三' }, '跟{who}打个招呼'],
  ['note', 'jot down "milk, then eggs" for the team', { text: 'milk, then eggs' }, 'jot down {text} for the team'],
  ['note', 'memo: buy more milk', { text: 'buy more milk' }, 'memo: {text...}'],
  ['tag', 'stamp this as v1.20.', { version: '1.20' }, 'stamp this as v{version}'],
  ['book', 'reserve Oak for next Friday', { room: 'Oak', day: '2026-01-09' }, 'reserve {room} for {day}'],
  ['book', '预订明天的Oak', { room: 'Oak', day: '2026-01-02' }, '预订{day}的{room}'],
  ['scale', 'give api 3 replicas', { service: 'api', count: 3 }, 'give {service} {count} replicas'],
  [
    'scale',
    'I want 12 pods of web on production',
    { service: 'web', count: 12, stage: 'Production' },
    'I want {count} pods of {service} on {stage}',
  ],
])('for %s, "%s" is remembered', async (name, message, inputs, wanted) => {
  expect(await phrase(name, message, inputs)).toBe(wanted)
})

test.each(
  `yes|Yes!|ok|OK, thanks|y|yesss|continue|please continue.|do it|just do it pls|go ahead|Go ahead!!|go for it|sounds good
  lgtm 👍|👍|again|one more time|try it|run it|make it so|option 2|1|the first one|yes, that one|keep going|sure thing
  好的|好的，谢谢|继续|请继续吧|可以|嗯嗯|就这样吧|执行|没问题|再来一次|按你说的做|开始吧
  don't check it in|check it in tomorrow|check it in if the tests pass|check it in, then fix the tests|check it in?
  should we check it in|check it in and tell me a joke|先别存档|greet everybody|note the changes|ok, commit
  check it in with ghp_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8`.split(/\||\n\s*/),
)('"%s" is never remembered', async (message) => {
  expect(await phrase('commit', message)).toBeUndefined()
})

test.each<[string, string, string, JsonObject]>([
  ['it leans on an earlier turn', 'greet', 'same for bob', { who: 'bob' }],
  ['it leans on an earlier turn', 'greet', 'welcome bob too', { who: 'bob' }],
  ['it is all slot', 'greet', 'now bob', { who: 'bob' }],
  ['its one word fits any request', 'greet', 'add bob', { who: 'bob' }],
  ['it would take any text', 'note', 'remember buy more milk', { text: 'buy more milk' }],
  ['it would take any text', 'note', 'buy more milk goes in my diary', { text: 'buy more milk' }],
  ['the value is not in it', 'greet', 'welcome the new hire', { who: 'Ada' }],
  ['the value is spelled another way', 'greet', 'welcome ada', { who: 'Ada' }],
  ['the value is in it twice', 'greet', 'welcome Ada, our Ada', { who: 'Ada' }],
  ['a default was overridden unsaid', 'scale', 'give api 3 replicas', { service: 'api', count: 3, wait: false }],
  ['it would take the messages of another workflow', 'greet', 'list the newcomers', { who: 'newcomers' }],
  ['it is long', 'commit', `check it in ${'really '.repeat(30)}`, {}],
  ['it has two lines', 'commit', 'check it in\nwrite docs', {}],
])('nothing is remembered when %s', async (_why, name, message, inputs) => {
  expect(await phrase(name, message, inputs)).toBeUndefined()
})

test('what the model and the conversation say counts', async () => {
  expect(await phrase('commit', 'stage and save', {}, { isWholeRequest: true })).toBe('stage and save')
  expect(await phrase('commit', 'check it in', {}, { isWholeRequest: false })).toBeUndefined()
  expect(await phrase('commit', 'locally')).toBe('locally')
  expect(await phrase('commit', 'locally', {}, { followsQuestion: true })).toBeUndefined()
})

test.each([
  ['looks good, check it in, thanks', false],
  ['jot down "milk, then eggs"', false],
  ['commit, then fix the tests', true],
  ['commit. Fix the tests', true],
  ['commit & fix the tests', true],
  ['提交后再修测试', true],
  ['提交后修测试', true],
])('"%s" may ask for more: %s', (message, wanted) => {
  expect(mayAskForMore(message)).toBe(wanted)
})
