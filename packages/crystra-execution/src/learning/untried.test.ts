import { expect, test } from 'vitest'
import type { Replay } from '@crystra/crystallizer/evidence/trace'
import { lostChecks, untriedIn } from './untried.ts'

test.each<[Replay, string[]]>([
  [{ verdict: 'reproduced', basis: 'snapshot' }, []],
  [{ verdict: 'wrong', basis: 'snapshot' }, ['It is wrong on 3']],
  [{ verdict: 'untried', basis: 'snapshot' }, ['It reproduces no turn']],
  [{ verdict: 'reproduced', basis: 'commit' }, ['Earlier commits stood in']],
  [{ verdict: 'untried', basis: 'log' }, ['It has not been run on any files']],
])('after %j, a person is told %j', (replay, told) => {
  const turn = {
    id: 'turn',
    origin: 'session',
    request: 'tidy up',
    at: '',
    calls: [{ tool: 'bash', args: { command: 'make' }, result: '', effect: 'write' as const }],
    modelCalls: 1,
    tokens: 1,
    trial: { ...replay, behaviour: '' },
  }
  expect(untriedIn([turn, turn, turn])).toEqual(told.map((text) => expect.stringContaining(text)))
})

const CHECK = { require: 'a', message: 'No a.' }

test.each([
  ['kept in other words', CHECK, { require: 'a', message: 'An a is missing.' }, []],
  ['dropped', CHECK, { run: 'ls' }, ['no longer has this check of the old version: “No a.”']],
  ['loosened', CHECK, { ...CHECK, require: 'a || b' }, ['another condition']],
  ['made only sometimes', CHECK, { ...CHECK, if: 'b' }, ['another condition']],
  ['dropped, and had no message', { require: 'a' }, { run: 'ls' }, ['“a”']],
  ['dropped, and was a "fail"', { if: '!a', fail: 'No a.' }, { run: 'ls' }, ['“No a.”']],
])('of a check that is %s, a person is told what is lost', (_, old, next, told) => {
  expect(lostChecks({ name: 'tidy', steps: [old] }, { name: 'tidy', steps: [next] })).toEqual(
    told.map((text) => expect.stringContaining(text)),
  )
})
