import { expect, test } from 'vitest'
import type { RunReport } from '../../runs/reports/report.ts'
import { replyToRun } from './reply.ts'

const report = (more: Partial<RunReport>): RunReport =>
  ({
    id: 'run_1',
    workflow: 'ship',
    stoppedAs: more.status,
    steps: [],
    repeatsOnResume: [],
    readAgain: [],
    readAgainIfSafe: [],
    ...more,
  }) as RunReport

test('a hand-back goes to the model, and so do inputs that were declined when the run began', () => {
  expect(replyToRun(report({ status: 'handed-back' }), 'follow', true)).toBe('ask the model')
  const declined = report({ status: 'cancelled', declined: true })
  expect(replyToRun(declined, 'start', true)).toBe('ask the model')
  expect(replyToRun(declined, 'follow', true)).toEqual({ text: 'ship is cancelled.' })
})

test('a waiting run is an answer in chat, but an error for a script', () => {
  const waiting = report({ status: 'waiting', waitingFor: [{ kind: 'gate', step: 'ask', prompt: 'Go?' }] })
  expect(replyToRun(waiting, 'start', true)).toEqual({ text: expect.stringContaining(': /crystra approve run_1') })
  expect(replyToRun(waiting, 'start', false)).toEqual({ error: expect.stringContaining(': crystra approve run_1') })
})

test('a long reply is cut, and says where the whole is', () => {
  const { text } = replyToRun(report({ status: 'succeeded', reply: 'x'.repeat(100_000) }), 'start', true)
  expect(text.length).toBeLessThan(33_000)
  expect(text).toMatch(/All of it: crystra status run_1$/)
})
