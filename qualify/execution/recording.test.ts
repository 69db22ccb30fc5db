import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { readSessions } from '../../packages/crystallizer/src/evidence/turns/sessions.ts'
import { MIGRATIONS } from '../../packages/crystra-execution/src/store/migrations.ts'
import { Store } from '../../packages/host-kit/src/store.ts'
import { Snapshots } from '../../packages/snapshots/src/index.ts'
import { createRig, type Rig, workflows, type Workspace } from '../rig/index.ts'

let rig: Rig
let stores: string
beforeAll(async () => {
  rig = await createRig({ profiles: ['headless'] })
  stores = join(rig.home, 'crystra', 'workspaces')
})
afterAll(() => rig.close())

/** One headless turn in which the model runs a command. */
async function turn(workspace: Workspace, message: string, command: string): Promise<void> {
  rig.model.reset()
  rig.model.replies({ toolCalls: [{ name: 'bash', args: { command, description: 'Do it' } }] }, { text: 'Done.' })
  expect(await workspace.headless(message)).toMatchObject({ code: 0, stdout: 'Done.\n' })
}

/** For each turn that learning reads, the files that its stored effect changed. */
async function changesByTurn({ dir }: Workspace): Promise<(string[] | undefined)[]> {
  const snapshots = new Snapshots(stores, dir)
  const { turns } = await readSessions(rig.home, dir)
  return Promise.all(
    turns.map(async ({ id }) => {
      const effect = await snapshots.find(id)
      return (
        effect && (await snapshots.changes(effect.before.files, effect.after.files)).map(({ path }) => String(path))
      )
    }),
  )
}

test('turns that write, only read or are handed back are stored under their ids, until they are pruned', async () => {
  const shaky = `match: [be shaky]\nfallback: agent\nsteps: [{ run: touch first }, { run: exit 1 }]`
  const workspace = rig.workspace({ 'a.txt': 'one\n', ...workflows({ shaky }) })
  await workspace.crystra(['adopt', 'shaky', '--yes'])
  await turn(workspace, 'change it', 'echo two > a.txt')
  await turn(workspace, 'show it', 'cat a.txt')
  await turn(workspace, 'be shaky', 'touch second')
  expect(await changesByTurn(workspace)).toEqual([['a.txt'], [], ['first', 'second']])

  const { stdout } = await workspace.crystra(['prune', '--older-than', '0s'])
  expect(stdout).toBe('Deleted 1 run and the snapshots of 3 turns.\n')
  expect(readdirSync(stores)).toEqual([])
})

test('a turn goes on when it cannot be recorded', async () => {
  const workspace = rig.workspace({})
  rmSync(stores, { recursive: true, force: true })
  writeFileSync(stores, 'in the way')
  await turn(workspace, 'make it', 'touch made').finally(() => rmSync(stores))
  expect(workspace.exists('made')).toBe(true)
})

test('the setting switches it off', async () => {
  writeFileSync(join(rig.home, 'settings.yaml'), 'crystra-execution: { recordTurns: false }\n')
  const workspace = rig.workspace({})
  await turn(workspace, 'make it', 'touch made')
  expect(await changesByTurn(workspace)).toEqual([undefined])
  const store = new Store(join(rig.home, 'crystra', 'execution.db'), MIGRATIONS)
  const counted = store.all<{ workspace: string }>('SELECT workspace FROM counted_workspaces')
  store.close()
  expect(counted.length).toBeGreaterThan(0)
  expect(counted).not.toContainEqual({ workspace: workspace.dir })
})
