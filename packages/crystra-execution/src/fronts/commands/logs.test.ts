import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Outcome } from '@crystra/workflow/engine/protocol'
import { type Behaviour, done, failed, hang, inTurn } from '@crystra/workflow/engine/testing'
import { expect, test, vi } from 'vitest'
import { listRuns } from '../../runs/history.ts'
import { Bench } from '../../runs/testing.ts'
import type { Front } from './front.ts'
import { dispatch } from './index.ts'

/** Prints each line, on stderr where it begins with "!", and then ends so. */
const printing =
  (lines: string[], end: Outcome | Behaviour): Behaviour =>
  (call, context, count) => {
    for (const line of lines) context.onOutput?.(line.startsWith('!') ? 'stderr' : 'stdout', Buffer.from(line))
    return inTurn(end)(call, context, count)
  }
const result = (stdout: string, stderr = ''): Outcome => done({ stdout, stderr, exitCode: 0 })

function command(bench: Bench, line: string): { out(): string; done: Promise<string> } {
  let out = ''
  const write = (text: string): void => void (out += text)
  const front: Partial<Front> = {
    program: 'crystra',
    crystra: bench.anotherProcess(),
    catalog: bench.catalog,
    screen: { write },
    print: (text) => write(`${text}\n`),
    tell: (text) => text.includes('has no step') && write(text),
  }
  return { out: () => out, done: dispatch(line.split(' '), front as Front).then(() => out) }
}
const say = (bench: Bench, line: string): Promise<string> => command(bench, line).done

function keptText({ crystra }: Bench, run: string): string {
  const folder = join(crystra.folder, 'output', run)
  return existsSync(folder)
    ? readdirSync(folder)
        .map((file) => readFileSync(join(folder, file), 'utf8'))
        .join('')
    : ''
}

test('every try of a failed step keeps its output, until the run is pruned', async () => {
  const error = failed('The command exited with code 1.\nlast')
  const bench = new Bench(
    { main: 'steps: [{ id: test, run: x, retry: 1 }]' },
    { test: inTurn(printing(['FAIL first\n', 'last'], error), printing(['!again\n'], error)) },
  )
  const { id } = await bench.start()

  const tries = '── try 1 of 2 ──\nFAIL first\nlast\nThe command exited with code 1.\n── try 2 of 2 ──\n!again\n'
  expect(await say(bench, `logs ${id} --step test`)).toContain(tries)
  expect(await say(bench, `status ${id} --step test`)).toContain(tries)
  expect(await say(bench, `status ${id}`)).toContain(`All the output: crystra logs ${id}`)
  expect(JSON.parse(await say(bench, `logs ${id} --json`)).steps[0].attempts[1]).toMatchObject({
    error: 'The command exited with code 1.',
    output: [{ stream: 'stderr', text: '!again\n' }],
  })
  expect(await say(bench, `logs ${id} --step tset`)).toContain('Did you mean "test"?')
  await say(bench, 'prune --older-than 0s')
  expect(keptText(bench, id)).toBe('')
})

test('so does a step that timed out, was interrupted or missed its "expect"', async () => {
  const interruption = new AbortController()
  const bench = new Bench(
    {
      main: `steps:
  - { id: slow, run: x, timeout: 10ms, optional: true }
  - { id: wrong, run: x, expect: 'false', optional: true }
  - { id: cut, run: x }`,
    },
    {
      slow: printing(['half a line'], hang),
      wrong: printing(['odd\n'], result('odd')),
      cut: printing(['working\n'], (...args) => (interruption.abort(), hang(...args))),
    },
  )
  bench.host.signal = interruption.signal
  const { id, steps } = await bench.start()

  expect(await say(bench, `logs ${id}`)).toMatch(/half a line\n +Timed out[^]*odd\n[^]*working\n/)
  expect(steps.map(({ hasOutput }) => hasOutput)).toEqual([true, true, true])
})

test("a successful step's output is stored once, and shown in the order in which it came", async () => {
  const lines = ['one\n', '!two\n', 'three\n']
  const slowly: Behaviour = () => sleep(150, result('one\nthree', '!two'))
  const bench = new Bench({ main: 'steps: [{ id: a, run: x }]' }, { a: printing(lines, slowly) })
  const { id } = await bench.start()

  expect(await say(bench, `logs ${id} --step a`)).toBe(lines.join(''))
  expect(keptText(bench, id)).not.toContain('three')
})

test('what is hidden from people stays hidden in logs, and reaches the next step as it is', async () => {
  vi.stubEnv('TOKEN', 'declared_secret')
  const bench = new Bench(
    {
      main: `secrets: [TOKEN]
steps:
  - { id: a, run: x }
  - { id: copy, set: { text: "\${{ steps.a.stdout }}" } }
  - { id: b, run: x, stdin: "\${{ steps.copy.text }}" }`,
    },
    {
      a: printing(['declared_', 'secret fou', 'nd-secret\n'], result('declared_secret found-secret')),
      b: printing(['found-secret\n'], failed('The command exited with code 1.\nfound-secret')),
    },
  )
  bench.host.redact = (text) => text.replaceAll('found-secret', '[redacted]')
  const { id } = await bench.start()

  const lines = [`logs ${id}`, `logs ${id} --json`, `status ${id}`, `status ${id} --step a`, `status ${id} --step copy`]
  for (const line of lines) expect(await say(bench, line)).toMatch(/^(?![^]*secret)[^]*\[redacted\]/)
  expect(JSON.stringify(bench.progress.filter(({ type }) => type === 'output')) + keptText(bench, id)).not.toContain(
    'secret',
  )
  expect(bench.calls[1]?.request).toMatchObject({ stdin: 'declared_secret found-secret' })
  vi.unstubAllEnvs()
})

test('set and workflow steps show their values, and a skipped step its condition', async () => {
  const bench = new Bench({
    main: `steps:
  - { id: n, set: 0 }
  - { id: each, foreach: [a], set: [ "\${{ item }}" ] }
  - { id: sub, workflow: other }
  - { id: never, if: steps.n > 1, run: x }`,
    other: 'steps: [{ id: nothing, set: null }]\noutputs: { answer: 42 }',
  })
  const { id } = await bench.start()

  expect((await say(bench, `logs ${id}`)).split('\n').map((line) => line.trim())).toEqual(
    '✓ n|0|✓ each[0]|["a"]|✓ each|✓ sub.nothing|null|✓ sub|answer: 42|- never  skipped|Its condition was false: steps.n > 1|'.split(
      '|',
    ),
  )
  expect(JSON.parse(await say(bench, `status ${id} --step sub --json`))).toEqual({ answer: 42 })
  expect(await say(bench, `status ${id} --step each`)).toContain('["a"]')
  expect(await say(bench, `status ${id} --step never`)).toContain('steps.n > 1')
})

test('--follow shows each line once, as it comes, and ends with the run', async () => {
  const go = Promise.withResolvers<void>()
  const waiting: Behaviour = async (...args) =>
    go.promise.then(() => printing(['late\n'], result('early\nlate'))(...args))
  const bench = new Bench(
    { main: 'steps: [{ id: a, run: x }, { id: b, run: x }, { id: c, set: 7 }]' },
    { a: printing(['early\n'], waiting), b: printing(['quick\n'], result('quick')) },
  )
  const run = bench.start()
  await vi.waitUntil(() => bench.calls.length > 0)
  const id = listRuns(bench.crystra, undefined)[0]?.id
  const [all, one] = [command(bench, `logs ${id} --follow`), command(bench, `logs ${id} --follow --step b`)]
  await vi.waitUntil(() => all.out().includes('early'), 10_000)
  go.resolve()
  await run

  expect((await all.done).match(/\w │ .*/g)).toEqual(['a │ early', 'a │ late', 'b │ quick', 'c │ 7'])
  expect(await one.done).toBe('quick\n')
})

test('a run goes on when its output cannot be kept, and says so', async () => {
  const bench = new Bench({ main: 'steps: [{ id: a, run: x, optional: true }]' }, { a: printing(['text\n'], failed()) })
  mkdirSync(bench.crystra.folder, { recursive: true })
  writeFileSync(join(bench.crystra.folder, 'output'), '')

  expect((await bench.start()).status).toBe('succeeded')
  expect(bench.progress).toContainEqual({ type: 'message', text: expect.stringContaining('output cannot be kept') })
})

test('a run of the released version shows what it has', async () => {
  const bench = new Bench()
  mkdirSync(bench.crystra.folder, { recursive: true })
  const sample = join(import.meta.dirname, '../../../../../fixtures/stores/2/runs/execution.db')
  cpSync(sample, join(bench.crystra.folder, 'execution.db'))
  const run = listRuns(bench.crystra, undefined).find(({ workflow }) => workflow === 'failed')

  expect(await say(bench, `logs ${run?.id} --step look`)).toContain('stale')
  expect(await say(bench, `logs ${run?.id}`)).toMatch(/extra.*\n +\S/)
})
