import { expect, test } from 'vitest'
import { learnChores } from '../../packages/crystallizer/src/evidence/chores.ts'
import { marksOf } from '../../packages/crystallizer/src/evidence/effect-marks.ts'
import { Workshop } from './workshop.ts'

/** The requests of each chore. Nothing is learned from any, so only the sorting decides. */
async function choresOf({ turns, trial }: Workshop): Promise<string[][]> {
  const propose = async () => ({ workflow: null, reason: 'Not tried.' })
  const chores = await Array.fromAsync(
    learnChores(turns, { propose, marksOf: (turn) => marksOf(turn, trial.snapshots) }),
  )
  return chores.map((chore) => chore.turns.map(({ request }) => request))
}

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
