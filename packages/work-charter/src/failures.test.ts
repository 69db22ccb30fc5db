import { expect, test } from 'vitest'
import { evidenceAfter } from './failures.ts'

const charter = (item = {}) => ({ workspace: '/repo', evidence: [{ id: 'tests', command: 'npm test', ...item }] })
const run = (command, succeeded, folder = '/repo') => ({ command, succeeded, folder, sessionId: 'planner', at: 'now' })
const FAILURE = { by: 'planner', at: 'now' }

test.each([
  ['npm test', '/repo'],
  ['  npm   "test" 2>&1\n', '/repo'],
  ['cd /repo && npm test', '/elsewhere'],
  ['cd .. && time npm test > out.log', '/repo/src'],
  ['set -euo pipefail; npm test', '/repo'],
])('a failure of %j in %s counts', (command, folder) => {
  expect(evidenceAfter(charter(), run(command, false, folder))).toMatchObject([{ lastFailure: FAILURE }])
})

test.each([
  ['npm test', '/other'],
  ['cd web && npm test', '/repo'],
  ['npm test -- --bad-flag', '/repo'],
  ['grep "npm test" README.md', '/repo'],
])('a failure of %j in %s is another command', (command, folder) => {
  expect(evidenceAfter(charter(), run(command, false, folder))).toBeUndefined()
})

test('only a success of exactly the command takes a failure back', () => {
  const failed = charter({ lastFailure: FAILURE })

  expect(evidenceAfter(failed, run('npm test || true', true))).toBeUndefined()
  expect(evidenceAfter(failed, run('npm test', true))[0].lastFailure).toBeUndefined()
})

test('evidence that declares no command is held to the one that it was recorded with', () => {
  const recorded = charter({ command: undefined, result: { call: { command: 'make check' } } })

  expect(evidenceAfter(recorded, run('make check', false))).toMatchObject([{ lastFailure: FAILURE }])
})
