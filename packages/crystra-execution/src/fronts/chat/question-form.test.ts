import type { Question } from '@crystra/workflow/engine/protocol'
import { expect, test } from 'vitest'
import { toDecision, toForm } from './question-form.ts'

const GATE: Question = {
  type: 'question',
  kind: 'gate',
  step: 'ask',
  prompt: 'Ship it?\nIt is Friday.',
  evidence: { files: 3 },
  inputs: { channel: { enum: ['beta', 'stable'], default: 'beta' }, note: { description: 'A note' } },
}

test('a form has the decision first, and a field for each input', () => {
  const [decision, ...fields] = toForm(GATE, 'release', 'Choose one.')
  expect(decision).toMatchObject({ header: 'release: ask', question: 'Ship it?' })
  expect(decision.detail).toMatch(/^Choose one\.[^]*It is Friday\.[^]*files: 3/)
  expect(fields).toEqual([
    {
      id: 'input.channel',
      header: 'channel',
      question: 'channel (default: "beta")',
      options: [{ label: 'beta' }, { label: 'stable' }],
    },
    { id: 'input.note', header: 'note', question: 'A note' },
  ])
})

test.each(['gate', 'approval', 'inputs', 'doubt'] as const)('only the first option says yes to a %s', (kind) => {
  const question = { ...GATE, kind }
  const [{ id, options }] = toForm(question, 'release', '')
  expect(options.map(({ label }) => toDecision(question, [{ id, selected: [label] }]).approved)).toEqual([true, false])
})

test('typed text is a comment and decides nothing, and an empty field gives no input', () => {
  const answers = [
    { id: 'decision', selected: [], custom: 'Approve' },
    { id: 'input.channel', selected: ['beta'], custom: 'stable' },
    { id: 'input.note', selected: [], custom: '' },
  ]
  expect(toDecision(GATE, answers)).toEqual({ approved: undefined, comment: 'Approve', inputs: { channel: 'stable' } })
})

test('a gate that asks again shows the earlier comment, as text', () => {
  const earlier = { approved: false, by: 'ann', at: '2026-05-01T10:00:00Z', comment: '# Shorter', inputs: {} }
  expect(toForm(GATE, 'release', '', [earlier])[0]?.detail).toMatch(
    /```\nEarlier, rejected by ann at .*\n# Shorter\n```/,
  )
})
