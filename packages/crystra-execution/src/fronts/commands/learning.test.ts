import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Bench } from '../../runs/testing.ts'
import { dispatch } from './index.ts'
import { journalOf } from '../../store/open.ts'

const SECRET = 'sk-q7Lm2Zr9Tb4Vc8Nd1Kf6Hg3Js5Pw0Ya'

const trace = (who: string): string =>
  JSON.stringify({
    request: `invite ${who} to the team`,
    at: '2026-03-14T09:30:00+08:00',
    modelCalls: 3,
    calls: [
      { tool: 'get_settings', args: {}, result: { key: SECRET } },
      { tool: 'send_invite', args: { user: who, role: 'member' }, result: 'sent' },
    ],
  })

async function crystra(bench: Bench, line: string): Promise<{ code: number; text: string }> {
  const output: string[] = []
  const code = await dispatch(line.split(' '), {
    program: 'crystra',
    crystra: bench.crystra,
    catalog: bench.catalog,
    cwd: bench.root,
    isAgent: false,
    print: (text) => output.push(text),
    tell: (text) => output.push(text),
    confirm: () => Promise.resolve(undefined),
    perform: () => Promise.resolve(undefined),
  })
  return { code, text: output.join('\n') }
}

async function learn(bench: Bench): Promise<{ name: string; file: string; state: string }> {
  bench.write('traces.jsonl', ['ada', 'grace', 'linus'].map(trace).join('\n'))
  const { text } = await crystra(bench, 'crystallize --from traces.jsonl --json')
  expect(JSON.parse(text)).toMatchObject({ candidates: [{ reproduced: 3, modelCalls: 9 }], declined: [] })
  return JSON.parse(text).candidates[0]
}

test('writes a workflow once, and replays it from the store after an edit', async () => {
  const bench = new Bench()
  const { name, file, state } = await learn(bench)
  expect(state).toBe('written')
  expect(await learn(bench)).toMatchObject({ name, state: 'exists' })
  expect(await crystra(bench, `replay ${name}`)).toMatchObject({
    code: 0,
    text: expect.stringContaining('3 reproduced'),
  })

  bench.write(file, readFileSync(join(bench.root, file), 'utf8').replaceAll('member', 'owner'))
  expect(await crystra(bench, `replay ${name}`)).toMatchObject({ code: 1, text: expect.stringContaining('3 wrong') })
  expect(await learn(bench)).toMatchObject({ name, state: 'edited' })
  expect(bench.catalog.names()).toEqual([name])
  expect(bench.storedText()).not.toContain(SECRET)
})

test("never writes over another's file", async () => {
  const { name, file } = await learn(new Bench())
  const bench = new Bench()
  bench.write(file, 'not: [a workflow')
  expect((await learn(bench)).name).toBe(`${name}-2`)
  expect(readFileSync(join(bench.root, file), 'utf8')).toBe('not: [a workflow')
})

test('lists hits from chat only, with what they saved', async () => {
  const bench = new Bench({ main: 'steps: [{ set: 1 }]' })
  const turn = { id: 'a', origin: '', request: '', at: '', calls: [], modelCalls: 3, tokens: 900 }
  journalOf(bench.crystra).lessons.save(bench.root, { name: 'main', behaviour: '' }, [turn])
  for (const origin of ['message', 'message', 'command'] as const)
    await bench.crystra.perform({ ...bench.job(), origin }, bench.host)
  expect((await crystra(bench, 'list')).text).toMatch(/main +not adopted +2 +0 +6 +1800\n\nEach hit saves /)
})

test('warns of an adopted workflow with the same phrase', async () => {
  const claiming = (phrase: string, slot: string): string =>
    `match: ['${phrase} {${slot}}']\ninputs: { ${slot}: { type: string } }\nsteps: [{ set: 1 }]`
  const bench = new Bench({ a: claiming('greet', 'who'), b: claiming('thank', 'who'), c: claiming('Greet', 'name') })
  for (const name of ['a', 'a', 'b'])
    expect((await crystra(bench, `adopt ${name} --yes`)).text).not.toContain('Warning')
  expect((await crystra(bench, 'adopt c --yes')).text).toContain('crystra adopt a --revoke')
  expect(await crystra(bench, 'replay a')).toMatchObject({
    code: 2,
    text: expect.stringContaining('nothing to replay'),
  })
})

test.each(['.crystra', '.crystra/workflows'])('says that %s is a file, and keeps no lesson', async (path) => {
  const bench = new Bench()
  bench.write(path, '')
  bench.write('f', ['ada', 'grace', 'linus'].map(trace).join('\n'))
  for (const line of ['crystallize --from f', 'new x'])
    expect(await crystra(bench, line)).toEqual({ code: 2, text: expect.stringContaining(`${path} is a file`) })
  expect(journalOf(bench.crystra).store.all('SELECT name FROM lessons')).toEqual([])
})

test('asks for a name when --from is empty', async () => {
  expect(await crystra(new Bench(), 'crystallize --from ')).toEqual({
    code: 2,
    text: expect.stringContaining('--from needs the name'),
  })
})

test.each([
  ['send_invite', 'envoy\u00e9', ' envoye\u0301', 'Reproduces 3 of 3'],
  ['send_invite', 'send_invite', 'Send_Invite', 'f:1 and f:2: two tool names differ'],
  ['member', 'invit\u00e9', 'invite\u0301', 'f:1 and f:2: a word has its accent'],
])('reads or names another spelling of %s (%#)', async (word, usual, odd, expected) => {
  const bench = new Bench()
  const lines = ['ada', 'grace', 'linus'].map((who, index) => trace(who).replace(word, index === 0 ? odd : usual))
  bench.write('f', lines.join('\n'))
  expect((await crystra(bench, 'crystallize --from f')).text).toContain(expected)
})
