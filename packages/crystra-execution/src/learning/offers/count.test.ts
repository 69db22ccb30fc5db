import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Turn } from '@crystra/crystallizer/evidence/turns/turn'
import { readyWorkflow } from '@crystra/crystallizer/ready/catalog'
import { bash, THURSDAY, write } from '@crystra/crystallizer/testing'
import { expect, test } from 'vitest'
import { adoptWorkflow } from '../../runs/adoption.ts'
import { pruneHistory } from '../../runs/prune.ts'
import { Bench } from '../../runs/testing.ts'
import { journalOf } from '../../store/open.ts'
import { countHandBack, countTurn } from './count.ts'
import { currentOffers } from './current.ts'
import { addOffer, answerOffer, listOffers, type OfferRecord } from './offers.ts'

let turns = 0
const turn = (request: string, ...calls: Turn['calls']): Turn => {
  const id = `turn-${++turns}`
  return { id, origin: 'session', request, at: THURSDAY, time: turns, calls, modelCalls: 3, tokens: 1000 }
}
const commit = (request = 'commit'): Turn => turn(request, bash(`git add -A && git commit -m "Change ${turns}"`))

/** Ends each turn as the host does, and gives the offers that were made. */
async function play({ crystra, catalog }: Pick<Bench, 'crystra' | 'catalog'>, ...all: Turn[]): Promise<OfferRecord[]> {
  const made: OfferRecord[] = []
  for (const each of all) {
    const offer = await countTurn(crystra, catalog, each)
    const record = offer && addOffer(crystra, catalog.workspace, 'session', offer)
    if (record) made.push(record)
  }
  return made
}

const COMMIT = 'match: [commit]\nsteps: [{ run: git commit }]'

test('the third turn earns one offer, in any process and any wording, and later turns only add to it', async () => {
  const bench = new Bench()
  const [first, second] = [commit(), commit('check it in')]
  expect(await play(bench, first, second, second)).toEqual([])
  const made = await play({ crystra: bench.anotherProcess(), catalog: bench.catalog }, commit('提交一下'))
  expect(made).toMatchObject([
    { offer: { requests: ['commit', 'check it in', '提交一下'], modelCalls: 9, tokens: 3000 } },
  ])
  expect(await play(bench, commit(), commit(), commit())).toEqual([])
  expect(listOffers(bench.crystra, bench.root)).toMatchObject([{ state: 'open', offer: { modelCalls: 18 } }])
})

test('an offer that was refused or ignored is not made again, in other words or after pruning', async () => {
  const bench = new Bench()
  const push = (): Turn => turn('push', bash('git push'))
  const [declined, ignored] = await play(bench, commit(), commit(), commit(), push(), push(), push())
  answerOffer(bench.crystra, declined!, 'declined')
  await pruneHistory(bench.crystra, { workspace: undefined, before: Date.now() })
  expect(await play(bench, commit('save it'), commit('check in'), commit('提交'), push(), push(), push())).toEqual([])
  expect(listOffers(bench.crystra, bench.root)).toMatchObject([
    { id: declined!.id, state: 'declined' },
    { id: ignored!.id, state: 'open' },
  ])
})

test('the count and the offers follow a folder that is renamed', async () => {
  const bench = new Bench()
  bench.write('old/a.txt', '')
  const { crystra, root } = bench
  await play({ crystra, catalog: crystra.catalog(join(root, 'old')) }, commit(), commit())
  renameSync(join(root, 'old'), join(root, 'new'))
  expect(await play({ crystra, catalog: crystra.catalog(join(root, 'new')) }, commit())).toHaveLength(1)
  renameSync(join(root, 'new'), join(root, 'newer'))
  expect(listOffers(crystra, crystra.catalog(join(root, 'newer')).workspace)).toHaveLength(1)
})

test('a chore that has a workflow is not offered, and an offer closes once it has one', async () => {
  expect(await play(new Bench({ main: COMMIT }), commit(), commit('check it in'), commit('提交'))).toEqual([])
  const bench = new Bench()
  await play(bench, commit(), commit(), commit())
  bench.save('main', COMMIT)
  adoptWorkflow(bench.crystra, bench.root, bench.manifest())
  expect(await currentOffers(bench.crystra, bench.catalog)).toEqual([])
})

test('nor is one that a copy of a ready-made workflow does, whatever it is called and however it was asked for', async () => {
  const bench = new Bench()
  bench.write('.crystra/workflows/keep.yaml', readyWorkflow('commit').textAs('keep', ['keep it']))
  expect(await play(bench, commit('save my work'), commit('check it in'), commit('存一下'))).toEqual([])
})

test('an offer leads to the candidate that was learned from its turns in another way, until that is deleted', async () => {
  const bench = new Bench()
  const done = [commit(), commit(), commit()]
  await play(bench, ...done)
  const outcomes = async () => (await currentOffers(bench.crystra, bench.catalog)).map(({ offer }) => offer.outcome)
  bench.save('main', COMMIT)
  journalOf(bench.crystra).lessons.save(bench.root, { name: 'main', behaviour: 'b' }, done)
  expect(await outcomes()).toEqual([{ name: 'main' }])
  rmSync(bench.catalog.pathOf('main'))
  expect(await outcomes()).toEqual([undefined])
})

test('a hand-back earns one offer of a new version, if the workflow is adopted and the agent did the work', async () => {
  const bench = new Bench({ main: COMMIT })
  const { crystra, catalog, root } = bench
  const handBack = (didAgentWrite = true) =>
    countHandBack(crystra, catalog, commit(), { workflow: 'main', didAgentWrite })
  expect(await handBack()).toBeUndefined()
  adoptWorkflow(crystra, root, bench.manifest())
  expect(await handBack(false)).toBeUndefined()
  addOffer(crystra, root, 'session', (await handBack())!)
  expect(await handBack()).toBeUndefined()
  expect(listOffers(crystra, root)).toMatchObject([{ offer: { workflow: 'main', modelCalls: 6 } }])
})

test('what is kept holds no secret and no text of a file, and is bounded', async () => {
  const bench = new Bench()
  const token = `ghp_${'a1B2c3D4e5'.repeat(4).slice(0, 36)}`
  await play(bench, turn(`log in with ${token}`, write('write', { file_path: 'a.txt', content: 'rhubarb' })))
  expect(bench.storedText()).toContain('log in with')
  expect(bench.storedText()).not.toMatch(new RegExp(`${token}|rhubarb`))
  await play(bench, ...Array.from({ length: 20 }, () => commit()))
  expect(journalOf(bench.crystra).countedTurns.sketches(bench.root)).toHaveLength(1 + 16)
})
