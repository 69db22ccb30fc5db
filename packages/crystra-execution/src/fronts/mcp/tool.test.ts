import type { JsonObject } from '@crystra/host-kit/json'
import { checkValue } from '@crystra/workflow/language/json-schema'
import { expect, test } from 'vitest'
import { Bench } from '../../runs/testing.ts'
import { toolNameOf, toolOf } from './tool.ts'

test('every workflow gets a name of its own that model providers accept', () => {
  const names = ['release-2', 'café', 'cafè', 'cafe', '发布', '部署', `${'a'.repeat(70)}1`, `${'a'.repeat(70)}2`]
  const tools = names.map(toolNameOf)

  expect(tools[0]).toBe('release-2')
  expect(new Set(tools).size).toBe(names.length)
  for (const tool of tools) expect(tool).toMatch(/^[\w-]{1,64}$/)
  expect(toolNameOf('café'.normalize('NFD'))).toBe(tools[1])
})

test("the tool's schema accepts what the workflow's inputs do, references included", () => {
  const { bundle } = new Bench({
    main: `
inputs:
  tags: { type: array, items: { $ref: '#/$defs/tag' }, $defs: { tag: { type: string, pattern: ^v } } }
  count: { type: integer, default: 1 }
steps: [{ run: a }]`,
  }).manifest()
  const fits = (value: JsonObject): boolean => checkValue(toolOf(bundle).inputSchema as JsonObject, value).length === 0

  expect(fits({ tags: ['v1'] })).toBe(true)
  expect([{ tags: ['1'] }, { count: 2 }, { tags: [], other: 1 }].map((value) => fits(value as never))).not.toContain(
    true,
  )
})
