import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { READY_NAMES } from '@crystra/crystallizer/ready/catalog'
import { expect, test } from 'vitest'
import { Bench } from '../../runs/testing.ts'
import type { Front } from './front.ts'
import { dispatch } from './index.ts'

async function crystra(bench: Bench, line: string, more: Partial<Front> = {}): Promise<{ code: number; text: string }> {
  const output: string[] = []
  const print = (text: string): void => void output.push(text)
  const { crystra: service, catalog, root: cwd } = bench
  const front = {
    program: 'crystra',
    crystra: service,
    catalog,
    cwd,
    print,
    tell: print,
    confirm: async () => undefined,
    ...more,
  }
  return { code: await dispatch(line.split(' '), front as Front), text: output.join('\n') }
}
const states = (bench: Bench): string[] =>
  bench.crystra.list(bench.catalog).map(({ name, state }) => `${name} ${state}`)

test('new --from copies one under any name, and does not adopt it', async () => {
  const bench = new Bench()
  for (const line of ['new --from push', 'new save --from commit']) expect((await crystra(bench, line)).code).toBe(0)

  expect(states(bench)).toEqual(['push not adopted', 'save not adopted'])
  const [, offered] = (await crystra(bench, 'list')).text.split('READY-MADE')
  expect(READY_NAMES.filter((name) => !offered?.includes(`\n${name} `))).toEqual(['commit', 'push'])
  expect(JSON.parse((await crystra(bench, 'list --json')).text)).toHaveLength(2)
  expect(JSON.parse((await crystra(bench, 'list --ready --json')).text)).toHaveLength(READY_NAMES.length - 2)
})

test.each([
  ['new a --from comit', /Did you mean "commit"\? They are: commit, push,/],
  ['new a --from ', /no ready-made workflow ""/],
  ['new --from ../x', /no ready-made workflow/],
  ['new', /Give the new workflow a name/],
  ['new --from commit', /commit\.yaml already exists/],
  ['run push', /crystra adopt push/],
  ['adopt push', /Nobody confirmed it.*new --from push/],
])('"%s" says what to do, and writes nothing', async (line, text) => {
  const bench = new Bench({ commit: 'steps: [{ set: 1 }]' })

  expect(await crystra(bench, line)).toEqual({ code: 2, text: expect.stringMatching(text) })
  expect(bench.catalog.names()).toEqual(['commit'])
  expect(readFileSync(join(bench.root, '.crystra/workflows/commit.yaml'), 'utf8')).toContain('set: 1')
})

test('adopt shows one that is not copied, and only a yes from a person copies it', async () => {
  const bench = new Bench()
  const shown: string[] = []
  const answering = (answer: boolean): Partial<Front> => ({ confirm: async (_, text) => (shown.push(text), answer) })
  await crystra(bench, 'adopt commit', answering(false))
  await crystra(bench, 'adopt commit --yes', { isAgent: true })
  expect(states(bench)).toEqual([])

  await crystra(bench, 'adopt commit', answering(true))
  expect(states(bench)).toEqual(['commit adopted'])
  expect(readFileSync(join(bench.root, '.crystra/workflows/commit.yaml'), 'utf8').trim()).toBe(shown[1])
})

test('a file that appears while the person reads is neither replaced nor adopted', async () => {
  const bench = new Bench()
  const confirm = async (): Promise<boolean> => (bench.save('commit', 'steps: [{ set: 1 }]'), true)

  expect((await crystra(bench, 'adopt commit', { confirm })).code).toBe(2)
  expect(states(bench)).toEqual(['commit not adopted'])
})
