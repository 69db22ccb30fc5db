import { expect, test } from 'vitest'
import type { Replay } from '@crystra/crystallizer/evidence/trace'
import { untriedIn } from './untried.ts'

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
