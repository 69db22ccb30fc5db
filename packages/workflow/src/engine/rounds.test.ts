import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { resume, steps, TestRun } from './testing.ts'

const POLL = steps('{ id: poll, tool: read, until: index == 2, max: 5, delay: 1m }')
const clock = { now: () => Date.now() }

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test('a delay lies between rounds, and neither before the first nor after the last', async () => {
  const run = new TestRun(POLL)
  const stop = run.go([], clock)
  await vi.advanceTimersByTimeAsync(59_999)
  expect(run.ran).toEqual(['poll[0]'])
  await vi.advanceTimersByTimeAsync(60_001)
  expect(await stop).toMatchObject({ status: 'succeeded' })
  expect(run.ran).toEqual(['poll[0]', 'poll[1]', 'poll[2]'])
})

test('reaching max fails without another delay', async () => {
  const run = new TestRun(POLL.replace('max: 5', 'max: 1'))
  expect(await run.go([], clock)).toMatchObject({ status: 'failed', resumable: true })
})

test('an interrupted delay ends at once, and a resume waits only for what is left of it', async () => {
  const run = new TestRun(POLL)
  const interruption = new AbortController()
  const first = run.go([], { ...clock, signal: interruption.signal })
  await vi.advanceTimersByTimeAsync(20_000)
  interruption.abort()
  expect(await first).toEqual({ status: 'interrupted' })

  await vi.advanceTimersByTimeAsync(30_000)
  const second = run.go([resume()], clock)
  await vi.advanceTimersByTimeAsync(9_999)
  expect(run.ran).toEqual(['poll[0]'])
  await vi.advanceTimersByTimeAsync(1)
  expect(run.ran).toEqual(['poll[0]', 'poll[1]'])

  run.inbox.push({ type: 'cancel' })
  await vi.advanceTimersByTimeAsync(200)
  expect(await second).toEqual({ status: 'cancelled' })
})
