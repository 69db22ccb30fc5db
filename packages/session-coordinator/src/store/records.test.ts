import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { openStore } from './open.ts'
import { acceptRecord, findRecord, threadOf } from './records.ts'
import { attachSession, closeWorkstream, createWorkstream, detachSession, workstreamsOf } from './workstreams.ts'

let home, store
const RECORD = {
  recordId: 'r1',
  workstreamId: 'ws_1',
  correlationId: 'c',
  fromSessionId: 'a',
  address: { kind: 'workstream' },
  content: { kind: 'notice', body: 'hi' },
}
const accept = (changes = {}) => acceptRecord(store, { ...RECORD, ...changes }, 1024)

beforeEach(() => {
  store = openStore((home = mkdtempSync(join(tmpdir(), 'coordinator-'))))
  createWorkstream(store, { workstreamId: 'ws_1' })
  for (const session of 'abc') attachSession(store, 'ws_1', session)
})
afterEach(() => (store.close(), rmSync(home, { recursive: true })))

test('the same record changes nothing, even after a close', () => {
  const first = accept()
  closeWorkstream(store, 'ws_1')

  expect(first.deliveries.map(({ sessionId }) => sessionId)).toEqual(['b', 'c'])
  expect(accept({ content: { body: 'hi', kind: 'notice' }, subject: undefined, wake: false })).toEqual(first)
  expect(threadOf(store, 'ws_1', 'c')).toEqual([first])
  expect(() => accept({ recordId: 'r2' })).toThrow(expect.objectContaining({ code: 'CLOSED' }))
})

test.each([
  ['CONFLICT', { recordId: 'r1', subject: 'other' }],
  ['NOT_A_MEMBER', { fromSessionId: 'z' }],
  ['NOT_A_MEMBER', { address: { kind: 'session', sessionId: 'z' } }],
  ['NOT_FOUND', { workstreamId: 'ws_2' }],
  ['NOT_FOUND', { causationRecordId: 'r9' }],
  ['TOO_LARGE', { content: { kind: 'notice', body: '汉'.repeat(400) } }],
  ['INVALID', { content: { kind: 'outcome', status: 'failed' } }],
  ['INVALID', { address: { kind: 'workstream', sessionId: 'b' } }],
  ['INVALID', { subject: 'two\nlines' }],
])('%s: %j', (code, changes) => {
  accept()

  expect(() => accept({ recordId: 'r2', ...changes })).toThrow(expect.objectContaining({ code }))
  expect(findRecord(store, 'r2')).toBeUndefined()
})

test('a revision rises only with a change, and leaving fails what was not sent', () => {
  accept()

  expect(
    [attachSession(store, 'ws_1', 'a'), detachSession(store, 'ws_1', 'b'), detachSession(store, 'ws_1', 'b')].map(
      ({ revision }) => revision,
    ),
  ).toEqual([4, 5, 5])
  expect(findRecord(store, 'r1').deliveries.map(({ state }) => state)).toEqual(['failed', 'pending'])
  expect(workstreamsOf(store, 'b')).toEqual([])
  expect(() => closeWorkstream(store, 'ws_1', 4)).toThrow('at revision 5')
})
