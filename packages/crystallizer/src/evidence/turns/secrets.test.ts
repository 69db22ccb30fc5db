import { expect, test } from 'vitest'
import type { Trace } from '../trace.ts'
import { TraceSecrets } from './secrets.ts'

const KEY = ['-----BEGIN PRIVATE KEY-----', 'q7Lm2Zr9Tb4Vc8Nd1Kf6Hg3Js5Pw0Ya', '-----END PRIVATE KEY-----']

const TRACE: Trace = {
  request: 'log in',
  at: '2026-03-14T09:30:00+08:00',
  calls: [
    { tool: 'get_login', args: {}, result: { user: 'ada', password: 'swordfish' }, effect: 'read' },
    { tool: 'read', args: {}, result: { lines: KEY.map((text) => ({ text })) }, effect: 'read' },
    { tool: 'bash', args: { command: 'mysql -pswordfish' }, result: 'ok', effect: 'write' },
  ],
}

test('masks a secret wherever it recurs, and marks the results that changed', () => {
  const secrets = new TraceSecrets([TRACE])
  const { calls } = secrets.maskTrace(TRACE)
  expect(JSON.stringify(calls)).not.toMatch(/swordfish|q7Lm2/)
  expect(calls.map(({ partial }) => partial)).toEqual([true, true, undefined])
  expect(secrets.areIn('run: mysql -pswordfish')).toBe(true)
  expect(secrets.areIn('run: mysql -u ada')).toBe(false)
})
