import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import type { RunReport } from '../../packages/crystra-execution/src/runs/reports/report.ts'
import { createRig, type Rig, waitUntil, type Web, workflows, type Workspace } from '../rig/index.ts'
import { runInChat, slash } from './chat.ts'
import { hostOf, trackHosts } from './hosts.ts'

let rig: Rig
let web: Web
beforeAll(async () => {
  rig = await createRig({ profiles: ['web', 'headless'] })
  writeFileSync(join(rig.home, 'settings.yaml'), 'crystra-execution: { recordTurns: false }\n')
  trackHosts(rig, 'web')
  web = await rig.web()
})
afterAll(() => rig.close())

const FILES = {
  'a.txt': 'a\n',
  'b.txt': 'b\n',
  'flags.json': '{"x": 1, "y": 2}\n',
  '.env': 'PORT=1\n',
  '.gitignore': '.env*\nhost-of-*\n',
}

function repositoryWith(chore: string): Workspace {
  const workspace = rig.workspace({ ...FILES, ...workflows({ chore: `atomic: true\n${chore}` }) })
  workspace.git('init', '-qb', 'main')
  workspace.git('config', 'user.name', 'Dev')
  workspace.git('config', 'user.email', 'dev@example.com')
  workspace.git('add', '-A')
  workspace.git('commit', '-qm', 'First')
  return workspace
}

const run = async (workspace: Workspace): Promise<RunReport> => (await runInChat(web, workspace, 'chore')) as RunReport

test('a run that fails leaves the files and the index as they were, and cannot be resumed', async () => {
  const workspace = repositoryWith(`steps:
  - run: git mv a.txt c.txt; mkdir new; echo x > new/file
  - { tool: edit, with: { file_path: .env, old_string: '1', new_string: '2' } }
  - { change: .env.local, edits: [{ create: 'PORT=3' }] }
  - run: echo half >> b.txt; exit 1`)
  const { id, ...report } = await run(workspace)
  expect(report).toMatchObject({
    status: 'failed',
    putBack: { files: ['.env', '.env.local', 'a.txt', 'b.txt', 'c.txt', 'new/file'] },
  })
  expect([workspace.git('status', '--short'), workspace.read('.env'), workspace.exists('new')]).toEqual([
    '',
    'PORT=1\n',
    false,
  ])
  const keptIn = report.putBack!.keptIn!
  expect(readFileSync(join(keptIn, 'b.txt'), 'utf8')).toBe('b\nhalf\n')

  const session = await web.session(workspace)
  expect((await session.command(`/crystra status ${id}`)).text).toContain('Put back: .env, .env.local, a.txt,')
  expect((await session.command(`/crystra resume ${id}`)).text).toContain('its changes were put back')
  await slash(session, 'prune --older-than 0s')
  expect(existsSync(keptIn)).toBe(false)
})

test('a run that breaks a file fails, and one that does not keeps its changes', async () => {
  const broken = repositoryWith(`steps: [{ run: "sed -i 's/.y.: 2//' flags.json" }]`)
  expect(await run(broken)).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('flags.json is no longer valid JSON'),
  })
  expect(broken.read('flags.json')).toBe(FILES['flags.json'])

  const sound = repositoryWith(`steps: [{ run: "sed -i 's/, .y.: 2//' flags.json" }]`)
  expect(await run(sound)).toMatchObject({ status: 'succeeded' })
  expect(sound.read('flags.json')).toBe('{"x": 1}\n')
})

test('a cancelled run spares what the person changed while it waited', async () => {
  const workspace = repositoryWith(`steps: [{ run: echo run | tee a.txt > b.txt }, { gate: { prompt: Go on? } }]`)
  const { id } = (await workspace.crystra(['run', 'chore', '--json'])).json as RunReport
  workspace.write('b.txt', 'mine\n')
  workspace.write('notes.txt', 'mine\n')
  await workspace.crystra(['prune', '--older-than', '0s'])
  const { json } = await workspace.crystra(['cancel', id, '--json'])
  expect(json).toMatchObject({ status: 'cancelled', putBack: { files: ['a.txt'], left: [{ path: 'b.txt' }] } })
  expect(['a.txt', 'b.txt', 'notes.txt'].map(workspace.read)).toEqual(['a\n', 'mine\n', 'mine\n'])
})

test('the model is told what was put back and what stands', async () => {
  const workspace = repositoryWith(`match: [do the chore]
fallback: agent
steps: [{ run: echo run > a.txt; git commit -qam Second }, { run: echo run > b.txt }, { run: exit 1 }]`)
  await workspace.crystra(['adopt', 'chore', '--yes'])
  await workspace.headless('do the chore')
  const told = rig.model.requests
    .findLast(({ isTitle }) => !isTitle)
    ?.body.messages.findLast(({ role }) => role === 'tool')
  expect(JSON.parse(String(told?.content))).toMatchObject({
    status: 'handed-back',
    putBack: ['b.txt'],
    notPutBack: [expect.stringMatching(/^a\.txt: .*commit/)],
    refsChanged: ['refs/heads/main'],
    next: expect.stringContaining('still to be made'),
  })
  expect([workspace.git('status', '--short'), workspace.git('log', '--format=%s')]).toEqual(['', 'Second\nFirst'])
})

test("after a crash, the cut step's changes are put back, and later ones are not", async () => {
  const workspace = repositoryWith(`steps: [{ run: 'echo run > a.txt; touch began; sleep 60', effect: idempotent }]`)
  const crystra = workspace.spawnCrystra(['run', 'chore'])
  const host = await hostOf(workspace, crystra)
  await waitUntil(() => workspace.exists('began'), { what: () => 'the step to begin' })
  process.kill(host, 'SIGKILL')
  await crystra.done
  // A change within a second of the crash counts as the step's.
  await sleep(1000)
  workspace.write('b.txt', 'mine\n')
  const [{ id }] = (await workspace.crystra(['runs', '--json'])).json as [RunReport]
  const { json } = await workspace.crystra(['cancel', id, '--json'])
  expect(json).toMatchObject({ status: 'cancelled', putBack: { files: ['a.txt', 'began'], left: [{ path: 'b.txt' }] } })
  expect(['a.txt', 'b.txt'].map(workspace.read)).toEqual(['a\n', 'mine\n'])
})
