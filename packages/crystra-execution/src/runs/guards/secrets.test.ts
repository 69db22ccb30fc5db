import * as fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { done, failed, inTurn, steps } from '@crystra/workflow/engine/testing'
import { Secrets } from './secrets.ts'
import { Bench } from '../testing.ts'

afterEach(() => void vi.unstubAllEnvs())

const GATE = '{ id: g, gate: { prompt: Go } }'

const LEAKY = `secrets: [TOKEN]
inputs: { given: { type: string } }
${steps(
  '{ id: a, tool: t }',
  '{ id: json, tool: t, with: { v: "${{ toJson(steps.a) }}" } }',
  '{ id: shell, run: "echo ${{ steps.a }}" }',
  '{ id: broken, tool: t, optional: true }',
  '{ id: ask, tool: t, with: { v: "${{ steps.a }}" } }',
  '{ id: g, gate: { prompt: "Go ${{ steps.a }}", evidence: "${{ steps.json }}" } }',
  '{ id: z, tool: t, with: { v: ["${{ inputs.given }}", "${{ steps.a }}", "${{ steps.json }}", "${{ steps.g.comment }}"] } }',
)}outputs: { z: "\${{ steps.z }}", lines: "\${{ lines(steps.a) }}" }
reply: Got \${{ steps.a }}`

// No piece "qqqN" may be found, however the text around it is escaped.
test.each([
  'qqq1-plain-qqq2',
  'qqq1"qqq2\\qqq3',
  "qqq1'qqq2",
  'qqq1.*(qqq2[$&',
  'first-qqq1-line\nsecond-qqq2-line',
  'qqq1密码\tqqq2',
])('the secret %j reaches the steps, but neither the store nor a report', async (secret) => {
  vi.stubEnv('TOKEN', secret)
  const bench = new Bench({ main: LEAKY })
  Object.assign(bench.behaviours, {
    a: done(secret),
    shell: done({ [secret]: encodeURIComponent(secret) }),
    broken: failed(`Bad: ${JSON.stringify(secret)}`),
    ask: inTurn({ kind: 'unapproved', reason: `Use ${secret}?` }, done(1)),
  })
  const first = await bench.start('main', { given: secret })
  const second = await bench.decide(first.id)
  const last = await bench.decide(first.id, { approved: true, comment: secret })
  expect(bench.calls.at(-1)?.request).toMatchObject({ args: { v: [secret, secret, JSON.stringify(secret), secret] } })
  expect(last).toMatchObject({ reply: 'Got ***', outputs: { z: ['***', '***', '"***"', '***'] } })
  const everything = JSON.stringify([first, second, last, bench.progress]) + bench.storedText()
  const pieces = [...secret.matchAll(/qqq\d/g)].map(([piece]) => piece)
  // The run id and the folder name are random, and could hold a piece by chance.
  const readable = everything.replaceAll(first.id, '').replaceAll(bench.root, '')
  expect(pieces.filter((piece) => readable.includes(piece))).toEqual([])
})

test("a step's error reads the same before and after a resume", async () => {
  vi.stubEnv('TOKEN', 'postgres://me:pw@localhost')
  const read = (id: string) => `{ id: ${id}, tool: t, with: { v: "\${{ errors.a }}" } }`
  const main = `secrets: [TOKEN]\n${steps('{ id: a, tool: t, optional: true }', read('before'), GATE, read('after'))}`
  const bench = new Bench({ main }, { a: failed('No route to localhost') })
  await bench.decide((await bench.start()).id)
  const request = { args: { v: 'No route to ***' } }
  expect(bench.calls.slice(1)).toMatchObject([{ request }, { request }])
})

test('a missing secret refuses a start and a resume, but not a cancel', async () => {
  const bench = new Bench({ main: `secrets: [TOKEN]\n${steps(GATE)}` })
  vi.stubEnv('TOKEN', 'something')
  const { id } = await bench.start()
  vi.stubEnv('TOKEN', ' ')
  await expect(bench.start()).rejects.toThrow('Set TOKEN')
  await expect(bench.resume(id)).rejects.toThrow('Set TOKEN')
  expect(await bench.cancel(id)).toMatchObject({ status: 'cancelled' })
})

test('unsealing gives back any text, even one that looks sealed', async () => {
  const secrets = new Secrets(new Map(Object.entries({ A: 'ab"c', B: 'ab"c-longer\n', C: '0' })))
  const piece = fc.constantFrom('ab"c', 'ab\\"c', '-longer', '\uE001', 'A:0', 'A', '0', '\n', '$&')
  const property = fc.property(fc.array(piece), (pieces) => {
    const value = { [pieces.join('')]: pieces.join('') }
    expect(secrets.unseal(secrets.seal(value))).toEqual(value)
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test.each(['', 'a:', 'abc:'])('a secret is hidden in the Base64 of "%s" and itself, and comes back whole', (user) => {
  const secrets = new Secrets(new Map([['TOKEN', 'correct-horse-battery']]))
  const header = `Basic ${btoa(`${user}correct-horse-battery`)}`
  expect(secrets.mask(header)).toMatch(/^Basic \w{0,6}\*\*\*[\w=]{0,3}$/)
  expect(secrets.unseal(secrets.seal(header))).toBe(header)
})
