import { expect, test } from 'vitest'
import { listForModel } from './model-listing.ts'

const listing = (name: string, description = '') => ({ name, description, state: 'adopted', adopted: true, inputs: {} })

test('a search ignores case, reads descriptions, and still shows a broken file', () => {
  const all = [listing('tag', 'Make a Release'), listing('lint'), { name: 'release', state: 'invalid', error: 'Bad.' }]
  expect(listForModel(all, 'RELEASE').workflows).toEqual([
    { name: 'tag', description: 'Make a Release', inputs: {}, adopted: true },
    { name: 'release', error: 'Bad.' },
  ])
})

test('a long list is cut, and counts what it leaves out', () => {
  const all = Array.from({ length: 53 }, (_, index) => listing(`chore${index}`))
  expect(listForModel(all, '')).toMatchObject({ workflows: { length: 50 }, notShown: 3 })
})
