import { failed, steps } from '@crystra/workflow/engine/testing'
import { expect, test } from 'vitest'
import { foresee, whyNoResume } from './foresight.ts'
import { inspectRun } from './history.ts'
import { inbox, watchFirstQuestion } from './questions.ts'
import { stepToOpen } from './reports/items.ts'
import { StepTracker } from './reports/report.ts'
import { withoutRounds } from './reports/rounds.ts'
import { shownStatusOfStep } from './reports/shown-status.ts'
import { statusesByStep } from './reports/timeline.ts'
import { Bench } from './testing.ts'

const SAVE = '{ id: save, tool: write }'
const GATE = '{ id: ask, gate: { prompt: Go } }'
const REVIEW = 'gate: { prompt: Go, onReject: continue }'
const NO = { approved: false, comment: 'Shorter' }

test.each([
  [steps(SAVE), { ending: 'succeeded', next: [] }],
  [steps(SAVE, '{ id: send, tool: write }'), { ending: null, next: ['send'] }],
  [steps(SAVE, '{ require: steps.save != null, message: Unsaved. }'), { ending: 'over' }],
])('what a skip leads to is known before it: %s', async (main, foreseen) => {
  const bench = new Bench({ main }, { save: failed() })
  const { id } = await bench.start()
  expect(foresee(bench.crystra, bench.crystra.run(id), 'skip', 'save')).toMatchObject(foreseen)
  expect([bench.ran, bench.crystra.run(id).status]).toEqual([['save'], 'failed'])
})

test.each([
  [steps(GATE), 'failed', null],
  [`${steps(GATE)}finally: [${SAVE}]`, 'over', 'cleaned up'],
  [`${steps(GATE)}finally: [{ set: 1 }]`, 'over', 'cleaned up'],
  [`atomic: true\n${steps(GATE)}`, 'over', 'put back'],
  [steps(`{ id: ask, ${REVIEW} }`, '{ require: steps.ask.approved, message: No. }'), 'over', 'would recur'],
])('what a rejection leads to is known before it: %s', async (main, ending, why) => {
  const bench = new Bench({ main })
  const { id } = await bench.start()
  expect(foresee(bench.crystra, bench.crystra.run(id), 'reject', 'ask').ending).toBe(ending)
  await bench.decide(id, NO)
  expect(whyNoResume(bench.crystra, bench.crystra.run(id))).toBe(why)
})

function graphOf(bench: Bench, id: string) {
  const { spans } = inspectRun(bench.crystra, bench.crystra.run(id))
  const statuses = new Map(statusesByStep(spans, (step) => withoutRounds(bench.manifest().bundle, step)))
  return (node: string) => [statuses.get(node), stepToOpen(spans, node, statuses.get(node))]
}

test('a rework loop shows the earlier comment, and each round keeps its own answer', async () => {
  const bench = new Bench({
    main: steps(`{ id: loop, until: result.ask.approved, max: 3, steps: [{ id: ask, ${REVIEW} }] }`),
  })
  const { id } = await bench.start()
  // The terminal that answers sees only what follows.
  bench.progress.length = 0
  await bench.decide(id, NO)
  expect(inbox(bench.crystra)).toMatchObject([{ step: 'loop[1].ask', earlier: [NO] }])
  expect(watchFirstQuestion(bench.crystra, id)?.earlier).toMatchObject([NO])
  expect(graphOf(bench, id)('loop')).toEqual(['waiting', 'loop[1].ask'])
  const report = await bench.decide(id)
  const live = new StepTracker(() => bench.manifest().bundle)
  for (const progress of bench.progress) if (progress.type === 'batch') live.follow(progress.batch)
  for (const all of [report.steps, [...live.steps.values()]])
    expect(Object.fromEntries(all.map((step) => [step.id, shownStatusOfStep(step)]))).toEqual({
      loop: 'succeeded',
      'loop[0]': 'rejected',
      'loop[0].ask': 'rejected',
      'loop[1]': 'succeeded',
      'loop[1].ask': 'succeeded',
    })
  expect(graphOf(bench, id)('loop.ask')).toEqual(['succeeded', 'loop[1].ask'])
})

test("one rejected item marks its gate, and is no other item's earlier comment", async () => {
  const bench = new Bench({ main: steps(`{ id: ask, foreach: [1, 2], ${REVIEW} }`) })
  const { id } = await bench.start()
  await bench.decide(id, NO)
  expect(inbox(bench.crystra)).toMatchObject([{ step: 'ask[1]', earlier: [] }])
  await bench.decide(id)
  expect(graphOf(bench, id)('ask')).toEqual(['rejected', 'ask[0]'])
})

test('a failed node opens the item that failed, although later ones succeeded', async () => {
  const main = steps(`{ id: each, foreach: [1, 2, 3], concurrency: 3, steps: [${SAVE}] }`)
  const bench = new Bench({ main }, { 'each[1].save': failed() })
  const graph = graphOf(bench, (await bench.start()).id)
  expect([graph('each'), graph('each.save')]).toEqual(Array.from({ length: 2 }, () => ['failed', 'each[1].save']))
})

test('a failed node in nested loops opens the innermost step that failed', async () => {
  const main = steps(
    `{ id: outer, foreach: [1, 2], concurrency: 2, steps: [{ id: inner, foreach: [1, 2], steps: [${SAVE}] }] }`,
  )
  const bench = new Bench({ main }, { 'outer[0].inner[1].save': failed() })
  const graph = graphOf(bench, (await bench.start()).id)
  for (const node of ['outer', 'outer.inner', 'outer.inner.save'])
    expect(graph(node)).toEqual(['failed', 'outer[0].inner[1].save'])
})

test.each([
  ['{ id: save, foreach: [1, 2, 3], optional: true, tool: write }', 'save', 'save[1]'],
  ['{ id: each, foreach: [1, 2, 3], steps: [{ id: save, optional: true, tool: write }] }', 'each.save', 'each[1].save'],
])('an item that failed and was passed over is not hidden by the others: %s', async (loop, node, item) => {
  const bench = new Bench({ main: steps(loop) }, { [item]: failed() })
  expect(graphOf(bench, (await bench.start()).id)(node)).toEqual(['passed over', item])
})

test('a rejection that fails the run is shown as a rejection, until a resume asks again', async () => {
  const bench = new Bench({ main: steps(`{ id: each, foreach: [1, 2], steps: [${GATE}] }`) })
  const { id } = await bench.start()
  await bench.decide(id)
  await bench.decide(id, NO)
  expect(graphOf(bench, id)('each.ask')).toEqual(['rejected', 'each[1].ask'])
  expect(graphOf(bench, id)('each')).toEqual(['failed', 'each[1].ask'])
  await bench.resume(id)
  expect(graphOf(bench, id)('each.ask')).toEqual(['waiting', 'each[1].ask'])
  expect(inbox(bench.crystra)).toMatchObject([{ earlier: [NO] }])
})

test('a rework loop that is cancelled does not show the rejection of an earlier round', async () => {
  const bench = new Bench({
    main: steps(`{ id: loop, until: result.ask.approved, max: 3, steps: [{ id: ask, ${REVIEW} }] }`),
  })
  const { id } = await bench.start()
  await bench.decide(id, NO)
  await bench.cancel(id)
  expect(['loop', 'loop.ask'].map((node) => graphOf(bench, id)(node)[0])).toEqual(['cancelled', 'cancelled'])
})
