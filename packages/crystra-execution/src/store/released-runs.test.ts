// The sample holds three runs of the released engine. In each, `first` wrote, `look` read "stale" and `extra` failed.
import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { done } from '@crystra/workflow/engine/testing'
import { expect, test } from 'vitest'
import { listRuns } from '../runs/history.ts'
import { relocateWorkspace } from '../runs/relocate.ts'
import { Bench } from '../runs/testing.ts'
import { storePath } from './index.ts'

function openSample(workflow: string): { bench: Bench; id: string } {
  const bench = new Bench({}, { look: done('fresh') })
  const { folder } = bench.crystra
  mkdirSync(folder, { recursive: true })
  cpSync(join(import.meta.dirname, '../../../../fixtures/stores/2/runs/execution.db'), storePath(folder))
  const run = listRuns(bench.crystra, undefined).find((each) => each.workflow === workflow)
  relocateWorkspace(bench.crystra, run.workspace, bench.root)
  return { bench, id: run.id }
}

test('a released run that waits at a gate goes on', async () => {
  const { bench, id } = openSample('waiting')
  expect(await bench.decide(id)).toMatchObject({ status: 'succeeded', outputs: { look: 'stale', extra: null } })
  expect(bench.ran).toEqual(['save'])
})

test('a released run that failed goes on, and a retry that it once ignored stays ignored', async () => {
  const { bench, id } = openSample('failed')
  expect(await bench.resume(id)).toMatchObject({ status: 'succeeded', outputs: { look: 'stale', extra: null } })
  expect(bench.ran).toEqual(['save'])
})

test('a released run that a guard ended can read again', async () => {
  const { bench, id } = openSample('guarded')
  expect(await bench.resume(id, { retry: ['look'] })).toMatchObject({ status: 'succeeded', outputs: { look: 'fresh' } })
  expect(bench.ran).toEqual(['look', 'extra', 'save'])
})
