import { expect, test } from 'vitest'
import { nodeToLookAt } from './follow.ts'

const pick = (...nodes) => nodeToLookAt(nodes.map(([id, tone, parent]) => ({ id, parent, status: { tone } })))

test('a failure comes before a wait, and a wait before a step that runs', () => {
  expect(pick(['runs', 'primary'], ['waits', 'warning'], ['failed', 'danger'])).toBe('failed')
  expect(pick(['runs', 'primary'], ['waits', 'warning'])).toBe('waits')
  expect(pick(['done', 'success'])).toBeUndefined()
})

test('a group is looked at only when it has failed by itself, as a loop does at its last round', () => {
  expect(pick(['loop', 'danger'], ['inner', 'danger', 'loop'])).toBe('inner')
  expect(pick(['loop', 'danger'], ['inner', 'success', 'loop'])).toBe('loop')
})
