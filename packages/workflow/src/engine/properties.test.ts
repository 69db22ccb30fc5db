import type { JsonObject } from '@crystra/host-kit/json'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Batch, Entry } from './entries.ts'
import type { RunSpec } from './protocol.ts'
import type { RunStop } from './runner.ts'
import { answer, done, failed, resume, specOf, TestRun } from './testing.ts'

interface Shape {
  kind: 'read' | 'write' | 'broken' | 'gate' | 'workflow' | Shape[]
  isParallel: boolean
  loop: 'none' | 'foreach' | 'until' | 'skipped'
}

function block(depth: number): fc.Arbitrary<Shape[]> {
  const leaf = fc.constantFrom<Shape['kind']>('write', 'write', 'read', 'broken', 'gate', 'workflow')
  const kind = depth === 0 ? leaf : fc.oneof({ arbitrary: leaf, weight: 3 }, { arbitrary: block(depth - 1), weight: 1 })
  const loop = fc.constantFrom<Shape['loop']>('none', 'none', 'none', 'foreach', 'until', 'skipped')
  return fc.array(fc.record({ kind, isParallel: fc.boolean(), loop }), { minLength: 1, maxLength: 4 })
}

const LOOPS: Record<Shape['loop'], JsonObject> = {
  none: {},
  foreach: { foreach: [1, 2, 3], concurrency: 2 },
  until: { until: 'index == 1', max: 3 },
  skipped: { if: false },
}

/** A step that follows another passes its result on, so that a value lost or misplaced reaches the outputs. */
function toSteps(shapes: Shape[], prefix: string): JsonObject[] {
  return shapes.map(({ kind, isParallel, loop }, index) => {
    const v = isParallel || index === 0 ? 0 : `\${{ steps.${prefix}${index - 1} }}`
    const id = `${prefix}${index}`
    const bodies: Record<string, JsonObject> = {
      read: { tool: 'read', with: { v } },
      write: { tool: 'write', with: { v } },
      broken: { tool: 'broken', optional: true },
      gate: { gate: { prompt: 'Go?' } },
      workflow: { workflow: 'child' },
    }
    const body = Array.isArray(kind) ? { steps: toSteps(kind, `${id}_`) } : bodies[kind]
    return { id, ...body, ...LOOPS[loop], ...(isParallel && { needs: [] }) }
  })
}

const CHILD = 'steps: [{ id: w, tool: write }]\nfinally: [{ id: tidy, tool: write }]\noutputs: { w: "${{ steps.w }}" }'

const workflows = block(2).map((shapes) => {
  const outputs = Object.fromEntries(shapes.map((_, index) => [`s${index}`, `\${{ steps.s${index} }}`]))
  return `steps: ${JSON.stringify(toSteps(shapes, 's'))}\noutputs: ${JSON.stringify(outputs)}`
})
const orders = fc.array(fc.nat(20), { minLength: 1, maxLength: 12 })

/** Each call takes as many turns of the microtask queue as `order` says. */
function runOf(spec: RunSpec, order: number[], history: Batch[] = []): TestRun {
  const run = new TestRun(spec)
  run.batches.push(...(JSON.parse(JSON.stringify(history)) as Batch[]))
  run.behaviours['*'] = async ({ step, request }) => {
    for (let turns = order[run.calls.length % order.length] ?? 0; turns > 0; turns--) await Promise.resolve()
    if (request.kind !== 'tool' || request.tool === 'broken') return failed()
    return done(`${step}<${JSON.stringify(request.args.v ?? null).length}`)
  }
  return run
}

/** Plays the person, one question at a time. `onDoubt` sees each write before it is retried. */
async function finish(run: TestRun, onDoubt: (step: string) => void): Promise<RunStop> {
  let rest = await run.go()
  while ('questions' in rest) {
    const question = rest.questions.at(-1)
    if (!question) throw new Error('The run waits for nothing.')
    if (question.kind === 'doubt') onDoubt(question.step)
    rest = await (question.kind === 'doubt'
      ? run.go([resume({ retry: [question.step] })])
      : run.post(answer(question.step, true, { at: '2026-01-01T00:00:00Z' })))
  }
  return rest
}

const noDoubt = (step: string): never => expect.unreachable(`${step} is in doubt`)
const stepsOf = (entries: Entry[], type: 'start' | 'note'): string[] =>
  entries.flatMap((entry) => (entry.type === type ? entry.step : []))

test('any order of completion gives the same outputs from the same calls', { timeout: 60_000 }, async () => {
  const property = fc.asyncProperty(workflows, orders, async (text, order) => {
    const spec = specOf(text, { child: CHILD })
    const [plain, shuffled] = [runOf(spec, [0]), runOf(spec, order)]
    const expected = await finish(plain, noDoubt)
    expect(expected.status).toBe('succeeded')
    expect(await finish(shuffled, noDoubt)).toEqual(expected)
    expect(shuffled.ran.toSorted()).toEqual([...new Set(plain.ran)].toSorted())
  })
  await fc.assert(property, { seed: 1, numRuns: 100 })
})

test('a crash after any commit changes no output, and repeats no write unasked', { timeout: 60_000 }, async () => {
  const crashes = fc.array(fc.nat(), { minLength: 4, maxLength: 4 })
  const property = fc.asyncProperty(workflows, orders, crashes, async (text, order, points) => {
    const spec = specOf(text, { child: CHILD })
    let before = runOf(spec, order)
    const expected = await finish(before, noDoubt)
    const everyCall = new Set(before.ran)
    // Each crash cuts the history of the recovery before it, so recoveries crash too.
    for (const point of points) {
      const history = before.batches.slice(0, point % (before.batches.length + 1))
      const entries = history.flatMap((batch) => batch.entries)
      const last = new Map<string, Entry>()
      for (const entry of entries) if (entry.type === 'start' || entry.type === 'result') last.set(entry.step, entry)
      const finished = stepsOf(entries, 'note')
      const unfinished = stepsOf([...last.values()], 'start')

      const run = runOf(spec, order.toReversed(), history)
      const retried: string[] = []
      const rest = await finish(run, (step) => {
        expect(run.ran).not.toContain(step)
        retried.push(step)
      })
      expect(rest).toEqual(expected)
      expect(run.ran.toSorted()).toEqual([...everyCall.difference(new Set(finished))].toSorted())
      const repeated = run.calls.filter(({ step, effect }) => effect === 'write' && unfinished.includes(step))
      expect(retried).toEqual(expect.arrayContaining(repeated.map(({ step }) => step)))
      before = run
    }
  })
  await fc.assert(property, { seed: 2, numRuns: 100 })
})

test('a step that fails fails the run, and a resume repeats only that step', { timeout: 60_000 }, async () => {
  const property = fc.asyncProperty(workflows, orders, fc.nat(), async (text, order, choice) => {
    const spec = specOf(text, { child: CHILD.replace(/finally.*\n/, '') })
    const plain = runOf(spec, [0])
    const expected = await finish(plain, noDoubt)
    const required = plain.calls.filter(({ request }) => request.kind === 'tool' && request.tool !== 'broken')
    const victim = required[choice % required.length]?.step
    fc.pre(victim !== undefined)
    const run = runOf(spec, order)
    run.behaviours[victim] = failed()
    expect(await finish(run, noDoubt)).toMatchObject({ error: `Step "${victim}" failed: boom`, resumable: true })
    delete run.behaviours[victim]
    await run.go([resume()])
    expect(await finish(run, noDoubt)).toEqual(expected)
    expect(run.ran.toSorted()).toEqual([...plain.ran, victim].toSorted())
  })
  await fc.assert(property, { seed: 3, numRuns: 100 })
})
