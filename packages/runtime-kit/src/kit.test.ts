import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { resolveConfig } from './config/resolve.ts'
import { Kit } from './kit.ts'
import { append, verify } from './store/audit-chain.ts'
import { latestRows } from './store/audit-queries.ts'
import { entryOf } from './store/audit-row.ts'
import { readStep, saveStep } from './store/template-steps.ts'

const DAY_MS = 86_400_000

function kitWith(given: object): Kit {
  const home = mkdtempSync(join(tmpdir(), 'kit-'))
  const kit = new Kit(home, { current: resolveConfig(given), reload: async () => {}, update: async () => {} })
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(async () => {
    vi.useRealTimers()
    await kit.close()
    rmSync(home, { recursive: true })
  })
  return kit
}

const wait = (days: number): void => void vi.setSystemTime(Date.now() + days * DAY_MS)
const addRead = (kit: Kit): void => append(kit.store, [entryOf({ action: 'read' })])
const reads = (kit: Kit): number => latestRows(kit.store, { action: 'read' }, 9).length

test('old rows go when expiry is asked for, and at most once a day', () => {
  const kit = kitWith({ audit: { retentionDays: 2 } })
  addRead(kit)
  wait(1)
  addRead(kit)
  wait(1.5)
  expect(reads(kit)).toBe(2)

  const left = [0, 0.9, 0.2].map((days) => (wait(days), kit.expireOldRecords(), reads(kit)))
  expect(left).toEqual([1, 1, 0])
})

test('recording a call expires old rows, and the chain stays whole', async () => {
  const kit = kitWith({})
  addRead(kit)
  wait(91)
  kit.audit.record({ action: 'write' })
  await kit.audit.flushed()

  expect(latestRows(kit.store, {}, 9).map(({ action }) => action)).toEqual(['write', 'retention'])
  expect(await verify(kit.store)).toMatchObject({ rows: 2 })
})

test('nothing expires while the retention setting is refused', () => {
  const kit = kitWith({ audit: { retentionDays: 'ten years' } })
  addRead(kit)
  wait(1000)
  kit.expireOldRecords()

  expect(reads(kit)).toBe(1)
})

test('an old job expires, unless it has a write in doubt or a recent step', () => {
  const kit = kitWith({})
  const jobs = ['done', 'in doubt', 'recent']
  for (const job of jobs) saveStep(kit.store, job, 0, { tool: 'read', outcome: null })
  saveStep(kit.store, 'in doubt', 1, { tool: 'write' })
  wait(91)
  saveStep(kit.store, 'recent', 1, { tool: 'read', outcome: null })
  kit.expireOldRecords()

  expect(jobs.filter((job) => readStep(kit.store, job, 0))).toEqual(['in doubt', 'recent'])
})
