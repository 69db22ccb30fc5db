import { rmSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import type { Outcome } from '@crystra/workflow/engine/protocol'
import { done, failed, hang, inTurn, steps } from '@crystra/workflow/engine/testing'
import { AlreadyAnsweredError, answerQuestion, chooseQuestion } from './driver/decisions.ts'
import { Bench } from './testing.ts'
import { journalOf } from '../store/open.ts'

const GATE = '{ id: g, gate: { prompt: Go } }'
const ONE = steps('{ id: a, tool: t }')
const until = (check: () => void) => vi.waitFor(check, { timeout: 4000, interval: 5 })
const newest = (bench: Bench): string => journalOf(bench.crystra).runs.list(undefined)[0]?.id ?? ''

test('a report tells of every step', async () => {
  const main = steps(
    '{ id: a, agent: { prompt: Hi } }',
    '{ id: s, tool: t, if: false }',
    '{ id: b, tool: t, retry: 1 }',
    '{ id: c, tool: t }',
  )
  const bench = new Bench({ main }, { b: failed() })
  bench.behaviours.a = async (_, context) => {
    await context.admitModelCall()
    context.recordTokens(7, 3)
    return done(1)
  }
  expect(await bench.start()).toMatchObject({
    status: 'failed',
    error: 'Step "b" failed: boom',
    resumable: true,
    modelCalls: 1,
    tokens: { input: 7, output: 3 },
    profile: 'web',
    steps: [
      { id: 'a', status: 'succeeded' },
      { id: 's', status: 'skipped' },
      { id: 'b', status: 'failed', attempts: 2 },
      { id: 'c', status: 'pending' },
    ],
  })
})

test.each([
  ['message', failed(), 'handed-back'],
  ['message', failed('denied', { refused: true }), 'failed'],
  ['command', failed(), 'failed'],
] as const)('with a fallback, a run from a %s that meets %j is %s', async (origin, a, status) => {
  const bench = new Bench({ main: `fallback: agent\n${ONE}` }, { a })
  const report = await bench.crystra.perform({ ...bench.job(), origin }, { ...bench.host, canHandBack: true })
  expect(report.status).toBe(status)
})

describe('a run in flight', () => {
  test('keeps its files, whatever becomes of them', async () => {
    const child = `resources: [note.txt]\n${steps('{ id: a, run: make }')}outputs: { note: '\${{ resources["note.txt"] }}' }`
    const bench = new Bench({ main: steps(GATE, '{ id: c, workflow: child }') + 'reply: ${{ steps.c.note }}', child })
    bench.write('note.txt', 'old')
    const { id } = await bench.start()
    bench.write('note.txt', 'new')
    rmSync(`${bench.root}/.crystra`, { recursive: true })
    expect(await bench.decide(id)).toMatchObject({ status: 'succeeded', reply: 'old' })
  })

  test.each([
    '{ run: bash go.sh }',
    '{ tool: bash, with: { command: bash go.sh } }',
    `{ run: bash go.sh, stdin: '\${{ resources["go.sh"] }}' }`,
  ])('does not start %s on a script that has changed', async (step) => {
    const bench = new Bench({ main: `resources: [go.sh]\n${steps(GATE, step)}` })
    bench.write('go.sh', 'old')
    const { id } = await bench.start()
    bench.write('go.sh', 'new')
    expect((await bench.decide(id)).error).toContain('go.sh has changed')
    expect(bench.ran).toEqual([])
    bench.write('go.sh', 'old')
    expect(await bench.resume(id)).toMatchObject({ status: 'succeeded' })
  })
})

describe('people', () => {
  test('the first answer wins', async () => {
    const bench = new Bench({ main: steps(GATE) })
    const run = bench.crystra.run((await bench.start()).id)
    const [mine, theirs] = [journalOf(bench.crystra), journalOf(bench.anotherProcess())]
    const question = chooseQuestion(mine, run, undefined)
    answerQuestion(theirs, run, question, { approved: true, comment: 'first' })
    expect(() => answerQuestion(mine, run, question, { approved: false })).toThrow(AlreadyAnsweredError)
    expect(await bench.follow(run.id)).toMatchObject({ status: 'succeeded', steps: [{ answer: { comment: 'first' } }] })
    expect(() => bench.decide(run.id)).toThrow('"g" was already approved')
  })

  test('a gate that asks again takes a new answer, with its inputs checked', async () => {
    const gate = '{ id: g, gate: { prompt: Go, inputs: { n: { type: integer } } } }'
    const bench = new Bench({ main: steps(gate) + 'outputs: { n: "${{ steps.g.inputs.n }}" }' })
    const { id } = await bench.start()
    expect(await bench.decide(id, { approved: false })).toMatchObject({ status: 'failed' })
    expect(await bench.resume(id)).toMatchObject({ status: 'waiting', waitingFor: [{ step: 'g' }] })
    expect(() => bench.decide(id)).toThrow('"n" is required')
    expect(await bench.decide(id, { approved: true, inputs: { n: '2' } })).toMatchObject({ outputs: { n: 2 } })
  })

  test('a cancel reaches a run that is working', async () => {
    const bench = new Bench({ main: `${ONE}finally: [{ id: tidy, tool: t }]` }, { a: hang })
    const running = bench.start()
    await until(() => expect(bench.ran).toEqual(['a']))
    const { id, status } = await bench.cancel(newest(bench))
    expect([status, (await running).status, bench.ran]).toEqual(['cancelled', 'cancelled', ['a', 'tidy']])
    await expect(bench.resume(id)).rejects.toThrow('cannot be resumed')
    expect(() => bench.cancel(id)).toThrow('already ended')
  })

  test('of two processes that resume a run, one proceeds', async () => {
    const bench = new Bench({ main: ONE }, { a: inTurn(failed(), done(1)) })
    const { id } = await bench.start()
    const outcomes = await Promise.allSettled([bench.resume(id), bench.resume(id, {}, bench.anotherProcess())])
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected'])
    expect(bench.ran).toEqual(['a', 'a'])
  })

  test('a resume that cannot work leaves the run as it was', async () => {
    const bench = new Bench({ main: ONE }, { a: failed() })
    const { id } = await bench.start()
    await expect(bench.resume(id, { skip: ['b'] })).rejects.toThrow('"b" is not failed or in doubt')
    await expect(bench.resume(id, { skip: ['a'], retry: ['a'] })).rejects.toThrow('not both')
    bench.host.check = () => expect.unreachable('no such provider')
    await expect(bench.resume(id)).rejects.toThrow('no such provider')
    expect([bench.crystra.run(id).status, bench.ran]).toEqual(['failed', ['a']])
  })
})

describe('locks', () => {
  const workflows = {
    main: `lock: deploy\n${ONE}`,
    slow: `lock: deploy\n${steps('{ id: slow, tool: t }')}`,
    gated: `lock: deploy\n${steps(GATE)}`,
    caller: steps('{ id: c, workflow: main }'),
  }

  async function holdLock(bench: Bench): Promise<() => Promise<unknown>> {
    const end = Promise.withResolvers<Outcome>()
    bench.behaviours.slow = () => end.promise
    const holder = bench.start('slow')
    await until(() => expect(bench.ran).toContain('slow'))
    return () => (end.resolve(done(1)), holder)
  }

  const queued = (bench: Bench, runs: number) =>
    until(() => expect(bench.progress.filter(({ type }) => type === 'message')).toHaveLength(runs))

  test('runs queue in order, for the locks of the workflows that they call too', async () => {
    const bench = new Bench(workflows)
    const release = await holdLock(bench)
    const behind = [bench.start('caller'), bench.start()]
    await queued(bench, 2)
    expect(bench.ran).toEqual(['slow'])
    await Promise.all([release(), ...behind])
    expect(bench.ran).toEqual(['slow', 'c.a', 'a'])
  })

  test('a run behind one that waits for a person names it, and keeps its choices', async () => {
    const bench = new Bench(workflows, { a: failed() })
    const { id } = await bench.start()
    const holder = await bench.start('gated')
    const waitingFor = [{ kind: 'lock', lock: 'deploy', run: holder.id }]
    expect(await bench.resume(id, { skip: ['a'] })).toMatchObject({ status: 'waiting', waitingFor })
    await bench.decide(holder.id)
    expect(await bench.resume(id, { skip: ['a'] })).toMatchObject({ status: 'succeeded' })
  })

  test.each(['new', 'resumed'])('a %s run in the queue is cancelled without waiting for the lock', async (kind) => {
    const bench = new Bench(workflows, { a: failed() })
    const earlier = await bench.start()
    const release = await holdLock(bench)
    const waiting = kind === 'new' ? bench.start() : bench.resume(earlier.id)
    await queued(bench, 1)
    await bench.cancel(kind === 'new' ? newest(bench) : earlier.id)
    expect((await waiting).status).toBe('cancelled')
    await release()
    expect(bench.ran).toEqual(['a', 'slow'])
  })

  test("a dead owner's lock frees itself, and another workspace's is no obstacle", async () => {
    const bench = new Bench(workflows)
    const { runs, locks, owners } = journalOf(bench.anotherProcess())
    const { start } = bench.crystra.run((await bench.start()).id)
    locks.join(await runs.create('run_1', bench.root, bench.manifest(), start, owners.acquire()), ['deploy'])
    const elsewhere = await bench.crystra.perform({ ...bench.job(), workspace: bench.home }, bench.host)
    expect(elsewhere.status).toBe('succeeded')
    const waiting = bench.start()
    await queued(bench, 1)
    owners.release()
    expect((await waiting).status).toBe('succeeded')
  })
})
