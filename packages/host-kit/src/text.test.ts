import { expect, test } from 'vitest'
import { table } from './text.ts'

test('a table lines up wide characters and accents as a terminal shows them', () => {
  const rows = ['NAME', '提交代码', 'cafe\u0301', '🚀'].map((name) => [name, 'x'])
  expect(table(rows).split('\n')).toEqual(['NAME      x', '提交代码  x', 'cafe\u0301      x', '🚀        x'])
})
