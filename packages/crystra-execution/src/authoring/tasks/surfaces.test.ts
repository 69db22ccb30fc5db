import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { JsonObject } from '@crystra/host-kit/json'
import { failed } from '@crystra/workflow/engine/testing'
import { expect, test } from 'vitest'
import { Bench } from '../../runs/testing.ts'
import { readTasks } from '../exploration/read.ts'
import { resolveConfig } from '../exploration/settings.ts'
import { valueOf } from '../exploration/shapes.ts'
import { exportForReview } from '../export/export.ts'
import { overviewOf } from './overview.ts'
import { runsBeside } from './task-runs.ts'
import { confirmTask, draftTask, jobOfTask } from './tasks.ts'

function taskWith(plan: string, behaviours: Bench['behaviours'] = {}) {
  const workflows = { work: 'steps: [{ id: w, tool: t }]', ask: 'steps: [{ id: ok, gate: { prompt: Go? } }]' }
  const bench = new Bench(workflows, behaviours)
  const { crystra, catalog, root } = bench
  const task = confirmTask(
    crystra,
    root,
    draftTask(crystra, catalog, `name: ship\ngoal: Ship\n${plan}`, 't.yaml', 'me'),
  )
  const job = (inputs: JsonObject = {}) => jobOfTask(crystra, root, task, inputs)
  const surfaces = (run?: string) => overviewOf(crystra, root, task, run).surfaces
  const waits = (run?: string) => valueOf(surfaces(run).execution)?.waves.map(({ waitsFor }) => waitsFor)
  return { bench, job, surfaces, waits, start: (inputs?: JsonObject) => crystra.perform(job(inputs), bench.host) }
}

test('a Wave says which gate, Wave or lock it waits for', async () => {
  const { bench, start, waits } = taskWith(`lock: one
steps:
  - { id: first, workflow: ask }
  - { id: review, gate: { prompt: Next? } }
  - { id: second, workflow: work }`)
  const { id } = await start()
  expect(waits()).toEqual([
    ['Waits for an answer at the gate "first.ok".'],
    [
      'Waits for an answer at the gate "first.ok".',
      'Waits for the earlier Wave "first".',
      'Waits for the gate "review", which has not asked yet.',
    ],
  ])
  const second = await start()
  expect(waits(second.id)?.[0]).toEqual([`Waits for the lock "one", behind ${id}.`])
  await bench.decide(id)
  expect(waits(id)).toEqual([[], ['Waits for an answer at the gate "review".']])
  await bench.cancel(id)
  expect(waits(id)).toEqual([[], ['The run ended before this Wave began.']])
})

test('a Wave in doubt, and those behind it, wait for a retry or a skip', async () => {
  const plan = 'steps: [{ id: one, workflow: work }, { id: two, workflow: work }]'
  const { start, waits } = taskWith(plan, { 'one.w': failed('Timed out.', { uncertain: true }) })
  await start()
  const reason = 'Waits for you to retry or skip "one.w", a write in doubt.'
  expect(waits()?.map((reasons) => reasons?.[0])).toEqual([reason, reason])
})

test('a new run starts beside each unfinished one, and none hides another', async () => {
  const { bench, job, start, surfaces } = taskWith('steps: [{ id: one, workflow: ask }]')
  const [first, second] = [await start(), await start()]
  await bench.decide(second.id)
  expect(runsBeside(bench.crystra, job()).map(({ id }) => id)).toEqual([first.id])
  expect([surfaces(), surfaces(first.id)].map(({ delivery }) => valueOf(delivery)?.readiness.title)).toEqual([
    'succeeded',
    'waiting',
  ])
})

test("an export has the run's inputs and every round's answer, without their secrets", async () => {
  const { bench, start } = taskWith(`inputs: { tag: { type: string }, password: { type: string } }
steps:
  - id: review
    until: result.approved
    max: 3
    gate:
      prompt: Ship \${{ inputs.tag }}?
      evidence: \${{ inputs.password }}
      onReject: continue
      inputs: { seats: { type: number, default: 1 }, apiToken: { type: string, default: '' } }`)
  const { id } = await start({ tag: 'v2', password: 'c0rrect-h0rse-9' })
  await bench.decide(id, { approved: false, comment: 'Too soon\nTry Monday' })
  await bench.decide(id, { approved: true, inputs: { seats: 3, apiToken: 'b4ttery-st4ple-7' } })
  const { exploration } = exportForReview(bench.crystra, bench.catalog, join(bench.root, 'out'), { task: ['ship'] })
  expect(readFileSync(join(bench.root, 'out/tasks.json'), 'utf8')).not.toMatch(/h0rse|st4ple/)

  const inputs = expect.arrayContaining([{ label: 'tag', value: 'v2' }])
  const answers = [
    { question: 'Ship v2?', approved: false, comment: 'Too soon\nTry Monday' },
    { approved: true, inputs: expect.arrayContaining([{ label: 'seats', value: '3' }]) },
  ]
  const surfaces = {
    gate: { value: { inputs, gates: answers.map((answer) => ({ answers: [answer] })) } },
    delivery: { value: { inputs, answers } },
  }
  expect(readTasks(resolveConfig({ exploration }))).toMatchObject([{ projection: { surfaces } }])
})
