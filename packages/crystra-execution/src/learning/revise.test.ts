import type { TraceCall } from '@crystra/crystallizer/evidence/trace'
import { expect, test } from 'vitest'
import { Bench } from '../runs/testing.ts'
import { type Learner, withTrials } from './learner.ts'
import type { Proposal } from './propose.ts'
import { revise } from './revise.ts'
import { textOf } from './versions.ts'

const SEND: TraceCall = { tool: 'send', args: {}, result: 'sent', effect: 'write' }

/** What comes of one turn that the workflow handed back, when the search finds only the same workflow again. */
async function outcomeAfter(steps: string, call: TraceCall): Promise<Proposal> {
  const bench = new Bench({ main: `match: [send it]\nsteps: ${steps}\n` })
  const learner: Learner = {
    crystra: bench.crystra,
    catalog: bench.catalog,
    warn: () => {},
    askModel: () => Promise.reject(new Error('No model is asked.')),
    mayRunUnconfined: () => Promise.resolve(false),
  }
  const turn = { id: 'turn', origin: '', request: 'send it', at: '2026-03-14T09:30:00Z', modelCalls: 1, tokens: 1 }
  const turns = [{ ...turn, calls: [call], wasHandedBack: true, isImported: true }]
  const current = bench.manifest()
  const propose = async (): Promise<Proposal> => ({ name: 'main', workflow: textOf(current), sources: [], replays: [] })
  const { outcome } = await withTrials(learner, (trials) =>
    trials.lend((trial) => revise(learner, current, turns, { trial, propose, source: 'search', completed: [] })),
  )
  return outcome
}

test('where no version does a turn, the refusal gives what the trial said of it', async () => {
  expect(await outcomeAfter('[{ fail: It is closed. }, { tool: send }]', SEND)).toMatchObject({
    reason: expect.stringMatching(/No version that was tried does "send it"\. The trial says: .*It is closed\./),
  })
})

test('a request with no value is not to be asked again with other values', async () => {
  const outcome = await outcomeAfter("[{ require: 'false', message: It is closed. }, { tool: send }]", SEND)
  expect(outcome).toMatchObject({
    reason: expect.stringMatching(/was handed back with “It is closed\.”.* such a case again\.$/),
  })
})

test('where the agent changed nothing, the refusal says so, and asks for no more such turns', async () => {
  const look: TraceCall = { tool: 'list', args: {}, result: 'none', effect: 'read' }
  expect(await outcomeAfter("[{ require: 'false', message: It is closed. }, { tool: send }]", look)).toMatchObject({
    reason: expect.stringMatching(/The agent changed nothing .* no work to learn\.$/),
  })
})
