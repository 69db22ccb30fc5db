import { expect, test } from 'vitest'
import { resolveConfig } from './resolve.ts'
import { CONFIG_SCHEMA } from './schema.ts'

test('config.schema.json is current', async () => {
  await expect(`${JSON.stringify(CONFIG_SCHEMA, null, 2)}\n`).toMatchFileSnapshot('../../config.schema.json')
})

test('a refused key is named and has its default, and the others hold', () => {
  const config = resolveConfig({
    context: { maxReturnBytes: '4k', lazyLoadTools: false, lazy: 1 },
    loop: { preset: 'x' },
  })

  expect(config.context).toMatchObject({ maxReturnBytes: 4096, lazyLoadTools: false })
  expect(config.problems.map(({ path }) => path).toSorted()).toEqual([
    'context.lazy',
    'context.maxReturnBytes',
    'loop.preset',
  ])
})

test('a custom loop is refused with the reason', () => {
  expect(resolveConfig({ loop: { enableCustomLoop: true } })).toMatchObject({
    loop: { enableCustomLoop: false },
    problems: [{ message: expect.stringContaining('never replaced') }],
  })
})

test("a list of layers wins over the preset's", () => {
  expect(resolveConfig({ loop: { preset: 'code' } }).loop.disabledLayers).not.toContain('todo')
  expect(resolveConfig({ loop: { preset: 'code', disabledLayers: [] } }).loop.disabledLayers).toEqual([])
})

test('only a valid budget that the user gave counts as set, even when it equals the default', () => {
  const contexts = [{ maxReturnBytes: 4096 }, { maxReturnBytes: '4k' }, { lazyLoadTools: false }, undefined]

  expect(contexts.map((context) => resolveConfig({ context }).isBudgetSet)).toEqual([true, false, false, false])
})
