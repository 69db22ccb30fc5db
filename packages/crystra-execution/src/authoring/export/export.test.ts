import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Crystra } from '../../runs/crystra.ts'
import { sha256 } from '@crystra/host-kit/files'
import { draftTask } from '../tasks/tasks.ts'
import { exportForReview } from './export.ts'
import { readTasks, readWorkflows } from '../exploration/read.ts'
import { resolveConfig } from '../exploration/settings.ts'

function exported(run = 'make') {
  const cwd = mkdtempSync(join(tmpdir(), 'crystra-export-'))
  const crystra = new Crystra(join(cwd, 'home'))
  onTestFinished(() => (crystra.close(), rmSync(cwd, { recursive: true })))
  mkdirSync(join(cwd, '.crystra/workflows'), { recursive: true })
  writeFileSync(join(cwd, '.crystra/workflows/build.yaml'), `name: build\nresources: [link]\nsteps: [{ run: ${run} }]`)
  symlinkSync(import.meta.filename, join(cwd, 'link'))
  const catalog = crystra.catalog(cwd)
  draftTask(
    crystra,
    catalog,
    `name: ship\ngoal: Ship\nsteps: [{ id: one, workflow: build }, { gate: { prompt: ${run} } }]`,
    'ship.yaml',
    'me',
  )
  const again = () => exportForReview(crystra, catalog, join(cwd, 'out'), {})
  const { exploration } = again()
  const config = (more = {}) => resolveConfig({ exploration: { ...exploration, ...more } })
  function edit(key, change) {
    const data = JSON.parse(readFileSync(exploration[key], 'utf8').trim())
    change(data)
    writeFileSync(exploration[key], `\uFEFF${JSON.stringify(data, null, 1).replaceAll('\n', '\r\n')}`)
    return sha256(readFileSync(exploration[key]))
  }
  return { cwd, config, edit, again }
}

const drawn = (node) => (projection) => projection.assets.plan.dag.children.push(node)
const nested = (depth) => ({ tag: 'g', children: depth ? [nested(depth - 1)] : [] })

test('an export reads back, holds nothing from outside the workspace, and overwrites nothing', () => {
  const { config, edit, again } = exported()
  edit('taskFile', () => {})
  expect(readTasks(config())).toMatchObject([
    { selection: { taskId: 'ship', goalRevision: '1', planRevision: '1' }, projection: {} },
  ])
  expect(readWorkflows(config())[0].projection.surfaces.resources.value.workspace.files).toMatchObject([
    { path: 'build.yaml' },
  ])
  expect(again).toThrow(/not empty/)
})

test('a diagram that cuts a step short keeps no part of a secret', () => {
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
  for (const run of [`use ${token}`, `${'x '.repeat(30)}${token}${' x'.repeat(60)}`]) {
    const { config } = exported(run)
    expect(JSON.stringify([readTasks(config()), readWorkflows(config())])).not.toMatch(/a1B2|e5F6/)
  }
})

test.each([
  [/expired/, (projection) => (projection.expiresAt = '2020-01-01T00:00:00Z')],
  [/allowFixtures/, (projection) => (projection.provenance = 'fixture')],
  [/binding.goalRevision/, (projection) => (projection.binding.goalRevision = '2')],
  [/another source lock/, (projection) => (projection.binding.sourceLockDigest = '0'.repeat(64))],
  [/another plan/, (projection) => (projection.assets.plan.identity = 'other')],
  [/surfaces.extra/, (projection) => (projection.surfaces.extra = {})],
  [/surfaces.plan/, (projection) => delete projection.surfaces.plan.value],
  [
    /no evidence/,
    (projection) =>
      (projection.assets.gateContexts = [
        {
          gateId: 'g',
          evidenceId: 'e',
          context: { id: '', kind: '', title: '', summary: '', sections: [], references: [] },
        },
      ]),
  ],
  [/not inert, "script"/, drawn({ tag: 'script' })],
  [/not inert, "onClick"/, drawn({ tag: 'g', props: { onClick: 'x' } })],
  [/not inert, "fill"/, drawn({ tag: 'g', props: { fill: 'url(other.svg#a)' } })],
  [/32 levels/, drawn(nested(40))],
])('a projection is refused: %s', (reason, change) => {
  const { config, edit } = exported()
  edit('taskFile', ({ tasks }) => change(tasks[0].projection))
  expect(readTasks(config())).toEqual([{ selection: expect.anything(), refusal: expect.stringMatching(reason) }])
})

test('a diagram may name the SVG namespace', () => {
  const { config, edit } = exported()
  edit('taskFile', ({ tasks }) => (tasks[0].projection.assets.plan.dag.props.xmlns = 'http://www.w3.org/2000/svg'))
  expect(readTasks(config())[0]).toHaveProperty('projection')
})

test('a fixture is shown when allowed, and two entries with one id refuse the file', () => {
  const { config, edit } = exported()
  edit('workflowFile', ({ workflows }) => (workflows[0].projection.provenance = 'fixture'))
  expect(readWorkflows(config({ allowFixtures: true }))[0]).toHaveProperty('projection')
  edit('workflowFile', ({ workflows }) => workflows.push(workflows[0]))
  expect(() => readWorkflows(config())).toThrow(/"build" twice/)
})

test('the lock must match its digest, and keep inside its root', () => {
  const { config, edit } = exported()
  const sourceLockDigest = edit('sourceLockFile', ({ sources }) => (sources[0].path = '../tasks.json'))
  expect(() => readTasks(config())).toThrow(/does not match sourceLockDigest/)
  expect(() => readTasks(config({ sourceLockDigest }))).toThrow(/is outside/)
})

test('it is off by default, and with any bad setting', () => {
  const { config } = exported()
  expect(readTasks(resolveConfig({}))).toEqual([])
  expect(() => readTasks(config({ taskFile: 'tasks.json' }))).toThrow(/absolute/)
  expect(() => readTasks(config({ allowResourceNotifications: true }))).toThrow(/needs allowResourceWrites/)
})

test('an export that the released build made still opens', () => {
  const sample = join(import.meta.dirname, '../../../../../fixtures/stores/2/export')
  const folder = mkdtempSync(join(tmpdir(), 'crystra-export-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  // The lock names the folder in which the export is read, and each projection names the lock's digest.
  const released = readFileSync(join(sample, 'lock.json'), 'utf8')
  const lock = released.replace('"/review/sources"', JSON.stringify(join(sample, 'sources')))
  function moved(name: string): string {
    const text = readFileSync(join(sample, name), 'utf8').replaceAll(sha256(released), sha256(lock))
    writeFileSync(join(folder, name), name === 'lock.json' ? lock : text)
    return join(folder, name)
  }
  const files = {
    sourceLockFile: moved('lock.json'),
    taskFile: moved('tasks.json'),
    workflowFile: moved('workflows.json'),
  }
  const config = resolveConfig({ exploration: { ...files, sourceLockDigest: sha256(lock) } })
  const gates = [{ status: 'approved', decisions: [expect.stringContaining('Looks right')] }]
  expect(readTasks(config)).toMatchObject([{ projection: { surfaces: { gate: { value: { gates } } } } }])
  expect(readWorkflows(config)).toMatchObject([{ projection: { entry: { definitionId: 'build' } } }])
})
