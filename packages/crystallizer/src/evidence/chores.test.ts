import { expect, test, vi } from 'vitest'
import { marksOf } from './effect-marks.ts'
import { Workshop } from '../trial/testing.ts'
import { type ChoreOptions, learnChores } from './chores.ts'
import { bash, turn } from '../testing.ts'
import type { Declined, Trace } from './trace.ts'

vi.setConfig({ testTimeout: 60_000 })

/** The requests of each chore. Nothing is learned from any, so only the sorting decides. */
async function choresIn<Turn extends Trace>(
  turns: Turn[],
  marks?: ChoreOptions<Turn, Declined>['marksOf'],
): Promise<string[][]> {
  const propose = async (): Promise<Declined> => ({ workflow: null, reason: 'Not tried.' })
  const chores = await Array.fromAsync(learnChores(turns, { propose, marksOf: marks }))
  return chores.map((chore) => chore.turns.map(({ request }) => request))
}

const choresOf = ({ turns, trial }: Workshop): Promise<string[][]> =>
  choresIn(turns, (each) => marksOf(each, trial.snapshots))

test('turns with the same effect are one chore, however they were worded and done', async () => {
  const shop = new Workshop({ 'hosts.txt': 'allow root\n', 'notes.md': '' })
  await shop.turn('let alpha through', ['echo "allow alpha" >> hosts.txt'])
  await shop.turn('jot down lunch', ['echo lunch >> notes.md'])
  await shop.turn('bravo needs access', ["sed -i '$a allow bravo' hosts.txt"])
  await shop.turn('block mallory', ['echo "deny mallory" >> hosts.txt'])
  await shop.turn('放行 charlie', ['printf "allow %s\\n" charlie | tee -a hosts.txt'])

  expect(await choresOf(shop)).toEqual([['let alpha through', 'bravo needs access', '放行 charlie']])
})

test('a chore needs no slot', async () => {
  const shop = new Workshop({ 'a.txt': '', 'b.txt': '' })
  for (const [request, file, command] of [
    ['commit', 'a.txt', 'git commit -qam "Extend a"'],
    ['commit', 'b.txt', 'git add b.txt && git commit -qm "Say more in b"'],
    ['check it in', 'c.txt', 'git add -A; git commit -qm "Add c"'],
  ]) {
    shop.sh(`echo more >> ${file}`)
    await shop.turn(request, [command])
  }
  expect((await choresOf(shop)).flat()).toEqual(expect.arrayContaining(['commit', 'commit']))
})

test('a question with a short answer is a chore, and one with an explanation is not', async () => {
  const asked = (request: string, command: string, answer: string): Trace => ({
    ...turn(request, [bash(command, '2')]),
    answer,
  })
  const turns = [
    asked('how many open bugs does ana have?', 'grep -c ana,open bugs.csv', 'Ana has 2.'),
    asked('explain the module billing', 'cat src/billing.ts', 'It bills. '.repeat(200)),
    asked('how many open bugs does bo have?', "awk '/bo,open/' bugs.csv | wc -l", 'Two.'),
    asked('explain the module search', 'cat src/search.ts', 'It finds. '.repeat(200)),
  ]
  expect(await choresIn(turns)).toEqual([[turns[0]?.request, turns[2]?.request]])
})

test.each([
  'yes',
  'Yes.',
  'ok!',
  'yes please',
  'Go ahead',
  'continue',
  'yeah',
  'ok, do it',
  'yes, go ahead',
  'sounds good',
  '好的。',
  '继续',
  '好的，继续',
])('%j is never a chore, even when it led to the same work each time', async (request) => {
  const thrice = (words: string): Trace[] => Array.from({ length: 3 }, () => turn(words, [bash('git push')]))
  expect(await choresIn([...thrice(request), ...thrice('ok, push')])).toEqual([Array(3).fill('ok, push')])
})
