import { expect, test } from 'vitest'
import { mayAskForMore, standsAlone } from './meaning.ts'

test.each([
  'check it in followed by a push',
  'check it in / push',
  'check it in to see whether CI passes',
  '存一下档 跑测试',
  '存档和推送',
  '存档接着推送',
])('one run does not end the turn of "%s"', (message) => expect(mayAskForMore(message)).toBe(true))

test.each(['ok, check it in', 'open src/a.ts', '好的，存个档吧'])('one run may end the turn of "%s"', (message) => {
  expect(mayAskForMore(message)).toBe(false)
})

test.each([
  'check it in. write the changelog',
  'check it in - tell me what changed',
  'check it in and tell me what changed',
  'record this as soon as CI is green',
  'save work provided tests pass',
  'hold off on checking in',
  'save my work on Friday',
  '测试通过的话存档',
])('"%s" is never a phrase, whatever the model made of it', (words) => expect(standsAlone(words)).toBe(false))
