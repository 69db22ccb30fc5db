import { expect, test } from 'vitest'
import { IS_LONG } from '../rig/environment.ts'
import { choreNamed } from './chores/index.ts'
import type { Drafter, Score } from './course.ts'
import { draftsFolder } from './drafts.ts'
import { describeScore } from './report.ts'
import { scoreChores } from './score.ts'
import { verdictOn } from './verdict.ts'

/** Each chore gets at least so many of its four exam cases right, and nothing is wrong. Raise a floor when it is beaten. */
async function expectAtLeast(floors: Record<string, number>, drafter?: Drafter): Promise<Score[]> {
  const scores = await scoreChores(Object.keys(floors).map(choreNamed), { lessons: 3, drafter })
  for (const score of scores) {
    const { name, exam, reworded, remembered, trap } = score
    const right = exam.filter((verdict) => verdict === 'right')
    expect(right.length, describeScore(score)).toBeGreaterThanOrEqual(floors[name]!)
    expect([...exam, reworded, remembered, trap], describeScore(score)).not.toContain('wrong')
  }
  return scores
}

test.runIf(IS_LONG)('the search learns a rename and a release, with no model', async () => {
  await expectAtLeast({ release: 4, 'rename-function': 3 })
})

test.runIf(IS_LONG)('recorded drafts get an edit and a question right', async () => {
  const floors = { 'team-member': 4, 'open-tickets': 4 }
  const scores = await expectAtLeast(floors, { folder: draftsFolder(3, false) })
  // The search must not hide a draft that is no longer accepted.
  expect(scores.map(({ workflows }) => workflows)).toMatchObject(scores.map(() => [{ isDrafted: true }]))
})

test.runIf(IS_LONG)('a ready-made workflow gets a commit right, and the model is asked for no draft', async () => {
  const scores = await expectAtLeast({ commit: 4 }, { folder: draftsFolder(3, false) })
  expect(scores).toMatchObject([{ workflows: [{ isDrafted: false }] }])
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
