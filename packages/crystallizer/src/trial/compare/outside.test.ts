import { expect, test } from 'vitest'
import { ANY_TEXT } from '../replay/any-text.ts'
import { compareOutside, writesAmong } from './outside.ts'

/** The words that the shell would hand to the program. */
const words = (command: string): string[] =>
  (command.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''))

test.each([
  'gh pr list --state open',
  'gh pr view 12 --json title',
  'gh auth status',
  'gh pr checks',
  'gh -R acme/shop pr list',
  'kubectl get pods -n staging',
  'kubectl -n staging get pods',
  'kubectl --context=prod rollout status deploy/api',
  'docker ps -a',
  'docker compose logs api',
  'aws s3 ls s3://assets',
  'terraform plan',
  'curl -fsSL https://example.com/health',
  'curl -X GET https://example.com/health',
  'gh api repos/a/b/pulls',
])('%s only reads', (command) => expect(writesAmong([words(command)])).toEqual([]))

test.each([
  'gh pr create --fill',
  'gh pr merge 12 --squash',
  'gh label create status',
  'gh api repos/acme/shop/issues -f title=Crash',
  'gh api -X DELETE repos/acme/shop/labels/old',
  'kubectl apply -f k8s/api.yaml',
  'kubectl -n logs delete pod api',
  'kubectl -n search scale deploy/api --replicas=3',
  'docker restart search',
  'docker rm logs',
  'helm uninstall search',
  'terraform apply plan',
  'aws s3 cp dist s3://assets --recursive',
  'curl -sX POST https://example.com/deploy',
  'curl --json {} https://example.com/hook',
  'gh api repos/a/b/issues -f title=Crash',
  'wget --post-data=a https://example.com/hook',
])('%s writes', (command) => expect(writesAmong([words(command)])).toHaveLength(1))

function isSame(recorded: string, made: string, request: string, ...others: string[]): boolean {
  const { stray, missing } = compareOutside([words(recorded)], [words(made)], request, [recorded, ...others].map(words))
  return stray.length + missing.length === 0
}

const PULL = 'gh pr create --base main --title "Fix the login loop" --body "It ends now."'
const SCALE = 'kubectl scale deploy/api --replicas=3 -n staging'

test.each([
  [PULL, `gh pr create --title "${ANY_TEXT}" --body "${ANY_TEXT}" --base main`, true],
  [PULL, `gh pr create --title "${ANY_TEXT}" --body "${ANY_TEXT}"`, false],
  [PULL, PULL.replace('It ends now.', 'No more loop.'), true],
  [PULL, PULL.replace('main', 'next'), false],
  [PULL, `${PULL} --draft`, false],
  [SCALE, 'kubectl -n staging scale deploy/api --replicas 3', true],
  [SCALE, SCALE.replace('3', '4'), false],
  [SCALE, SCALE.replace('api', 'web'), false],
  [SCALE, 'kubectl scale deploy/api --replicas=3', false],
  ['curl -s -X POST https://example.com/a', 'curl -X POST https://example.com/b', false],
])('%s and %s are the same call: %s', (recorded, made, expected) => {
  expect(isSame(recorded, made, 'scale api to 3 in staging')).toBe(expected)
})

test('an option of another turn may be added, with the value that it had there', () => {
  const withLabel = (label: string): boolean =>
    isSame(PULL, `${PULL} --label ${label}`, 'open a PR', `${PULL} --label bug`)
  expect(['bug', 'urgent'].map(withLabel)).toEqual([true, false])
})

test('an option may be left out only if another turn did without it', () => {
  const bare = PULL.replace(' --base main', '')
  expect([isSame(PULL, bare, 'open a PR', bare), isSame(PULL, bare, 'open a PR', PULL)]).toEqual([true, false])
})

test('a write that is made twice is stray, and reads are free', () => {
  const made = ['gh auth status', PULL, PULL].map(words)
  expect(compareOutside(['gh pr list', PULL].map(words), made, 'open a PR', [])).toEqual({
    stray: [`ran ${PULL}`],
    missing: [],
  })
})
