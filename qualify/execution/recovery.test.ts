import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { createRig, DEFAULT_REPLY_TEXT, type Rig, waitUntil, workflows } from '../rig/index.ts'
import { isAlive } from './chat.ts'
import { hostOf, trackHosts } from './hosts.ts'

let rig: Rig
beforeAll(async () => {
  rig = await createRig()
  trackHosts(rig, 'headless')
})
afterAll(() => rig.close())

const UNTIL_GO = 'echo $$ >> began; until [ -e go ]; do sleep 0.05; done; echo $$ >> ended'

/** A run whose host was killed in its first step, which is still running. */
async function crashed(keys: string) {
  // Under bubblewrap the step's own shell dies with the host, but what it has started goes on.
  const chore = `lock: one\nsteps: [{ id: slow, run: 'sh slow.sh; true', ${keys} }]`
  const workspace = rig.workspace({ ...workflows({ chore }), 'slow.sh': UNTIL_GO })
  const crystra = workspace.spawnCrystra(['run', 'chore'], { input: '' })
  await waitUntil(() => workspace.exists('began') && workspace.read('began') !== '', { what: 'the step' })
  process.kill(await hostOf(workspace, crystra), 'SIGKILL')
  onTestFinished(() => workspace.write('go', ''))
  await crystra.done
  const lines = (file: string) => workspace.read(file).trim().split('\n')
  return { workspace, lines, id: String(/run_\w+/.exec(crystra.output)) }
}

test('a write that outlived its host is waited for, then left to a person', async () => {
  const { workspace, lines, id } = await crashed('effect: write')
  const resume = workspace.spawnCrystra(['resume', id], { input: '' })
  await resume.waitFor('is still running')
  workspace.write('go', '')

  expect(await resume.done).toMatchObject({ code: 3, stderr: expect.stringContaining('--retry slow') })
  expect((await workspace.crystra(['resume', id, '--skip', 'slow'])).code).toBe(0)
  expect(lines('began')).toHaveLength(1)
})

test('of two processes that resume a run one proceeds, once the old command has ended', async () => {
  const { workspace, lines, id } = await crashed('effect: idempotent')
  const resumes = [1, 2].map(() => workspace.crystra(['resume', id]))
  expect(await Promise.race(resumes)).toMatchObject({ code: 2, stderr: expect.stringContaining('another process') })
  await waitUntil(() => lines('began').length === 2, { what: 'the second try' })
  expect(isAlive(lines('began')[0])).toBe(false)
  workspace.write('go', '')

  expect((await Promise.all(resumes)).map(({ code }) => code).toSorted()).toEqual([0, 2])
  expect(lines('ended')).toEqual([lines('began')[1]])
})

test("a dead owner's lock frees itself", async () => {
  const { workspace } = await crashed('effect: write')
  workspace.write('go', '')

  expect((await workspace.crystra(['run', 'chore'])).code).toBe(0)
})

test('a waiting atomic run follows its renamed folder, cleans up there and puts its files back', async () => {
  const body = 'atomic: true\nsteps: [{ run: touch made }, { gate: { prompt: Go } }]\nfinally: [{ run: touch ignored }]'
  const before = rig.workspace({ ...workflows({ chore: body }), '.gitignore': 'ignored\n' })
  const { id } = (await before.crystra(['run', 'chore', '--json'])).json
  const after = rig.workspace()
  renameSync(before.dir, after.dir)

  expect((await after.crystra(['runs'])).stdout).toContain(id)
  expect((await after.crystra(['cancel', id])).code).toBe(0)
  expect([after.exists('ignored'), after.exists('made'), before.exists('.')]).toEqual([true, false, false])
})

test('a store that cannot grow stops the run before its next write, and the run resumes later', async () => {
  const body = 'steps: [{ id: big, run: seq 900000, effect: read }, { run: touch written }]'
  const workspace = rig.workspace(workflows({ chore: body }))
  const full = await workspace.start('bash', ['-c', 'ulimit -f 3000; exec crystra run chore'], { input: '' }).done

  expect(full).toMatchObject({ code: 1, stderr: expect.stringMatching(/execution\.db.*disk has room/) })
  expect(workspace.exists('written')).toBe(false)
  expect((await workspace.crystra(['resume', String(/run_\w+/.exec(full.stderr))])).code).toBe(0)
  expect(workspace.exists('written')).toBe(true)
})

test('a damaged store is named and left alone, and chat goes on', async () => {
  const workspace = rig.workspace(workflows({ chore: 'match: [do it]\nsteps: [{ run: touch written }]' }))
  await workspace.crystra(['adopt', 'chore', '--yes'])
  const store = join(rig.home, 'crystra/execution.db')
  const damaged = readFileSync(store).fill(7, 100)
  writeFileSync(store, damaged)

  expect(await workspace.crystra(['run', 'chore'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${store} is damaged`),
  })
  expect((await workspace.headless('do it')).stdout).toBe(`${DEFAULT_REPLY_TEXT}\n`)
  expect([workspace.exists('written'), readFileSync(store).equals(damaged)]).toEqual([false, true])
})
