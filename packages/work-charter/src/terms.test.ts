import { expect, test } from 'vitest'
import type { Terms } from './charter.ts'
import { applyTerms, isApproved, tidyPath } from './terms.ts'
import { act, active, drafted } from './testing.ts'

test.each<[Terms, boolean]>([
  [{ contract: { outcome: 'Other' } }, false],
  [{ contract: { scope: ['src'] } }, false],
  [{ contract: { stopConditions: ['Tests vanish'] } }, false],
  [{ authorizedActions: ['Push'] }, false],
  [{ prohibitedActions: ['Push'] }, false],
  [{ evidence: [{ id: 'tests', command: 'true' }] }, false],
  [{ evidence: [{ id: 'tests', required: false }] }, false],
  [{ evidence: [{ id: 'tests' }] }, true],
  [{ contract: { workingProposal: ['Try this'], assumptions: ['It builds'] } }, true],
])('after %j the approval holds: %s', (terms, holds) => {
  const charter = active('L1', { evidence: [{ id: 'tests' }] })
  applyTerms(charter, terms)

  expect(isApproved(charter)).toBe(holds)
})

test('a path is tidied as people write it', () => {
  const paths = [' ./src//a.ts ', 'src/**', 'src/**/*', '**', 'a/../b', '..dots']

  expect(paths.map(tidyPath)).toEqual(['src/a.ts', 'src/', 'src/', '.', 'b', '..dots'])
})

test.each(['/etc', '..', 'a/../../b', '~/a', 'src/*.ts'])('the path %s is refused', (path) => {
  expect(() => tidyPath(path)).toThrow('inside the workspace')
})

test('a result survives a revision only if its evidence is declared as before', () => {
  const evidence = [{ id: 'same' }, { id: 'changed' }]
  let charter = active('L1', { evidence })
  for (const { id } of evidence)
    charter = act(charter, 'controller', { action: 'record-evidence', id, status: 'passed' })
  applyTerms(charter, { evidence: [{ id: 'same' }, { id: 'changed', command: 'make' }] })

  expect(charter.evidence.map(({ status }) => status)).toEqual(['passed', 'pending'])
})

test('a revision cannot drop or reset a one-shot result', () => {
  const charter = active('L1', { evidence: [{ id: 'launch', kind: 'one-shot' }] })
  const failed = act(charter, 'controller', { action: 'record-evidence', id: 'launch', status: 'failed' })

  for (const evidence of [[], [{ id: 'launch' }]]) expect(() => applyTerms(failed, { evidence })).toThrow('must stay')
})

test('a draft needs an outcome, and distinct ids', () => {
  expect(() => drafted('L1', { contract: { outcome: '' } })).toThrow('needs an outcome')
  expect(() => drafted('L1', { evidence: [{ id: 'a' }, { id: 'a' }] })).toThrow('one id')
})
