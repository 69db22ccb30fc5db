import { afterEach, expect, test, vi } from 'vitest'
import { showDay, showTime } from './clock.ts'

afterEach(() => vi.unstubAllEnvs())

test.each([
  ['Asia/Shanghai', '2026-02-01 04:30:00'],
  ['America/St_Johns', '2026-01-31 17:00:00'],
])('shows a moment on the clock in %s, however it was stored', (zone, shown) => {
  vi.stubEnv('TZ', zone)
  for (const at of ['2026-01-31T20:30:00.000Z', '2026-01-31T21:30:00+01:00', Date.UTC(2026, 0, 31, 20, 30)])
    expect([showTime(at), showDay(at)]).toEqual([shown, shown.slice(0, 10)])
})

test('leaves a text that is no time as it is', () => expect(showTime('unknown')).toBe('unknown'))
