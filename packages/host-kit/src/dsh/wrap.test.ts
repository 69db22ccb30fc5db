import { Context } from '@deepseek-ai/cordis'
import { expect, test, vi } from 'vitest'
import { SEAMS } from './seams.ts'

/** Each plugin inlines host-kit, so each has a copy of its own. */
async function anotherCopy() {
  vi.resetModules()
  return import('./wrap.ts')
}

test.each([
  [0, 1, 2],
  [2, 1, 0],
  [1, 2, 0],
])('layers keep the order of the table when they mount as %i, %i, %i', async (...order) => {
  const { layers } = SEAMS['shell.resolve']
  const ctx = new Context()
  const resolve = () => ['host']
  const shell = { resolve }
  ctx.provide('shell', shell)
  const plugins = []
  for (const index of order) {
    const { wrap } = await anotherCopy()
    const layer = layers[index]
    plugins[index] = await ctx.plugin((own) => wrap(own, 'shell.resolve', layer, (inner) => [...inner(), layer]))
  }
  await vi.waitFor(() => expect(shell.resolve()).toEqual(['host', ...layers]))

  await plugins[1].dispose()
  expect(shell.resolve()).toEqual(['host', layers[0], layers[2]])
  await Promise.all([plugins[0].dispose(), plugins[2].dispose()])
  expect(shell.resolve).toBe(resolve)
})

test('a method that is missing, or cannot be replaced, is refused by name', async () => {
  const { wrapClass } = await anotherCopy()
  for (const prototype of [{}, Object.freeze({ append() {} })]) {
    expect(() => wrapClass(new Context(), prototype, 'Session.append', 'redaction', (inner) => inner())).toThrow(
      'lacks or has changed Session.append',
    )
  }
})
