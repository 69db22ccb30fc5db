import type { JsonObject } from '@crystra/host-kit/json'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Batch } from '../entries.ts'
import type { Resume } from '../protocol.ts'
import { replay } from '../replay.ts'
import { answer, done, failed, inTurn, resume, specOf, steps, TestRun } from '../testing.ts'

const rewind = (...retry: string[]): Resume => ({ type: 'resume', by: 'ann', retry, skip: [], rewinds: true })

test('later rounds depend on an earlier one, and the other items of a loop do not', async () => {
  const run = new TestRun(
    steps(
      '{ id: each, tool: read, foreach: [1, 2, 3] }',
      '{ id: poll, tool: read, until: index == 2, max: 3, needs: [] }',
      '{ gate: { prompt: Go }, needs: [each, poll] }',
    ),
  )
  await run.go()
  run.calls.length = 0
  await run.go([rewind('each[1]', 'poll[1]')])
  expect(run.ran.toSorted()).toEqual(['each[1]', 'poll[1]', 'poll[2]'])
})

test('a rewind gives back no tries to a group that holds a write', async () => {
  const group = '{ id: g, retry: 1, steps: [{ id: w, tool: write }, { id: r, tool: read }, { id: bad, tool: read }] }'
  const run = new TestRun(steps(group), { 'g.bad': failed() })
  await run.go()
  await run.go([rewind('g.r')])
  expect(run.ran.slice(6)).toEqual(['g.r', 'g.bad'])
})

test('a rewind that is interrupted goes on from where it was', async () => {
  const run = new TestRun(steps('{ id: w, tool: write }', '{ id: r, tool: read }', '{ require: steps.r, message: No }'))
  run.behaviours.r = inTurn(done(false), run.interrupt, done(true))
  await run.go()
  expect(await run.go([rewind('r')])).toEqual({ status: 'interrupted' })
  expect(await run.go([resume()])).toMatchObject({ status: 'succeeded' })
  expect(run.ran).toEqual(['w', 'r', 'r', 'r'])
})

const LEAVES: JsonObject[] = [
  { tool: 'write' },
  { tool: 'read' },
  { tool: 'read' },
  { tool: 'read' },
  { set: 1 },
  { gate: { prompt: 'Go?' } },
  { workflow: 'plain' },
  { workflow: 'tidy' },
]
const KEYS: JsonObject[] = [
  { needs: [] },
  { needs: [] },
  { optional: true },
  { foreach: [1, 2], concurrency: 2 },
  { until: 'index >= 1', max: 2 },
]
const PLAIN = 'steps: [{ id: w, tool: write }, { id: r, tool: read }]'
const CALLED = { plain: PLAIN, tidy: `${PLAIN}\nfinally: [{ id: tidy, tool: write }]` }

function block(depth: number): fc.Arbitrary<JsonObject[]> {
  const leaf = fc.constantFrom(...LEAVES)
  const body = depth === 0 ? leaf : fc.oneof(leaf, leaf, fc.record({ steps: block(depth - 1) }))
  const step = fc.tuple(body, fc.subarray(KEYS, { maxLength: 2 }))
  return fc.array(
    step.map(([kind, keys]) => Object.assign({}, kind, ...keys) as JsonObject),
    { minLength: 1, maxLength: 3 },
  )
}

test('whatever is retried and wherever the process dies, no write is doubled', { timeout: 60_000 }, async () => {
  let rewinds = 0
  const dice = fc.array(fc.nat(999), { minLength: 80, maxLength: 80 })
  const property = fc.asyncProperty(block(2), dice, async (body, rolls) => {
    const left = rolls.values()
    const roll = (sides: number): number => (left.next().value ?? 0) % sides
    const run = new TestRun(specOf(`steps: ${JSON.stringify([...body, { fail: 'Stale.' }])}`, CALLED))
    const written: string[] = []
    run.behaviours['*'] = ({ step, effect }) => {
      if (effect === 'write') written.push(step)
      return effect === 'read' && roll(8) === 1 ? failed() : done(1)
    }
    // The process dies as it is about to commit, so what it had begun is in doubt.
    const append = (batch: Batch): Promise<void> =>
      roll(20) === 1 ? Promise.reject(new Error('died')) : Promise.resolve(void run.batches.push(batch))
    const log = { history: () => run.batches, append, receive: () => run.inbox.splice(0) }

    await run.go([], { log }).catch(() => {})
    for (let turn = 0; turn < 8; turn++) {
      const { scheduler } = replay(run.spec, run.batches)
      const questions = scheduler.openTasks().filter((task) => task.type === 'question')
      const doubts = questions.flatMap(({ kind, step }) => (kind === 'doubt' ? step : []))
      // Any call is chosen, or a step around it. A write that is named could be repeated by right.
      const parts = run.ran[roll(run.ran.length || 1)]?.split(/(?=[.[])/) ?? []
      const chosen = parts.slice(0, parts.length - roll(parts.length || 1)).join('')
      if (roll(3) === 0 || written.includes(chosen)) {
        run.inbox.push(...questions.flatMap(({ kind, step }) => (kind === 'gate' ? answer(step, true) : [])))
        await run.go([resume({ skip: doubts })], { log }).catch(() => {})
      } else {
        // The event is sent even when it is not allowed, since the engine itself must hold.
        if (!scheduler.objectionToRewind(rewind(chosen))) rewinds++
        await run.go([rewind(chosen)], { log }).catch(() => {})
      }
      expect(written).toEqual([...new Set(written)])
    }
  })
  await fc.assert(property, { seed: 22, numRuns: 250 })
  expect(rewinds).toBeGreaterThan(200)
})
