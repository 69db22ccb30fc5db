import { expect, test } from 'vitest'
import { Bench } from '../../runs/testing.ts'
import { outcomeForModel } from './model-outcome.ts'

const GUARD = "{ if: 'false', fail: no }"

async function handBack(workflows: Record<string, string>) {
  const bench = new Bench(workflows)
  const report = await bench.crystra.perform(bench.job(), { ...bench.host, canHandBack: true })
  return outcomeForModel(report, bench.manifest().bundle)
}

test('warns that a failed write may have taken effect, and lists no unnamed guard', async () => {
  const outcome = await handBack({
    main: `fallback: agent\nsteps: [{ id: sub, workflow: inner }, ${GUARD}, { id: last, run: c }]`,
    inner: "steps: [{ id: sh, foreach: [1], run: b, expect: 'false' }]",
  })
  expect(outcome).toMatchObject({
    mayBePartlyDone: ['sub.sh[0] (failed): b'],
    next: expect.stringContaining('check what'),
  })
  expect(outcome.notDone).toContain('last (pending)')
  expect(JSON.stringify(outcome.notDone)).not.toMatch(/fail_|sh\[0]/)
})

test('a failed read is simply not done', async () => {
  const outcome = await handBack({ main: "steps: [{ id: look, run: b, effect: read, expect: 'false' }]" })
  expect(outcome.notDone).toEqual(['look (failed): b'])
  expect(JSON.stringify(outcome)).not.toContain('mayBePartlyDone')
})

test('gives the message of the guard that stopped the run, without its made-up id', async () => {
  const outcome = await handBack({ main: `fallback: agent\nsteps: [{ if: 'true', fail: drifted }, ${GUARD}]` })
  expect(outcome).toMatchObject({ error: 'drifted', notDone: [] })
})
