import { appendFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { receivedTaskPath } from '@crystra/host-kit/received-tasks'
import { decodeLog, encodeLog } from '@crystra/host-kit/session-log/log-file'
import { expect, test } from 'vitest'
import { Bench } from '../runs/testing.ts'
import { surveySessions } from './find-refused.ts'
import { repairSessions } from './repair.ts'

const HEADER = '{"type":"session","version":0}'
const HANDED = JSON.stringify({
  type: 'user/message',
  data: { id: 'm', source: { plugin: 'csp-runtime', state: { a: 1 } } },
})

function writeLog(home, path, lines, tornEnd = Buffer.alloc(0)) {
  const file = join(home, 'sessions/--shop--', path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, encodeLog(file, { lines, tornEnd }), { mode: 0o640 })
  return file
}

test.each([
  ['session.jsonl', Buffer.from('{"type":"tu')],
  ['session.jsonl.zstd', encodeLog('.zstd', { lines: [HEADER], tornEnd: Buffer.alloc(0) }).subarray(0, 12)],
])('a repair of %s keeps its mode and the torn end that a crash left', async (name, tornEnd) => {
  const { home } = new Bench()
  const file = writeLog(home, `a/${name}`, [HEADER, HANDED], tornEnd)
  repairSessions((await surveySessions(home)).refused)

  expect(decodeLog(file, readFileSync(file))).toEqual({
    lines: [HEADER, HANDED.replace(',"state":{"a":1}', '')],
    tornEnd,
  })
  expect(statSync(file).mode & 0o777).toBe(0o640)
  expect(readFileSync(receivedTaskPath(home, 'm'), 'utf8')).toBe('{"a":1}')
})

test('a log stays as it is when its state cannot be saved', async () => {
  const { home } = new Bench()
  const file = writeLog(home, 'a/session.jsonl', [HEADER, HANDED])
  const { refused } = await surveySessions(home)
  mkdirSync(receivedTaskPath(home, 'm'), { recursive: true })

  expect(repairSessions(refused)).toMatchObject([{ id: 'a', error: expect.stringContaining('EISDIR') }])
  expect(readFileSync(file, 'utf8')).toContain('"state"')
})

test('a survey reads a sound log again once it grows, names a damaged one, and passes over a migrated one', async () => {
  const { home } = new Bench()
  const growing = writeLog(home, 'growing/session.jsonl', [HEADER])
  const damaged = writeLog(home, 'damaged/session.jsonl', [HEADER, '{'])
  for (const name of ['session.jsonl', 'session.v4.jsonl']) writeLog(home, `migrated/${name}`, [HEADER, HANDED])

  expect(await surveySessions(home)).toEqual({
    sound: 1,
    refused: [],
    unreadable: [{ file: damaged, cause: 'line 2 is not JSON' }],
  })
  appendFileSync(growing, `${HANDED}\n`)
  expect(await surveySessions(home)).toMatchObject({ sound: 0, refused: [{ id: 'growing' }] })
})
