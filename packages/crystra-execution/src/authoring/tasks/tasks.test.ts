import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { failed } from '@crystra/workflow/engine/testing'
import { expect, onTestFinished, test } from 'vitest'
import { Crystra } from '../../runs/crystra.ts'
import { pruneHistory } from '../../runs/prune.ts'
import { Bench } from '../../runs/testing.ts'
import { exportForReview } from '../export/export.ts'
import { overviewOf } from './overview.ts'
import { confirmTask, draftTask, draftTaskForAgent, draftTaskInForm, jobOfTask } from './tasks.ts'

test('a new comment is kept as a revision of the same goal and plan, and advice names the exact revision', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'crystra-task-'))
  const crystra = new Crystra(join(cwd, 'home'))
  onTestFinished(() => (crystra.close(), rmSync(cwd, { recursive: true })))
  const catalog = crystra.catalog(cwd)
  const draft = (text) => draftTask(crystra, catalog, text, 'ship.yaml', 'me')
  const plain = 'name: ship\ngoal: Ship\nsteps: [{ gate: { prompt: Now? } }]\n'
  const first = draft(plain)
  expect(draft(plain).revision).toBe(1)
  const text = `${plain}# - { workflow: publish }\n`
  expect(draft(text)).toMatchObject({ text, revision: 2, goalRevision: 1, planRevision: 1 })
  expect(() => jobOfTask(crystra, catalog.workspace, first, {})).toThrow(/confirm ship --revision 1$/)
})

const SHIP = 'name: ship\ngoal: Ship\nsteps: [{ id: one, workflow: main }]\n'

test('a form or the model replaces a task only by revising its latest revision', () => {
  const { crystra, catalog } = new Bench({ main: 'steps: [{ tool: t }]' })
  const other = (goal: string) => SHIP.replace('Ship', goal)
  draftTaskForAgent(crystra, catalog, SHIP, 'first', undefined)
  expect(draftTaskForAgent(crystra, catalog, other('Own'), 'first', undefined).revision).toBe(2)
  expect(() => draftTaskForAgent(crystra, catalog, other('B'), 'second', undefined)).toThrow('"revision": 2')
  expect(() => draftTaskInForm(crystra, catalog, other('B'), undefined)).toThrow('already a task "ship"')
  expect(() => draftTaskInForm(crystra, catalog, other('B'), { name: 'boat', revision: 2 })).toThrow('already a task')
  expect(() => draftTaskInForm(crystra, catalog, other('B'), { name: 'ship', revision: 1 })).toThrow('newer revision')
  expect(draftTaskInForm(crystra, catalog, other('B'), { name: 'ship', revision: 2 }).revision).toBe(3)
  expect(() => draftTaskForAgent(crystra, catalog, other('C'), 'first', undefined)).toThrow('"revision": 3')
  expect(draftTaskForAgent(crystra, catalog, other('C'), 'second', 3).revision).toBe(4)
})

test('a task is in doubt with its run, and is still delivered once that is pruned', async () => {
  const bench = new Bench(
    { main: 'steps: [{ id: w, tool: t }]' },
    { 'one.w': failed('Timed out.', { uncertain: true }) },
  )
  const { crystra, catalog, root } = bench
  const task = confirmTask(crystra, root, draftTaskInForm(crystra, catalog, SHIP, undefined))
  const { id } = await crystra.perform(jobOfTask(crystra, root, task, {}), bench.host)
  expect(overviewOf(crystra, root, task).surfaces).toMatchObject({
    execution: { value: { waves: [{ status: 'in-doubt' }] } },
    delivery: { value: { readiness: { title: 'in-doubt' } } },
  })
  expect(() => jobOfTask(crystra, root, task, {})).toThrow('is in doubt')
  function exported(folder: string): string {
    exportForReview(crystra, catalog, join(root, folder), { task: ['ship'] })
    return readFileSync(join(root, folder, 'tasks.json'), 'utf8')
  }
  expect(exported('before')).toMatch(/in-doubt.*may have taken effect/)

  await bench.resume(id, { skip: ['one.w'] })
  await pruneHistory(crystra, { workspace: root, before: Infinity })
  expect(exported('after')).toMatch(/succeeded.*have been pruned/)
  expect(overviewOf(crystra, root, task)).toMatchObject({
    run: { id, status: 'succeeded', record: undefined },
    surfaces: {
      gate: { reason: expect.stringContaining('pruned') },
      delivery: { value: { readiness: { title: 'succeeded' } } },
    },
  })
})
