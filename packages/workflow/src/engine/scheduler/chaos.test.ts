import type { JsonObject } from '@crystra/host-kit/json'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Event, Outcome, Task } from '../protocol.ts'
import { answer, done, failed, resume, specOf } from '../testing.ts'
import { Scheduler } from './index.ts'

const LEAVES: JsonObject[] = [
  { tool: 'write' },
  { tool: 'write' },
  { tool: 'read' },
  { gate: { prompt: 'Go?' } },
  { workflow: 'plain' },
  { workflow: 'tidy' },
]
const KEYS: JsonObject[] = [
  { needs: [] },
  { needs: [] },
  { optional: true },
  { retry: { attempts: 2, delay: '1s' } },
  { timeout: '1s' },
  { foreach: [1, 2], concurrency: 2 },
  { until: 'index >= 1', max: 2 },
]
const PAIR = 'steps: [{ id: x, tool: write }, { id: y, tool: write, needs: [] }]'
const CLEAN_UP = 'finally: [{ id: tidy, tool: write, retry: { attempts: 2, delay: 1s } }]'
const OUTCOMES: Outcome[] = [
  ...Array.from({ length: 6 }, () => done(1)),
  failed(),
  failed('cut', { uncertain: true }),
  { kind: 'lost' },
  { kind: 'unapproved', reason: 'May I?' },
]

function block(depth: number): fc.Arbitrary<JsonObject[]> {
  const leaf = fc.constantFrom(...LEAVES, ...LEAVES, { stop: 'Enough' }, { fail: 'Bad' })
  const body = depth === 0 ? leaf : fc.oneof(leaf, fc.record({ steps: block(depth - 1) }))
  const step = fc.tuple(body, fc.subarray(KEYS, { maxLength: 3 }))
  return fc.array(
    step.map(([kind, keys]) => Object.assign({}, kind, ...keys) as JsonObject),
    { minLength: 1, maxLength: 3 },
  )
}

test('whatever happens, a run ends, with no call left open and no step open twice', { timeout: 60_000 }, async () => {
  const dice = fc.array(fc.nat(999), { minLength: 60, maxLength: 60 })
  const property = fc.property(block(2), fc.boolean(), dice, (steps, cleansUp, rolls) => {
    const text = `steps: ${JSON.stringify(steps)}\n${cleansUp ? CLEAN_UP : ''}`
    const scheduler = new Scheduler(specOf(text, { plain: PAIR, tidy: `${PAIR}\n${CLEAN_UP}` }))
    const open = new Map<string, Task>()
    const aborted = new Set<string>()
    const feed = (event?: Event): void => {
      if (event?.type === 'result') for (const set of [open, aborted]) set.delete(event.step)
      for (const action of scheduler.advance(event)) {
        if (action.type === 'abort') aborted.add(action.step)
        else if (action.type === 'withdraw') open.delete(action.step)
        else if (action.type !== 'note') {
          expect(open.get(action.step)).toBeUndefined()
          open.set(action.step, action)
        }
      }
    }
    // Once the dice run out, everything succeeds.
    const left = rolls.values()
    const roll = (sides: number): number => (left.next().value ?? 0) % sides

    feed()
    for (let turns = 0; ; turns++) {
      expect(turns).toBeLessThan(5000)
      const { ending } = scheduler
      if (ending) {
        expect([...open.values()].filter(({ type }) => type === 'call')).toEqual([])
        if (ending.status !== 'failed' || !ending.resumable) return void expect([...open.keys()]).toEqual([])
        feed(resume({ skip: roll(2) ? [/"(.*?)"/.exec(ending.error)?.[1] ?? ''] : [] }))
        continue
      }
      const working = [...open.values()].filter(({ type }) => type !== 'deadline')
      expect(working).not.toEqual([])
      const tasks = roll(4) === 1 ? [...open.values()] : working
      const { type, step } = tasks[roll(tasks.length)]
      if (roll(60) === 1) feed({ type: 'cancel' })
      else if (type === 'question') feed(answer(step, roll(4) !== 1))
      else if (type !== 'call') feed({ type: 'result', step, outcome: done(null) })
      else if (aborted.has(step)) feed({ type: 'result', step, outcome: { kind: 'aborted', started: true } })
      else feed({ type: 'result', step, outcome: OUTCOMES[roll(OUTCOMES.length)] })
    }
  })
  await fc.assert(property, { seed: 5, numRuns: 800 })
})
