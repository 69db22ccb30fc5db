import { expect, test } from 'vitest'
import { NODE, positionsOf } from './layout.ts'

test('a node lies below those that lead to it, whatever it is called, and none overlap', () => {
  const ids = ['__proto__', 'constructor', 'toString']
  const [first, second, third] = positionsOf(ids, [
    { from: '__proto__', to: 'constructor' },
    { from: '__proto__', to: 'toString' },
    { from: 'missing', to: 'toString' },
  ])
  expect(second.y).toBeGreaterThan(first.y + NODE.height)
  expect(Math.abs(second.x - third.x)).toBeGreaterThan(NODE.width)
})

test('a chain of a thousand, each of which also needs the first, is laid out in order', () => {
  const ids = Array.from({ length: 1000 }, (_, index) => `s${index}`)
  const heights = positionsOf(
    ids,
    ids.slice(1).flatMap((to, index) => [
      { from: ids[index], to },
      { from: 's0', to },
    ]),
  ).map(({ y }) => y)
  expect(new Set(heights).size).toBe(1000)
  expect(heights).toEqual(heights.toSorted((a, b) => a - b))
})
