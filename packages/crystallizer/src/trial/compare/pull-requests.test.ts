import { expect, test } from 'vitest'
import { withoutUsualBranches } from './pull-requests.ts'

test.each([
  ['main', '--base main --head fix --title main', '--title main'],
  ['develop', '--base main --head other', '--base main --head other'],
])('where the default branch is %s, "%s" counts as "%s"', (base, given, left) => {
  const repository = { head: 'refs/heads/fix', refs: { [`refs/remotes/origin/${base}`]: '1' } }
  expect(withoutUsualBranches(`gh pr create ${given}`.split(' '), repository).join(' ')).toBe(`gh pr create ${left}`)
})
