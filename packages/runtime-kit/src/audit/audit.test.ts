import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { locate } from '@crystra/host-kit/redaction'
import { expect, onTestFinished, test } from 'vitest'
import { Redactor } from '../guard/redactor.ts'
import { append } from '../store/audit-chain.ts'
import { everyRow, totals } from '../store/audit-queries.ts'
import { type Entry, entryOf } from '../store/audit-row.ts'
import { openStore } from '../store/open.ts'
import { detailOf } from './detail.ts'
import { exportRows } from './export.ts'
import { summarize } from './metrics.ts'
import { Search, Tally } from './sweep.ts'

const redactor = new Redactor(locate, Buffer.from('key'), {})

function newAudit() {
  const home = mkdtempSync(join(tmpdir(), 'audit-'))
  const store = openStore(home)
  onTestFinished(() => (store.close(), rmSync(home, { recursive: true })))
  const add = (...entries: Partial<Entry>[]): void =>
    append(
      store,
      entries.map((entry) => entryOf({ action: 'read', ...entry })),
    )
  return { store, home, add }
}

function finish(sweep: Search | Tally): void {
  while (sweep.advance() > 0);
}

test('an export holds no formula, and overwrites nothing', async () => {
  const { store, home, add } = newAudit()
  add({ tool: '=cmd()', detail: '+1,"汉"\n' })
  const path = join(home, 'a.csv')
  await exportRows(everyRow(store, {}), path)

  expect(readFileSync(path, 'utf8')).toMatch(/"'=cmd\(\)".*"'\+1,""汉""/)
  await expect(exportRows([], path)).rejects.toThrow('exists already')
})

test('metrics count calls by tool, and everything else apart', () => {
  const { store, add } = newAudit()
  add(
    { tool: 'read', ms: 10, bytes: 900, shownBytes: 100 },
    { tool: 'read', ms: 30, result: 'error' },
    { tool: 'bash', action: 'write', result: 'denied' },
    { action: 'model', tokens: 70 },
    { tool: 'network', action: 'network', decision: 'approved' },
    { tool: 'network', action: 'network', result: 'denied' },
    { tool: 'read', action: 'guard', result: 'denied' },
    { tool: 'runtime_kit_undo', action: 'undo' },
    // These three are as older stores have them.
    { tool: 'bash', result: 'denied', detail: 'Denied by the rule for .env.' },
    { tool: 'runtime_kit_undo', action: 'write' },
    { tool: 'grep', result: 'denied', detail: 'Left out of the result: .env' },
    { tool: 'bash', action: 'approval', result: 'denied' },
  )

  expect(summarize(totals(store, {}))).toEqual({
    toolCalls: 3,
    connectionsAllowed: 1,
    connectionsDenied: 1,
    undos: 2,
    modelRequests: 1,
    modelTokens: 70,
    approved: 0,
    rejected: 1,
    tools: [
      { tool: 'read', calls: 2, errors: 1, denied: 0, meanMs: 20, bytes: 900, shownBytes: 100 },
      { tool: 'bash', calls: 1, errors: 0, denied: 1, meanMs: 0, bytes: 0, shownBytes: 0 },
    ],
  })
})

test('a search finds a row by its action, decision and result', () => {
  const { store, add } = newAudit()
  add({ result: 'denied' }, { decision: 'approved' }, { action: 'network', decision: 'denied' }, { result: 'error' })
  const found = (text: string): number[] => [...everyRow(store, { text })].map(({ id }) => id)

  expect(['Denied', 'approved', 'network', 'error'].map(found)).toEqual([[1, 3], [2], [3], [4]])
})

test('a search and a tally take in new rows, and count none twice', () => {
  const { store, add } = newAudit()
  const [search, tally] = [new Search(store, { tool: 'grep' }, 3), new Tally(store, {})]
  for (const ms of [1, 2]) {
    add({ tool: 'grep', ms }, { tool: 'read', ms }, { tool: 'grep', ms })
    ;[search, tally].forEach(finish)
  }

  expect(search.ids).toEqual([6, 4, 3])
  expect(summarize([...tally.byKind.values()])).toEqual(summarize(totals(store, {})))
})

test("a command comes before the model's description of it", () => {
  expect(detailOf('', { description: 'Run', command: 'make all' })).toBe('{"command":"make all","description":"Run"}')
})

test('a detail shows what was acted on first, and no part of a secret that crosses its cut', () => {
  const content = `${'x'.repeat(286)} sk-${'q7Lm2Zr9'.repeat(3)} ${'y'.repeat(5000)}`
  const detail = detailOf('', { content, file_path: 'a.txt' }, redactor)

  expect(detail).toMatch(/^\{"file_path":"a.txt","content":"x+ \[redacted\] yy"\}$/)
})

test('a detail judges each argument by its name', () => {
  const args = { login: { db_password: 'Sunshine', pin: 123456 }, env: [{ name: 'API_KEY', value: 'a1b2c3' }] }

  expect(detailOf('', args, redactor)).not.toMatch(/Sunshine|123456|a1b2c3/)
})
