import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openStore } from '../store/open.ts'
import { Ledger } from './ledger.ts'
import { InDoubtError, type Job, runPlan } from './plan.ts'

const template = { name: 't', match: /x/, plan: [{ tool: 'first' }, { tool: 'second' }], idempotencyKeyFn: () => 'key' }

/** Both steps write. The second fails on its first call, if a failure is given. */
function jobThat(failure?: { failure: string; isUncertain: boolean }) {
  const home = mkdtempSync(join(tmpdir(), 'plan-'))
  const store = openStore(home)
  onTestFinished(() => (store.close(), rmSync(home, { recursive: true })))
  const calls: string[] = []
  const call = async (tool: string) => (calls.push(tool) === 2 && failure) || { value: null, text: `${tool} ran` }
  const run = (doubt?: Job['doubt']) =>
    runPlan({ template, input: 'x', doubt }, (...key) => new Ledger(store, ...key), { isWrite: () => true, call })
  return { calls, run }
}

test('a job with a key is done once', async () => {
  const { calls, run } = jobThat()

  expect([await run(), await run()]).toEqual(['second ran', expect.stringMatching(/done before[^]*second ran/)])
  expect(calls).toEqual(['first', 'second'])
})

test('a job that failed goes on from the step that failed', async () => {
  const { calls, run } = jobThat({ failure: 'refused', isUncertain: false })
  await expect(run()).rejects.toThrow('Step 2 (second) of the template "t" failed: refused')
  await run()

  expect(calls).toEqual(['first', 'second', 'second'])
})

test.each([
  ['retry', ['first', 'second', 'second']],
  ['skip', ['first', 'second']],
] as const)('a write in doubt waits until a person says %s', async (doubt, expected) => {
  const { calls, run } = jobThat({ failure: 'timed out', isUncertain: true })
  await expect(run()).rejects.toThrow(InDoubtError)
  await expect(run()).rejects.toThrow(InDoubtError)
  await run(doubt)

  expect(calls).toEqual(expected)
})
