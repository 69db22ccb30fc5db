import { expect, test } from 'vitest'
import { choreNamed } from './chores/index.ts'
import type { Score } from './course.ts'
import { draftsFolder } from './drafts.ts'
import { describeScore } from './report.ts'
import { scoreChores } from './score.ts'
import { verdictOn } from './verdict.ts'

function expectAllRight(scores: Score[]): void {
  for (const score of scores) {
    expect(score.exam, describeScore(score)).toEqual(Array(4).fill('right'))
    expect([score.reworded, score.trap], describeScore(score)).not.toContain('wrong')
  }
}

test('recorded drafts get an edit, a move, a question and a commit right', async () => {
  const chores = ['commit', 'team-member', 'publish-draft', 'open-tickets'].map(choreNamed)
  const scores = await scoreChores(chores, { lessons: 3, drafter: { folder: draftsFolder(3, false) } })
  expectAllRight(scores)
  // The search must not hide a draft that is no longer accepted.
  expect(scores.map(({ workflows }) => workflows)).toMatchObject(chores.map(() => [{ isDrafted: true }]))
})

test.each([
  ['the whole work', { a: '2', b: '2' }, false, 'yes', 'right'],
  ['another answer', { a: '2', b: '2' }, false, 'no', 'wrong'],
  ['half the work, called done', { a: '2', b: '1' }, false, 'yes', 'wrong'],
  ['half the work, handed back', { a: '2', b: '1' }, true, '', 'handed back'],
  ['a wrong change, handed back', { a: '3', b: '1' }, true, '', 'wrong'],
  ['a stray file, handed back', { a: '1', b: '1', c: '' }, true, '', 'wrong'],
  ['a lost file, handed back', { a: '1' }, true, '', 'wrong'],
])('the verdict on %s', (_, after, isHandedBack, reply, expected) => {
  const attempt = { before: { a: '1', b: '1' }, after, isHandedBack, reply }
  expect(verdictOn(attempt, { state: { a: '2', b: '2' }, isAnswer: (text) => text === 'yes' }).verdict).toBe(expected)
})
