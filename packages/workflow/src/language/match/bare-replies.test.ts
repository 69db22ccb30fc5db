import { expect, test } from 'vitest'
import { isBareReply } from './bare-replies.ts'

test.each([
  'yes',
  'OK, go ahead!',
  'try again',
  'no',
  'lgtm, do that',
  'the second option',
  '好的，继续',
  '就这样吧',
  '重试',
])('"%s" is a bare reply', (message) => expect(isBareReply(message)).toBe(true))

test.each(['ok, commit', 'do 12', 'push again', '好的，提交', '对账'])('"%s" asks for something', (message) => {
  expect(isBareReply(message)).toBe(false)
})
