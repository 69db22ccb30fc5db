import { existsSync } from 'node:fs'
import { steps } from '@crystra/workflow/engine/testing'
import { expect, test } from 'vitest'
import { storePath } from '../store/index.ts'
import { adoptedManifest, adoptedNames, adoptWorkflow, revokeAdoption, rivalsOf } from './adoption.ts'
import { cancelRun, finishCancelWithoutHost, placeOfJob } from './control.ts'
import { analyseWorkflow, findRun, listRuns } from './history.ts'
import { pruneHistory } from './prune.ts'
import { answerRun, inbox, watchFirstQuestion } from './questions.ts'
import { Bench } from './testing.ts'

const TOOL = steps('{ id: a, tool: t }')
const GATE = steps('{ id: ask, gate: { prompt: Go? } }')

test('reading, revoking and pruning make no store where there is none', async () => {
  const { crystra, root } = new Bench({ main: TOOL })
  expect([listRuns(crystra, root), inbox(crystra), [...adoptedNames(crystra, root)]]).toEqual([[], [], []])
  expect(findRun(crystra, 'run_1')).toBeUndefined()
  expect(analyseWorkflow(crystra, root, 'main').whole).toBeNull()
  expect(revokeAdoption(crystra, root, 'main')).toBe(false)
  expect(() => cancelRun(crystra, 'run_1')).toThrow('There is no run "run_1"')
  expect(await pruneHistory(crystra, { workspace: root, before: Date.now() })).toEqual({ runs: [], turns: 0 })
  expect(existsSync(storePath(crystra.folder))).toBe(false)
})

test('an adoption keeps its version, and has rivals whatever their slots are called', () => {
  const greeting = (slot: string) => `match: ["greet {${slot}}"]\ninputs: { ${slot}: { type: string } }\n${TOOL}`
  const bench = new Bench({ main: greeting('who'), other: greeting('name') })
  const { crystra, catalog, root } = bench
  const adopted = bench.manifest('other')
  adoptWorkflow(crystra, root, adopted)
  bench.save('other', TOOL)
  expect(adoptedManifest(crystra, root, 'other')?.digest).toBe(adopted.digest)
  expect(rivalsOf(crystra, catalog, 'main', ['Greet {who}'])).toEqual(['other'])
  expect(rivalsOf(crystra, catalog, 'main', ['thank {who}'])).toEqual([])
  expect(revokeAdoption(crystra, root, 'other')).toBe(true)
  expect(rivalsOf(crystra, catalog, 'main', ['greet {who}'])).toEqual([])
})

test('an answer from one front outdates the question in another, and is taken only once', async () => {
  const bench = new Bench({ main: GATE })
  const { crystra } = bench
  const { id } = await bench.start()
  const [{ slot }] = inbox(crystra)
  const watched = watchFirstQuestion(crystra, id)
  expect(watched?.isOutdated()).toBe(false)

  const job = answerRun(bench.anotherProcess(), id, { slot }, { approved: true })
  expect(watched?.isOutdated()).toBe(true)
  expect(inbox(crystra)).toEqual([])
  expect(placeOfJob(crystra, job)).toMatchObject({ workspace: bench.root, profile: 'web' })
  expect(() => answerRun(crystra, id, { step: 'ask' }, { approved: false })).toThrow('already approved')
  expect(await crystra.perform(job, bench.host)).toMatchObject({ status: 'succeeded' })
  expect(() => answerRun(crystra, id, { slot }, { approved: false })).toThrow('answered already')
})

test('only a cancelled run with "finally" steps needs a host', async () => {
  const bench = new Bench({ main: GATE, tidy: `${GATE}\nfinally: [{ id: z, tool: t }]` })
  const cancel = async (name: string) =>
    finishCancelWithoutHost(bench.crystra, cancelRun(bench.crystra, (await bench.start(name)).id))
  expect(await cancel('main')).toMatchObject({ status: 'cancelled' })
  expect(await cancel('tidy')).toBeUndefined()
})

test('pruning spares runs that are recent or still open, and a dry run spares all', async () => {
  const bench = new Bench({ main: TOOL, gate: GATE })
  const { crystra, root: workspace } = bench
  const [ended, waiting] = [await bench.start(), await bench.start('gate')]
  const before = Date.now() + 60_000
  expect((await pruneHistory(crystra, { workspace, before: 0 })).runs).toEqual([])
  expect((await pruneHistory(crystra, { workspace, before, dryRun: true })).runs).toEqual([ended.id])
  expect((await pruneHistory(crystra, { workspace, before })).runs).toEqual([ended.id])
  expect(listRuns(crystra, workspace).map(({ id }) => id)).toEqual([waiting.id])
})

test('pruning changes no figure, and says what became of a run', async () => {
  const bench = new Bench({ main: TOOL })
  const { crystra, catalog, root: workspace } = bench
  const { id } = await crystra.perform({ ...bench.job(), origin: 'message' }, bench.host)
  const figures = () => [crystra.list(catalog), analyseWorkflow(crystra, workspace, 'main')]
  const before = figures()
  expect(before).toMatchObject([[{ hits: 1 }], { whole: { runs: 1 } }])
  await pruneHistory(crystra, { workspace, before: Infinity })
  expect(figures()).toEqual(before)
  expect(() => crystra.run(id)).toThrow(/was pruned.*"succeeded"/)
})
