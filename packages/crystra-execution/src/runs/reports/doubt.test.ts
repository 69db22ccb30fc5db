import { done, failed, hang, inTurn, steps } from '@crystra/workflow/engine/testing'
import { expect, test, vi } from 'vitest'
import { outcomeForModel } from '../../fronts/chat/model-outcome.ts'
import { describeOutcome } from '../../fronts/commands/format.ts'
import { listRuns, statusOfRun } from '../history.ts'
import { pruneHistory } from '../prune.ts'
import { answerRun, inbox } from '../questions.ts'
import { Bench } from '../testing.ts'

const TIMED_OUT = failed('Timed out after 1s.', { uncertain: true })
const WRITE = '{ id: w, tool: t }'

/** Starts the workflow, and interrupts it once these steps are under way. */
async function interruptAt(bench: Bench, ids: string[]) {
  for (const id of ids) bench.behaviours[id] = inTurn(hang, done(1))
  const interruption = new AbortController()
  const running = bench.crystra.perform(bench.job(), { ...bench.host, signal: interruption.signal })
  await vi.waitFor(() => expect(bench.ran).toEqual(expect.arrayContaining(ids)), { interval: 5 })
  await new Promise((resolve) => setImmediate(resolve))
  interruption.abort()
  return running
}

function expectInDoubt(bench: Bench, ids: string[]) {
  const crystra = bench.anotherProcess()
  const [run] = listRuns(crystra, bench.root)
  const report = crystra.report(run)
  expect([statusOfRun(crystra, run), report.status]).toEqual(['in-doubt', 'in-doubt'])
  expect(report.waitingFor).toMatchObject(ids.map((step) => ({ kind: 'doubt', step })))
  expect(inbox(crystra)).toMatchObject(ids.map((step) => ({ kind: 'doubt', step, evidence: expect.any(String) })))
  expect(describeOutcome(report, 'crystra')).toMatch(/first try may have taken effect[^]*--retry/)
  expect(outcomeForModel(report, bench.manifest().bundle).next).toContain('do not run the workflow again')
}

const SHAPES: [string, string, string[]][] = [
  ['one write', steps(WRITE), ['w']],
  ['a called workflow', steps('{ id: c, workflow: child, retry: 2 }'), ['c.w']],
  ['a loop', steps('{ id: w, tool: t, foreach: [1, 2], concurrency: 2 }'), ['w[0]', 'w[1]']],
  ['a round', steps('{ id: w, tool: t, until: result == 1, max: 3 }'), ['w[0]']],
  ['two writes', steps(WRITE, '{ id: v, tool: t, needs: [] }'), ['w', 'v']],
]

test.each(SHAPES.flatMap((shape) => ['interrupted', 'failed'].map((how) => [how, ...shape] as const)))(
  'a run that was %s in %s is in doubt at once, and repeats only what is chosen',
  async (how, _, main, ids) => {
    const bench = new Bench({ main, child: steps(WRITE) })
    for (const id of ids) bench.behaviours[id] = inTurn(TIMED_OUT, done(1))
    const { id, stoppedAs } = await (how === 'failed' ? bench.start() : interruptAt(bench, ids))
    expect(stoppedAs).toBe(how)
    expectInDoubt(bench, ids)
    expect((await pruneHistory(bench.crystra, { workspace: bench.root, before: Infinity })).runs).toEqual([])

    const [{ slot }] = inbox(bench.crystra)
    const retry = answerRun(bench.crystra, id, { slot }, { approved: true })
    await bench.crystra.perform(retry, bench.host)
    await expect(bench.crystra.perform(retry, bench.host)).rejects.toThrow(/has gone on|cannot be resumed/)
    expect(() => answerRun(bench.crystra, id, { slot }, { approved: true })).toThrow('answered already')
    if (ids.length > 1) {
      await bench.resume(id)
      expectInDoubt(bench, ids.slice(1))
      await bench.resume(id, { skip: ids.slice(1) })
    }
    expect([bench.crystra.run(id).status, bench.ran]).toEqual(['succeeded', [...ids, ids[0]]])
  },
)

test.each([
  ['retry', ['g.w', 'g.w']],
  ['skip', ['g.w']],
])("a write that its group's timeout stopped takes one %s", async (choice, ran) => {
  const main = steps(`{ id: g, timeout: 200ms, steps: [${WRITE}] }`)
  const bench = new Bench({ main }, { 'g.w': inTurn(hang, done(1)) })
  const { id } = await bench.start()
  expectInDoubt(bench, ['g.w'])
  expect([(await bench.resume(id, { [choice]: ['g.w'] })).status, bench.ran]).toEqual(['succeeded', ran])
})

test('a write that timed out is settled together with one that was interrupted after it', async () => {
  const bench = new Bench({ main: steps(WRITE, '{ id: v, tool: t, needs: [] }') }, { w: inTurn(TIMED_OUT, done(1)) })
  const { id, steps: shown } = await interruptAt(bench, ['v'])
  expect(shown.map(({ status }) => status)).toEqual(['in-doubt', 'in-doubt'])
  await expect(bench.resume(id, { retry: ['w'] })).rejects.toThrow('"w" has to wait for "v"')
  expect(await bench.resume(id, { retry: ['w'], skip: ['v'] })).toMatchObject({ status: 'succeeded' })
  expect(bench.ran).toEqual(['w', 'v', 'w'])
})

test('a read that was cut short is not in doubt', async () => {
  const main = steps('{ id: r, tool: t, effect: read }')
  expect(await interruptAt(new Bench({ main }), ['r'])).toMatchObject({ status: 'interrupted', waitingFor: null })
  expect(await new Bench({ main }, { r: TIMED_OUT }).start()).toMatchObject({ status: 'failed', repeatsOnResume: [] })
})

test('a write that the run will not come back to is named, and is not in doubt', async () => {
  const tidy = await new Bench({ main: `${steps(WRITE)}finally: [{ tool: t }]` }, { w: TIMED_OUT }).start()
  expect([tidy.status, describeOutcome(tidy, 'crystra')]).toEqual(['failed', expect.stringContaining('cut short')])

  const main = steps('{ id: w, tool: t, optional: true }', '{ id: x, tool: t }')
  const later = await new Bench({ main }, { w: TIMED_OUT, x: failed() }).start()
  expect(later).toMatchObject({ status: 'failed', repeatsOnResume: ['x'], steps: [{ wasCutShort: true }, {}] })
  expect(describeOutcome(later, 'crystra')).toContain('runs "x" again, unless you --skip it. Its first try may')
})

test('a write that was refused before it began is not said to have taken effect, unless an earlier try may have', async () => {
  const refusal = failed('Not run.', { hadNoEffect: true })
  const bench = new Bench({ main: steps(WRITE) }, { w: inTurn(refusal, failed(), refusal) })
  const first = await bench.start()
  expect(describeOutcome(first, 'crystra')).not.toContain('taken effect')
  expect((await bench.resume(first.id)).repeatsOnResume).toEqual(['w'])
  expect((await bench.resume(first.id)).repeatsOnResume).toEqual(['w'])
})
