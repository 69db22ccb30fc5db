import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { checkTemplate, checkTool, checkWorkspace, matches, Shelf } from './registry.ts'

const TOOL = { name: 'ping', description: 'Pings.', schema: { type: 'object' }, handler: () => 1 }
const TEMPLATE = { name: 't', match: /go/, plan: [{ tool: 'read' }] }

test('a name is taken until it is given back, and each change counts', () => {
  const shelf = new Shelf<number>()
  const remove = shelf.add('tool', 'a', 1)
  expect(() => shelf.add('tool', 'a', 2)).toThrow('The tool "a" is registered already')
  remove()
  shelf.add('tool', 'a', 3)

  expect([shelf.get('a'), shelf.revision]).toEqual([3, 3])
})

test.each([
  [{ name: 'two words' }, 'name must'],
  [{ schema: { type: 'string' } }, 'schema.type must be one of object'],
  [{ handler: 'run' }, 'handler must be a function'],
  [{ returnBudget: 10 }, 'returnBudget must be >= 1024'],
  [{ returnBudget: { maxBytes: 1e6 } }, 'returnBudget.maxBytes must be <= 50000'],
  [{ timeout: 2 ** 31 }, 'timeout must be'],
])('a tool with %j is refused by the field', (change, words) => {
  expect(() => checkTool({ ...TOOL, ...change } as never)).toThrow(words)
})

test.each([
  [{ match: 'go' }, 'match must be a function or a RegExp'],
  [{ plan: [] }, 'plan must'],
  [{ plan: [{ args: {} }] }, 'plan.0.tool is missing'],
])('a template with %j is refused by the field', (change, words) => {
  expect(() => checkTemplate({ ...TEMPLATE, ...change } as never)).toThrow(words)
})

test('a global pattern matches every time', async () => {
  const template = { ...TEMPLATE, match: /go/g }

  expect([await matches(template, 'go'), await matches(template, 'go'), await matches(template, 'no')]).toEqual([
    true,
    true,
    false,
  ])
})

test('workspaces may not overlap, even through a link', () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'registry-')))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  symlinkSync(folder, join(folder, 'link'))
  const register = (root: string) =>
    checkWorkspace({ profile: 'new', root }, [{ profile: 'old', root: join(folder, 'a') }])

  for (const path of ['.', 'a', 'a/sub', 'link/a'])
    expect(() => register(join(folder, path))).toThrow('overlaps the root of "old"')
  expect(register(join(folder, 'link/ab')).root).toBe(join(folder, 'ab'))
  expect(() => register('ab')).toThrow('absolute path')
})
