import { expect, test } from 'vitest'
import { createMatcher } from './index.ts'

/** Each claim's first phrase and its input. Each list of phrases is a workflow. */
async function claims(message: string, ...workflows: string[][]): Promise<unknown[]> {
  const match = createMatcher(workflows.map((phrases) => ({ phrases, inputs: { x: {} } })))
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
