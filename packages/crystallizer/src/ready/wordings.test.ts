import { expect, test } from 'vitest'
import { bash, turn } from '../testing.ts'
import { phraseOf } from './wordings.ts'

const phrase = (request: string): string | undefined =>
  phraseOf(turn(request, [bash('git commit')]), 'commit', ['Handle an expired token', 'src/auth.ts'])

test.each([
  ['Save my work.', 'save my work'],
  ['ok, wrap this up please', 'wrap this up'],
  ['commit what we have so far', 'commit what we have so far'],
  ['checkpoint', 'checkpoint'],
  ['snapshot this', 'snapshot this'],
  ['把这些改动提交了', '把这些改动提交了'],
  ['存档', '存档'],
])('"%s" becomes a phrase', (request, expected) => expect(phrase(request)).toBe(expected))

test.each([
  'yes',
  'ok, go ahead',
  'looks good',
  'done',
  'that one',
  'the first one',
  'all of them',
  '继续',
  '好的，就这样',
  'commit the login fix',
  'commit auth',
  'commit a.txt',
  'commit, closes #12',
  'commit and tell me what is left',
  'commit and push',
  'commit but not the docs',
  'commit and run the tests',
  'commit as "wip"',
  'should we commit?',
  '提交登录的修改',
  '提交然后写文档',
])('"%s" does not', (request) => expect(phrase(request)).toBeUndefined())
