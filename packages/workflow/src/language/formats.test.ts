import { expect, test } from 'vitest'
import { resolveInputs } from './inputs.ts'
import { createMatcher } from './match/index.ts'

const now = { at: '2026-01-01T00:00:00Z', timeZone: 'UTC' }
const resolve = (format: string, x: string): unknown => resolveInputs({ x: { type: 'string', format } }, { x }).x

async function match(format: string, typed: string): Promise<unknown> {
  const [claim] = await createMatcher([{ phrases: ['use {x}'], inputs: { x: { format } } }])(`use ${typed}`, now)
  return claim?.inputs.x
}

test.each([
  ['word', ['NavBar', '1.4.0', 'APP-12', 'is_admin', '张三', 'हिन्दी', 'cafe\u0301', 'IT']],
  ['path', ['a', 'docs/说明.md', '.env', '.github/ci.yml', 'src/all']],
  ['text', ['Slow start on Windows', "We're here", 'Update README.md', 'x']],
])('%s takes its values', async (format, values) => {
  for (const value of values) expect([resolve(format, value), await match(format, value)]).toEqual([value, value])
})

test.each([
  ['word', ['-rf', 'a..b', '.a', 'a.', 'a/b', 'a b', '$x', 'a\n', '']],
  ['path', ['/etc/hosts', '..', '../a', 'a/../b', './a', 'a//b', 'a/', '-a', '~/a', 'a\\b']],
  ['text', ['', ' ', 'a\nb']],
])('%s refuses others, quoted too, and says what fits', async (format, values) => {
  for (const value of values) {
    expect(() => resolve(format, value)).toThrow(/^inputs\.x: .* does not have the right form\. Give /)
    expect(await match(format, `"${value}"`)).toBeUndefined()
  }
})

test.each(['it', 'Everyone', 'whatever', '它', '所有人'])(
  '"%s" is a value in quotes, or when it is given by name',
  async (x) => {
    for (const format of ['word', 'path', 'text']) {
      expect([await match(format, x), await match(format, `"${x}"`), resolve(format, x)]).toEqual([undefined, x, x])
    }
  },
)

test.each(['typos, then push', 'typos but not yet', 'typos. Then push', '错字然后推送'])(
  'text takes "%s" only in quotes',
  async (text) => {
    expect([await match('text', text), await match('text', `"${text}"`)]).toEqual([undefined, text])
  },
)
