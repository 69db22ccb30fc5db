import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { namespaceOf } from '../store/bindings.ts'
import { journalOf } from '../store/open.ts'
import { adoptedNames, adoptWorkflow } from './adoption.ts'
import { cancelRun, finishCancelWithoutHost } from './control.ts'
import { pruneHistory } from './prune.ts'
import { inbox } from './questions.ts'
import { goneWorkspaces, relocateWorkspace } from './relocate.ts'
import { Bench } from './testing.ts'

const GATED = 'steps: [{ id: ask, gate: { prompt: Go } }, { id: work, run: x }]\nfinally: [{ id: tidy, run: x }]'

/** A run that waits in the folder `shop "一"`, whose workflow is adopted and has a draft. */
async function waiting() {
  const bench = new Bench({ main: GATED })
  const [old, next] = [join(bench.root, 'shop "一"'), join(bench.root, 'store')]
  cpSync(join(bench.root, '.crystra'), join(old, '.crystra'), { recursive: true })
  adoptWorkflow(bench.crystra, old, bench.manifest())
  const draft = { proposalId: 'p', path: 'main.yaml', revision: 'r', baseRevision: 'b', source: 'b', content: 'text' }
  journalOf(bench.crystra).drafts.add(
    { ...draft, namespace: namespaceOf('workflow', old, 'main'), sourceContent: '' },
    undefined,
  )
  const { id } = await bench.crystra.perform({ ...bench.job(), workspace: old }, bench.host)
  return { bench, crystra: bench.crystra, id, old, next }
}

test('a renamed folder keeps its runs, adoptions and drafts', async () => {
  const { bench, crystra, id, old, next } = await waiting()
  renameSync(old, next)
  crystra.catalog(next)

  expect([...adoptedNames(crystra, next)]).toEqual(['main'])
  expect(journalOf(crystra).drafts.latest(namespaceOf('workflow', next, 'main'), 'main.yaml', 'b')?.content).toBe(
    'text',
  )
  expect(await bench.decide(id)).toMatchObject({ status: 'succeeded', workspace: next })
})

test('a new folder inherits nothing from a deleted one, nor a copy from its original', async () => {
  const { crystra, old, next } = await waiting()
  cpSync(old, `${next}-copy`, { recursive: true })
  crystra.catalog(`${next}-copy`)
  expect(() => relocateWorkspace(crystra, old, `${next}-copy`)).toThrow('still exists')
  rmSync(old, { recursive: true })
  mkdirSync(next)
  crystra.catalog(next)

  expect(goneWorkspaces(crystra)).toEqual([old])
})

test('an answer is not spent on a run whose folder is gone, and a person can say where it went', async () => {
  const { bench, crystra, id, old, next } = await waiting()
  cpSync(old, next, { recursive: true })
  rmSync(old, { recursive: true })

  expect(() => bench.decide(id)).toThrow(`crystra relocate '${old}'`)
  expect(inbox(crystra)).toHaveLength(1)
  expect(() => relocateWorkspace(crystra, `${old}x`, next)).toThrow('Did you mean')
  relocateWorkspace(crystra, old, next)
  expect((await bench.decide(id)).status).toBe('succeeded')
})

test('a run whose folder was deleted can be cancelled, without its "finally" steps', async () => {
  const { bench, crystra, id, old } = await waiting()
  rmSync(old, { recursive: true })
  const report = await finishCancelWithoutHost(crystra, cancelRun(crystra, id))

  expect(report.status).toBe('cancelled')
  expect(bench.ran).toEqual([])
})

test('a renamed folder leaves no row behind, in any table', async () => {
  const { bench, crystra, id, old, next } = await waiting()
  await bench.decide(id)
  await pruneHistory(crystra, { workspace: old, before: Infinity })
  const { store } = journalOf(crystra)
  const tables = store.all<{ name: string }>(
    "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'workspace'",
  )
  const tablesWith = (workspace: string): string[] =>
    tables.flatMap(({ name }) => (store.get(`SELECT 1 FROM ${name} WHERE workspace = ?`, workspace) ? name : []))
  const before = tablesWith(old)
  renameSync(old, next)
  crystra.catalog(next)

  expect(before).toContain('pruned_runs')
  expect([tablesWith(old), tablesWith(next)]).toEqual([[], before])
})

test('a folder that has only a draft can be relocated', async () => {
  const { bench, crystra, old } = await waiting()
  const [gone, place] = [`${old}-gone`, bench.root]
  const draft = { proposalId: 'p', path: 'a.yaml', revision: 'r2', baseRevision: 'b', source: 'b', content: 'kept' }
  const { drafts } = journalOf(crystra)
  drafts.add({ ...draft, namespace: namespaceOf('workflow', gone, 'a'), sourceContent: '' }, undefined)
  relocateWorkspace(crystra, gone, place)

  expect(drafts.latest(namespaceOf('workflow', place, 'a'), 'a.yaml', 'b')?.content).toBe('kept')
})

test.each<[string, string, (path: string) => void]>([
  ['is renamed', '.', () => {}],
  ['leaves an empty mount point', '.', (path) => mkdirSync(path)],
  ['has its workflows behind a broken link', '.crystra/workflows', (path) => symlinkSync('unmounted', path)],
])('an adoption outlasts a time in which the folder %s', async (_, part, leaveBehind) => {
  const { crystra, old, next } = await waiting()
  const [catalog, path] = [crystra.catalog(old), join(old, part)]
  renameSync(path, next)
  leaveBehind(path)
  expect(crystra.list(catalog)).toEqual([])
  rmSync(path, { recursive: true, force: true })
  renameSync(next, path)

  expect([...adoptedNames(crystra, old)]).toEqual(['main'])
})

test('an adoption ends when the whole of .crystra is deleted', async () => {
  const { crystra, old } = await waiting()
  rmSync(join(old, '.crystra'), { recursive: true })
  crystra.catalog(old)

  expect([...adoptedNames(crystra, old)]).toEqual([])
})
