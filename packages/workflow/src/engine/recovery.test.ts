import { messageOf } from '@crystra/host-kit/errors'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { memoryLog } from './memory-log.ts'
import type { RunStop } from './runner.ts'
import { after, answer, type Behaviour, done, failed, hang, inTurn, resume, specOf, steps, TestRun } from './testing.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

async function settle(going: Promise<RunStop>): Promise<RunStop> {
  await vi.advanceTimersByTimeAsync(60_000)
  return going
}

const THREE = steps('{ id: a, tool: t }', '{ id: b, tool: t }', '{ id: c, tool: t }')
const CLEAN_UP = 'finally: [{ id: tidy, tool: t, with: { v: "${{ run.status }}" } }]'
const CANCEL = { type: 'cancel' } as const

describe('resume', () => {
  test.each([
    [{}, ['a', 'b', 'b', 'c']],
    [{ skip: ['b'] }, ['a', 'b', 'c']],
  ])('a failed run goes on from its failed step with %j', async (choices, ran) => {
    const run = new TestRun(THREE, { b: inTurn(failed(), done(1)) })
    expect(await run.go()).toMatchObject({ status: 'failed', resumable: true })
    expect(await run.go([resume(choices)])).toMatchObject({ status: 'succeeded' })
    expect(run.ran).toEqual(ran)
  })

  test.each([
    ['write', { retry: ['a'] }, 2],
    ['write', { skip: ['a'] }, 1],
    ['read', {}, 2],
    ['idempotent', {}, 2],
    ['read', { skip: ['a'] }, 1],
  ])('an unfinished %s with %j runs %i times', async (effect, choices, times) => {
    const run = new TestRun(steps(`{ id: a, tool: t, effect: ${effect}, expect: result == 1 }`))
    run.behaviours.a = inTurn(run.interrupt, done(1))
    expect(await run.go()).toEqual({ status: 'interrupted' })
    if (effect === 'write') expect(await run.go([resume()])).toMatchObject({ status: 'in-doubt' })
    expect(await run.go([resume(choices)])).toMatchObject({ status: 'succeeded' })
    expect(run.ran).toHaveLength(times)
  })

  test('an answer to a doubt that a resume has settled is not taken for the result', async () => {
    const run = new TestRun(steps('{ id: a, tool: t }') + 'outputs: { a: "${{ steps.a }}" }')
    run.behaviours.a = inTurn(run.interrupt, done('real'))
    await run.go()
    await run.go()
    run.inbox.push(answer('a', true))
    expect(await run.go([resume({ retry: ['a'] })])).toMatchObject({ outputs: { a: 'real' } })
  })

  test('a run is not resumable when any of its failures is not', async () => {
    const text = steps('{ id: a, tool: t }', '{ id: b, needs: [], steps: [{ id: x, tool: t }], expect: false }')
    expect(await new TestRun(text, { a: failed() }).go()).toMatchObject({
      error: 'Step "a" failed: boom',
      resumable: false,
    })
  })

  describe('a write of unknown outcome beside a plain failure', () => {
    const pair = '[{ id: a, tool: t }, { id: w, tool: t, needs: [] }]'
    const world = () => ({
      'g.a': inTurn(failed(), done(1)),
      'g.w': inTurn(after(5, failed('cut', { uncertain: true })), done(1)),
    })

    test("is not repeated by its group's retry until a person says so", async () => {
      const run = new TestRun(steps(`{ id: g, retry: 1, steps: ${pair} }`), world())
      expect(await settle(run.go())).toMatchObject({ status: 'failed' })
      expect(await run.go([resume()])).toMatchObject({ status: 'in-doubt' })
      expect(run.ran).toEqual(['g.a', 'g.w'])
      expect(await run.go([resume({ retry: ['g.w'] })])).toMatchObject({ status: 'succeeded' })
      expect(run.ran).toEqual(['g.a', 'g.w', 'g.a', 'g.w'])
    })

    test("is not repeated by its caller's retry", async () => {
      const spec = specOf(steps('{ id: g, retry: 1, workflow: child }'), { child: `steps: ${pair}\n${CLEAN_UP}` })
      const run = new TestRun(spec, world())
      expect(await settle(run.go())).toMatchObject({ status: 'failed' })
      expect(run.ran).toEqual(['g.a', 'g.w', 'g.tidy'])
    })
  })
})

describe('time', () => {
  test('a write past its timeout is not retried, and is in doubt on resume', async () => {
    const run = new TestRun(steps('{ id: a, tool: t, timeout: 1s, retry: 2 }'), { a: hang })
    expect(await settle(run.go())).toMatchObject({ error: 'Step "a" failed: Timed out after 1s.' })
    expect(await run.go([resume()])).toMatchObject({ status: 'in-doubt' })
    expect(run.ran).toEqual(['a'])
  })

  test.each([
    [{}, ['g.x', 'g.x', 'g.y', 'z']],
    [{ skip: ['g'] }, ['g.x', 'z']],
  ])('a group past its timeout resumes with %j', async (choices, ran) => {
    const group = '{ id: g, timeout: 1s, steps: [{ id: x, tool: read }, { id: y, tool: t }] }'
    const run = new TestRun(steps(group, '{ id: z, tool: t }'), { 'g.x': inTurn(hang, done(1)) })
    expect(await settle(run.go())).toMatchObject({ error: 'Step "g" failed: Timed out after 1s.' })
    expect(await run.go([resume(choices)])).toMatchObject({ status: 'succeeded' })
    expect(run.ran).toEqual(ran)
  })

  test.each([
    [{}, { x: 1 }],
    [{ skip: ['g'] }, null],
  ])('a group that ends after its timeout has failed, and resumes with %j', async (choices, g) => {
    const text = steps('{ id: g, timeout: 1s, steps: [{ id: x, tool: t }] }') + 'outputs: { g: "${{ steps.g }}" }'
    const run = new TestRun(text, { 'g.x': after(2000, done(1)) })
    expect(await settle(run.go())).toMatchObject({ status: 'failed', resumable: true })
    const notes = run.batches.flatMap(({ entries }) => entries.filter((entry) => entry.type === 'note'))
    expect(notes.filter(({ step }) => step === 'g')).toMatchObject([{ status: 'failed' }])
    expect(await run.go([resume(choices)])).toMatchObject({ outputs: { g } })
    expect(run.ran).toEqual(['g.x'])
  })

  test.each([
    [3000, { status: 'succeeded' }],
    [5000, { error: 'The time budget of 10s is spent.', resumable: false }],
  ])('the time budget counts work across processes, and no waiting: %i ms more', async (ms, rest) => {
    const text =
      'budget: { time: 10s }\n' + steps('{ id: a, tool: t }', '{ id: g, gate: { prompt: Go } }', '{ id: b, tool: t }')
    const run = new TestRun(text, { a: after(6000, done(1)), b: after(ms, done(1)) })
    expect(await settle(run.go())).toMatchObject({ status: 'waiting' })
    expect(await settle(run.post(answer('g', true)))).toMatchObject(rest)
  })

  test.each([
    [500, '', 'succeeded'],
    [1500, '', 'failed'],
    [1500, ', retry: 1', 'waiting'],
  ])('a gate of 1s answered after %i ms%s is %s, whenever a process gets to it', async (ms, keys, status) => {
    const run = new TestRun(steps(`{ id: g, gate: { prompt: Go }, timeout: 1s${keys} }`))
    await run.go()
    vi.advanceTimersByTime(ms)
    const given = answer('g', true)
    vi.advanceTimersByTime(5000)
    expect(await run.post(given)).toMatchObject({ status })
  })

  test('a gate times out while other steps work', async () => {
    const text = steps('{ id: g, gate: { prompt: Go }, timeout: 1s }', '{ id: a, tool: t, needs: [] }')
    const rest = await settle(new TestRun(text, { a: after(5000, done(1)) }).go())
    expect(rest).toMatchObject({ error: 'Step "g" failed: Nobody answered in time.' })
  })
})

test.each([
  ['modelCalls: 2', 'The budget of 2 model calls is spent.'],
  ['tokens: 20', 'The budget of 20 tokens is spent.'],
])('a budget of %s holds across processes, even for an optional step', async (budget, message) => {
  const ask: Behaviour = async (_, context) => {
    try {
      await context.admitModelCall()
    } catch (error) {
      return failed(messageOf(error), { fatal: true })
    }
    context.recordTokens(7, 3)
    return done(1)
  }
  const text = steps(
    '{ id: a, agent: { prompt: Hi } }',
    '{ id: g, gate: { prompt: Go } }',
    '{ id: b, agent: { prompt: Hi }, foreach: [1, 2], optional: true }',
  )
  const run = new TestRun(`budget: { ${budget} }\n${text}`, { '*': ask })
  await run.go()
  expect(await run.post(answer('g', true))).toMatchObject({ error: `Step "b[1]" failed: ${message}`, resumable: false })
})

describe('finally and cancel', () => {
  const statusSeen = (run: TestRun) => run.calls.filter(({ step }) => step === 'tidy').map(({ request }) => request)

  test.each([
    ['succeeded', done(1)],
    ['failed', failed()],
    ['cancelled', hang],
  ])('a clean-up runs once when the run has %s', async (status, b) => {
    const run = new TestRun(THREE + CLEAN_UP, { b })
    setTimeout(() => run.inbox.push(CANCEL), 1000)
    const rest = await settle(run.go())
    expect(rest).toMatchObject(status === 'failed' ? { status, resumable: false } : { status })
    expect(await run.go([resume()])).toEqual(rest)
    expect(statusSeen(run)).toMatchObject([{ args: { v: status } }])
  })

  test('a clean-up waits while the run is in doubt, until it is cancelled', async () => {
    const run = new TestRun(THREE + CLEAN_UP)
    run.behaviours.a = run.interrupt
    await run.go()
    expect(await run.go()).toMatchObject({ status: 'in-doubt' })
    expect(run.ran).toEqual(['a'])
    expect(await run.post(CANCEL)).toEqual({ status: 'cancelled' })
    expect(run.ran).toEqual(['a', 'tidy'])
  })

  test.each([
    [done(1), 'Step "tidy" failed: stuck'],
    [failed(), 'Step "b" failed: boom\nThen step "tidy" failed: stuck'],
  ])('a clean-up that fails is reported', async (b, error) => {
    expect(await new TestRun(THREE + CLEAN_UP, { b, tidy: failed('stuck') }).go()).toMatchObject({
      error,
      resumable: false,
    })
  })

  test('a failure elsewhere does not cut a clean-up short', async () => {
    const child = 'steps: [{ set: 1 }]\nfinally: [{ id: tidy, tool: t, retry: { attempts: 2, delay: 1s } }]'
    const spec = specOf(steps('{ id: c, workflow: child }', '{ id: a, tool: t, needs: [] }') + CLEAN_UP, { child })
    const run = new TestRun(spec, { 'c.tidy': inTurn(failed(), done(1)), a: after(10, failed()) })
    expect(await settle(run.go())).toMatchObject({ status: 'failed' })
    expect(run.ran.filter((step) => step !== 'a')).toEqual(['c.tidy', 'c.tidy', 'tidy'])
  })

  test("a caller's timeout does not cut a clean-up short", async () => {
    const spec = specOf(steps('{ id: c, workflow: child, timeout: 1s }'), { child: `steps: [{ set: 1 }]\n${CLEAN_UP}` })
    let wasStopped: boolean | undefined
    const run = new TestRun(spec)
    run.behaviours['c.tidy'] = async (call, context) => {
      await after(2000, done(1))(call, context, 0)
      wasStopped = context.signal.aborted
      return done(1)
    }
    expect(await settle(run.go())).toMatchObject({ status: 'failed' })
    expect(wasStopped).toBe(false)
  })

  test('a cancel stops a clean-up that is under way', async () => {
    const run = new TestRun(THREE + CLEAN_UP, { tidy: hang })
    setTimeout(() => run.inbox.push(CANCEL), 1000)
    expect(await settle(run.go())).toEqual({ status: 'cancelled' })
  })

  test('a step that an interruption held back never starts after a cancel', async () => {
    const controller = new AbortController()
    const run = new TestRun(THREE.replace('id: c,', 'id: c, needs: [],'), {
      a: after(10, done(1)),
      c: after(5000, done(1)),
    })
    setTimeout(() => controller.abort(), 5)
    setTimeout(() => run.inbox.push(CANCEL), 1000)
    await settle(run.go([], { signal: controller.signal }))
    expect(await run.go()).toEqual({ status: 'cancelled' })
    expect(run.ran).toEqual(['a', 'c'])
  })

  test('a cancel that was posted wins over a resume', async () => {
    const run = new TestRun(THREE, { a: failed() })
    await run.go()
    run.inbox.push(CANCEL)
    expect(await run.go([resume()])).toEqual({ status: 'cancelled' })
    expect(run.ran).toEqual(['a'])
  })
})

describe('the log', () => {
  test("a write's start is committed before it begins, with the end of the step before", async () => {
    const run = new TestRun(THREE)
    const seen: string[][] = []
    run.behaviours['*'] = () => {
      seen.push(run.batches.at(-1)?.entries.map((entry) => `${entry.type} ${'step' in entry && entry.step}`) ?? [])
      return done(1)
    }
    const log = memoryLog()
    log.append = (batch) => new Promise((resolve) => setTimeout(() => resolve(void run.batches.push(batch)), 10))
    await settle(run.go([], { log }))
    expect(seen).toEqual([['start a'], ['result a', 'note a', 'start b'], ['result b', 'note b', 'start c']])
  })

  test.each(['rejects', 'throws'])('no write starts once it %s', async (how) => {
    const run = new TestRun(THREE)
    const log = memoryLog()
    log.append = () => {
      if (run.ran.length === 0) return Promise.resolve()
      if (how === 'throws') throw new Error('full')
      return Promise.reject(new Error('full'))
    }
    await expect(run.go([], { log })).rejects.toThrow('full')
    expect(run.ran).toEqual(['a'])
  })

  test('nothing is written after the run is left', async () => {
    const run = new TestRun(THREE, { a: (_, context) => (setTimeout(() => context.recordTokens(1, 1), 1000), done(1)) })
    await run.go()
    const { length } = run.batches
    await vi.advanceTimersByTimeAsync(2000)
    expect(run.batches).toHaveLength(length)
  })
})
