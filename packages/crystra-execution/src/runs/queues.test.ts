import { failed, steps } from '@crystra/workflow/engine/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { journalOf } from '../store/open.ts'
import { cancelRun } from './control.ts'
import type { Crystra } from './crystra.ts'
import type { Host } from './driver/job.ts'
import { lockWaitOf, QueueKeeper, runsBehindLocks } from './queues.ts'
import { Bench } from './testing.ts'

const locked = (...each: string[]): string => `lock: deploy\n${steps(...each)}`
const WORKFLOWS = {
  gated: locked('gate: { prompt: Go }'),
  ...Object.fromEntries(['a', 'b', 'c'].map((id) => [id, locked(`{ id: ${id}, tool: write }`)])),
}

class Queues extends Bench {
  constructor() {
    super(WORKFLOWS)
    this.host.mayGoOnUnattended = true
  }

  keeper(crystra: Crystra = this.anotherProcess(), host: Host = this.host): QueueKeeper {
    const keeper = new QueueKeeper(crystra, (job) => crystra.perform(job, host))
    onTestFinished(() => keeper.stop())
    return keeper
  }

  waitOf(id: string): ReturnType<typeof lockWaitOf> {
    return lockWaitOf(this.crystra, this.crystra.run(id))
  }
}

test('parked runs go on once each and in order, before a newcomer, however many keepers there are', async () => {
  const bench = new Queues()
  const keepers = [bench.keeper(), bench.keeper()]
  const move = () => Promise.all(keepers.map((keeper) => keeper.moveQueues()))
  const holder = await bench.start('gated')
  await bench.start('a')
  const second = await bench.start('b')
  await move()
  expect(bench.ran).toEqual([])
  expect(bench.waitOf(second.id)).toMatchObject({ holder: { id: holder.id, waitsForPerson: true } })

  await bench.cancel(holder.id)
  const newcomer = bench.start('c')
  await vi.waitFor(() => expect(runsBehindLocks(bench.crystra)).toHaveLength(3))
  for (let round = 0; round < 3; round++) await move()
  await newcomer
  expect([bench.ran, runsBehindLocks(bench.crystra)]).toEqual([['a', 'b', 'c'], []])
})

test('with no keeper, a newcomer passes the parked runs, which keep their order', async () => {
  const bench = new Queues()
  const holder = await bench.start('gated')
  await bench.start('a')
  await bench.start('b')
  await bench.decide(holder.id)
  const next = await bench.start('gated')
  expect(next.waitingFor).toMatchObject([{ kind: 'gate' }])
  const keeper = bench.keeper()
  await keeper.moveQueues()
  expect(bench.ran).toEqual([])
  await bench.decide(next.id)
  await keeper.moveQueues()
  await keeper.moveQueues()
  expect(bench.ran).toEqual(['a', 'b'])
})

test.each([{ profile: '' }, { mayGoOnUnattended: false }])('a run that began with %o is left alone', async (how) => {
  const bench = new Queues()
  const holder = await bench.start('gated')
  const { id } = await bench.crystra.perform(bench.job('a'), { ...bench.host, ...how })
  expect(bench.waitOf(id)).toMatchObject({ goesOnByItself: false, holder: { id: holder.id } })
  await bench.decide(holder.id)
  await bench.keeper().moveQueues()
  expect([bench.ran, bench.waitOf(id)?.holder]).toEqual([[], null])
})

test('a run that cannot go on says why, and holds nobody up', async () => {
  const bench = new Queues()
  const holder = await bench.start('gated')
  const { id } = await bench.start('a')
  await bench.start('b')
  await bench.decide(holder.id)
  const check: Host['check'] = ({ bundle }) => {
    if (bundle.main === 'a') throw new Error('No such tool.')
  }
  const keeper = bench.keeper(undefined, { ...bench.host, check })
  await keeper.moveQueues()
  await keeper.moveQueues()
  expect(bench.ran).toEqual(['b'])
  expect(bench.waitOf(id)).toMatchObject({ couldNotGoOn: 'No such tool.', goesOnByItself: false })
  expect((await bench.resume(id)).status).toBe('succeeded')
})

test("a resume's choices are kept, and a cancellation does not become a resume", async () => {
  const bench = new Queues()
  bench.behaviours.a = failed()
  const [skipped, cancelled] = [await bench.start('a'), await bench.start('a')]
  const holder = await bench.start('gated')
  await bench.resume(skipped.id, { skip: ['a'] })
  await bench.resume(cancelled.id, { retry: ['a'] })
  cancelRun(bench.crystra, cancelled.id)
  await bench.decide(holder.id)
  const keeper = bench.keeper()
  await keeper.moveQueues()
  await keeper.moveQueues()
  expect([skipped, cancelled].map(({ id }) => bench.crystra.run(id).status)).toEqual(['succeeded', 'cancelled'])
  expect(bench.ran).toEqual(['a', 'a'])
})

test('a run that queues in a DSH that quits or dies is parked, and one that a person stops is not', async () => {
  const bench = new Queues()
  const other = journalOf(bench.anotherProcess())
  const { start } = bench.crystra.run((await bench.start('c')).id)
  other.locks.join(await other.runs.create('run_1', bench.root, bench.manifest('c'), start, other.owners.acquire()), [
    'deploy',
  ])
  const [quit, stop] = [new AbortController(), new AbortController()]
  const queued = [
    bench.crystra.perform(bench.job('a'), { ...bench.host, signal: quit.signal, shutdown: quit.signal }),
    bench.crystra.perform(bench.job('b'), {
      ...bench.host,
      signal: stop.signal,
      shutdown: new AbortController().signal,
    }),
  ]
  await vi.waitFor(() => expect(runsBehindLocks(bench.crystra)).toHaveLength(2))
  const first = runsBehindLocks(bench.crystra)[0]?.run ?? ''
  const isAlive = vi.spyOn(other.owners, 'isAlive').mockReturnValue(false)
  expect(other.runs.find(first)).toMatchObject({ status: 'waiting', rest: { goesOnByItself: true } })
  isAlive.mockRestore()

  quit.abort()
  stop.abort()
  expect((await Promise.all(queued)).map(({ status }) => status)).toEqual(['waiting', 'interrupted'])
  other.owners.release()
  await bench.keeper().moveQueues()
  expect(bench.ran).toEqual(['c', 'a'])
})
