import { cpSync, globSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { checkout } from '../rig/environment.ts'
import { createRig } from '../rig/index.ts'
import { logsIn, refusalsOf } from '../rig/later-host.ts'
import { FILES, SECRETS, writeEveryEvent } from './every-event.ts'

let rig, project, receiver, fork

const HANDED_ON = /Move the shop to the new schema[^]*Write the migration[^]*The old table is locked/
const sessionFindings = ({ json }) => json.findings.filter(({ check }) => check.startsWith('session'))

async function handedOn(session, options = '') {
  rmSync(join(project.dir, 'next.json'), { force: true })
  await session.command(`/csp export --generic next.json ${options}`)
  return project.read('next.json')
}

beforeAll(async () => {
  rig = await createRig({ profiles: ['web'], packages: ['dsh-crystra'] })
  project = rig.workspace(FILES)
  const web = await rig.web()
  receiver = await writeEveryEvent(rig, web, project)
  fork = await web.fork(receiver.id)
  await web.stop()
})
afterAll(() => rig?.close())

test('no plugin writes an event that a later DSH refuses', () => {
  const logs = logsIn(rig.home)
  const events = logs.flatMap((log) => log.events)
  const writers = events.flatMap(({ data }) => data.source?.plugin ?? [])

  expect(logs.flatMap((log) => refusalsOf(log.events))).toEqual([])
  expect(writers).toEqual(
    expect.arrayContaining(['crystra', 'runtime-kit', 'session-coordinator', 'work-charter', 'csp-runtime']),
  )
  expect(logs.map(({ header }) => header.origin)).toContain('subagent')
  // Redaction still hides what it hid: the typed secret everywhere, and the spoken one in the message.
  expect(JSON.stringify(events)).not.toContain(SECRETS[0])
  expect(JSON.stringify(events.filter(({ type }) => type === 'assistant/message'))).not.toContain(SECRETS[1])
})

test('a task is handed on after a restart, from a fork, and from a session of 0.1.0 before and after its repair', async () => {
  cpSync(join(checkout, 'fixtures/stores/2/sessions'), join(rig.home, 'sessions'), { recursive: true })
  const released = () => logsIn(rig.home).find(({ header }) => header.cwd !== project.dir)
  const { file, header, events } = released()
  const original = readFileSync(file)
  const repair = (env = {}) => project.crystra(['doctor', '--repair-sessions', '--json'], { env })
  // No host boots with this, which changes nothing about the sessions.
  const withNoHost = { CRYSTRA_DSH_BINARY: 'false' }

  let web = await rig.web()
  const asker = web.resume(receiver.id)
  expect(await handedOn(asker)).toMatch(HANDED_ON)
  expect(await handedOn(web.resume(fork))).toMatch(HANDED_ON)
  expect(await handedOn(asker, `--session ${header.id}`)).toMatch(HANDED_ON)
  expect(refusalsOf(events)).toEqual(['user/message: it has the wrong shape'])
  expect(sessionFindings(await project.crystra(['doctor', '--json'], { env: withNoHost }))).toMatchObject([
    { status: 'NEEDS_CONFIGURATION', detail: expect.stringMatching(`open 1 session .*\n.*${header.id}`) },
  ])
  expect((await project.crystra(['doctor', '--profile', 'none'])).stdout).toContain(header.id)
  expect((await repair()).stderr).toContain(`process ${web.pid}`)
  expect((await asker.command('/crystra doctor --repair-sessions')).text).toContain('Quit it')
  await web.stop()
  expect((await repair({ DSH_SHELL: '1' })).stderr).toContain('Only a person')
  expect(readFileSync(file)).toEqual(original)

  expect(sessionFindings(await repair(withNoHost))).toMatchObject([
    { check: `session ${header.id}`, status: 'READY' },
    { status: 'READY' },
  ])
  expect(globSync(`${file}.before-repair-*`).map((backup) => readFileSync(backup))).toEqual([original])
  expect(refusalsOf(released().events)).toEqual([])
  web = await rig.web()
  expect((await web.open(header.id)).map(({ type }) => type)).toContain('user/message')
  expect(await handedOn(web.resume(receiver.id), `--session ${header.id}`)).toMatch(HANDED_ON)
})
