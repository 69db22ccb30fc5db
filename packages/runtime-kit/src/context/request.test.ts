import { expect, test } from 'vitest'
import { type Choice, LOADER, trimRequest } from './request.ts'

const NAMES = ['web_search', 'bash', 'todo_write', 'job_list', LOADER]
const PARTS = {
  tools: NAMES.map((name) => ({ name, description: `Does ${name}. More words.` })),
  sections: ['persona', 'tool:bash', 'tool:web_search', 'tool:todo_write'].map((name) => ({
    name,
    text: `On ${name}`,
  })),
}
const trimmed = (choice: Partial<Choice>, parts = PARTS) =>
  trimRequest(parts, { hidden: ['todo_write'], eager: [], loaded: [], ...choice })
const namesOf = (items: { name: string }[]): string[] => items.map(({ name }) => name)

test('a rare tool is only listed, a hidden one is gone, and their guidance goes with them', () => {
  const { tools, sections } = trimmed({})

  expect([namesOf(tools), namesOf(sections)]).toEqual([
    ['bash', LOADER],
    ['persona', 'tool:bash'],
  ])
  expect(tools[1]?.description.split('\n').slice(1)).toEqual(['web_search: Does web_search', 'job_list: Does job_list'])
})

test("loading a tool only adds to the end, so the provider's cache still holds", () => {
  const [before, after] = [trimmed({ loaded: ['job_list'] }), trimmed({ loaded: ['job_list', 'web_search'] })]

  expect({ ...after, tools: after.tools.slice(0, -1) }).toEqual(before)
  expect(after.tools.at(-1)?.description).toContain('On tool:web_search')
})

test('a hidden tool cannot be loaded', () => {
  expect(trimmed({ loaded: ['todo_write'] })).toEqual(trimmed({}))
})

test('with lazy loading off, or with no loader to call, every tool is sent whole', () => {
  const withoutLoader = { ...PARTS, tools: PARTS.tools.slice(0, -1) }

  for (const { tools } of [trimmed({ eager: undefined }), trimmed({}, withoutLoader)])
    expect(namesOf(tools)).toEqual(['web_search', 'bash', 'job_list'])
})
