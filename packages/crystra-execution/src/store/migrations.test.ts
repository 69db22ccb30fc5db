import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Store } from '@crystra/host-kit/store'
import { expect, test } from 'vitest'
import { listRuns } from '../runs/history.ts'
import { pruneHistory } from '../runs/prune.ts'
import { Bench } from '../runs/testing.ts'
import { storePath } from './index.ts'
import { MIGRATIONS } from './migrations.ts'
import { journalOf } from './open.ts'

test.each(['1', '2'])('the sample store %s keeps its runs and adoptions, and can be pruned', async (sample) => {
  const { crystra } = new Bench()
  mkdirSync(crystra.folder, { recursive: true })
  cpSync(join(import.meta.dirname, '../../../../fixtures/stores', sample, 'execution.db'), storePath(crystra.folder))
  const [run] = listRuns(crystra, undefined)
  expect(crystra.report(run)).toMatchObject({ workflow: 'hello', reply: 'Hello.' })
  const { adoptions, runs, drafts } = journalOf(crystra)
  expect(adoptions.whereabouts(run.workspace)).toMatchObject([{ name: 'hello', isAway: 0 }])
  expect(drafts.openLines('none')).toEqual([])

  const tally = runs.tally(run.workspace)
  expect((await pruneHistory(crystra, { workspace: undefined, before: Infinity })).runs).toEqual([run.id])
  expect([runs.findPruned(run.id)?.status, runs.tally(run.workspace)]).toEqual(['succeeded', tally])
})

test('a lesson of the released store still gives savings', async () => {
  const bench = new Bench({ main: 'steps: [{ set: 1 }]' })
  const released = new Store(storePath(bench.crystra.folder), MIGRATIONS.slice(0, 2))
  const turns = JSON.stringify([3, 5].map((modelCalls) => ({ id: `turn ${modelCalls}`, modelCalls, tokens: 900 })))
  released.run('INSERT INTO lessons VALUES (?, ?, ?, ?, ?)', bench.root, 'main', '', 4, turns)
  released.close()
  await bench.crystra.perform({ ...bench.job(), origin: 'message' }, bench.host)

  expect(bench.crystra.list(bench.catalog)).toMatchObject([{ hits: 1, modelCallsSaved: 4, tokensSaved: 900 }])
})
