import type { Replay } from '@crystra/crystallizer/evidence/trace'
import { bundleOf } from '@crystra/workflow/language/bundle'
import { expect, test } from 'vitest'
import { overruledAmong } from './idle-turns.ts'

const OLD = bundleOf({
  name: 'bump',
  steps: [
    { require: 'true', message: '${{ run.id }} is in more files.' },
    { require: 'true', message: 'It is that already.' },
  ],
})

test.each([
  ['twice after it', ['idle: 1 is in more files.', '2 is in more files.', '3 is in more files.'], 1],
  ['once after it', ['idle: 1 is in more files.', '2 is in more files.'], 0],
  ['only before it', ['1 is in more files.', '2 is in more files.', 'idle: 3 is in more files.'], 0],
  ['at another check', ['idle: It is that already.', '2 is in more files.', '3 is in more files.'], 0],
])('an idle hand-back, where the agent did the work %s', (_, details, count) => {
  const turn = { origin: '', request: 'bump', at: '', calls: [], modelCalls: 1, tokens: 1, wasHandedBack: true }
  const turns = details.map((id) => ({ ...turn, id }))
  const before = details.map((detail): Replay => ({ verdict: 'handed-back', detail }))
  const idle = details.map((detail) => detail.startsWith('idle'))
  expect(overruledAmong(OLD, turns, before, idle)).toHaveLength(count)
})
