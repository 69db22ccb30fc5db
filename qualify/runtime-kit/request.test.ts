import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import {
  bash,
  call,
  createRig,
  requestsOf,
  resultsOf,
  tarballOf,
  toolsIn,
  waitUntil,
  writeSettings,
} from '../rig/index.ts'

let rig, project, web
const stock = {}

async function firstRequest(profile) {
  rig.model.reset()
  const output = profile === 'web' ? await (await web.session(project)).say('hi') : await project.headless('hi')
  return { request: requestsOf(rig)[0], output }
}
const bytesOf = (request) => Buffer.byteLength(JSON.stringify(request))

beforeAll(async () => {
  rig = await createRig({ packages: [] })
  project = rig.workspace({ 'a.txt': 'some words\n'.repeat(1000) })
  web = await rig.web()
  for (const profile of ['web', 'headless']) {
    stock[profile] = (await firstRequest(profile)).request
    await rig.dsh(['plugin', '--profile', profile, 'add', tarballOf('crystra-runtime-kit')])
  }
  await web.stop()
  web = await rig.web()
})
afterAll(() => rig?.close())

test.each(['web', 'headless'])('the first request in %s is at least three fifths smaller', async (profile) => {
  const { request } = await firstRequest(profile)
  const saving = 1 - bytesOf(request) / bytesOf(stock[profile])
  console.log(`${profile}: ${bytesOf(request)} bytes, against ${bytesOf(stock[profile])}`)

  expect(saving).toBeGreaterThanOrEqual(0.6)
  // The user is told once, and the web session comes first.
  expect(JSON.stringify(request).includes('full-orchestration restores them')).toBe(profile === 'web')
})

test('a loaded tool joins the end of the list, and stays after a restart', async () => {
  const session = await web.session(project)
  const results = await resultsOf(
    rig,
    session,
    call('read', { file_path: 'a.txt' }),
    call('load_tools', { names: ['job_list'] }),
    call('job_list'),
    call('load_tools', { names: ['todo_write'] }),
  )
  const [first, second, third, fourth] = requestsOf(rig)

  expect(second.tools).toEqual(first.tools)
  expect(third.tools.slice(0, -1)).toEqual(first.tools)
  expect(toolsIn(third).at(-1)).toBe('job_list')
  expect([fourth.tools, fourth.messages[0]]).toEqual([third.tools, first.messages[0]])
  expect(results[3]).toContain('Not in the list: todo_write')

  await web.stop()
  web = await rig.web()
  await web.resume(session.id).say('again')
  expect(requestsOf(rig).at(-1).tools).toEqual(third.tools)
})

test('plan mode, once the user turns it on, has its tool and its rules', async () => {
  const session = await web.session(project)
  await session.command('/plan')
  await session.say('think')

  expect(toolsIn(requestsOf(rig).at(-1))).toContain('exit_plan_mode')
  expect(requestsOf(rig).at(-1).messages[0].content).toContain('You are in plan mode')
})

test('in code mode the disabled layers are not declared', async () => {
  await (await web.session(project, { preset: 'code' })).say('hi')
  const { content } = requestsOf(rig).at(-1).messages[0]

  expect([/\bglob\b/.test(content), /todo_write|load_tools|runtime_kit_fastpath/.test(content)]).toEqual([true, false])
})

test('a preset is kept in the settings, and holds in another profile', async () => {
  const session = await web.session(project)
  const { text } = await session.command('/runtime_kit_config code-ptc-friendly')
  const { request } = await firstRequest('headless')

  expect(JSON.parse(text).loop).toMatchObject({ preset: 'code-ptc-friendly' })
  expect(toolsIn(request)).toContain('runtime_kit_ptc')
  expect(JSON.stringify(request.tools)).toContain('todo_write')
})

test('saving a setting sets no budget, and one that the user sets holds for files', async () => {
  const session = await web.session(project)
  project.write('a.md', project.read('a.txt'))
  const areCut = async () =>
    (await resultsOf(rig, session, [call('read', { file_path: 'a.md' }), bash('cat a.md')])).map(
      (text) => Buffer.byteLength(text) <= 4096,
    )
  await session.command('/runtime_kit_config code-ptc-friendly')
  await session.idle()
  expect(await areCut()).toEqual([false, false])

  for (const [context, expected] of [
    [{ maxReturnBytes: 4096 }, [true, true]],
    [{ toolBudgets: { read: 2000 } }, [true, false]],
  ] as const) {
    writeSettings(rig, { 'runtime-kit': { context } })
    await waitUntil(async () => String(await areCut()) === String(expected))
  }
})

test('bad settings are named, and DSH boots', async () => {
  writeSettings(rig, { 'runtime-kit': { loop: { enableCustomLoop: true }, context: { maxReturnBytes: 'lots' } } })
  const { code, stdout } = await project.headless('/runtime_kit_health')

  expect(code).toBe(0)
  expect(stdout).toMatch(/DEGRADED[^]*context.maxReturnBytes must be a whole number.*never replaced/)
})

test.each([
  ['runtime_kit:\n  sandbox: { rules: { commands: [{ prefix: touch, action: deny }] } }', 'name it "runtime-kit"'],
  ['runtime-kit:\nsandbox: { rules: { commands: [{ prefix: touch, action: deny }] } }', 'indent it under'],
  ['runtime-kit:\n  sandbox: { rules: { commands: [{ prefix: touch, action: deny }] }', 'cannot be read'],
  ['runtime-kit:\n  - sandbox: { approval: never }', 'must be a mapping'],
])('rules that DSH would pass over are not lost in silence: %j', async (text, cause) => {
  const session = await web.session(project)
  const health = async () => (await session.command('/runtime_kit_health')).text
  writeSettings(rig, {})
  await waitUntil(async () => (await health()).startsWith('OK'))
  writeFileSync(join(rig.home, 'settings.yaml'), text)
  await waitUntil(async () => (await health()).includes(cause))
  await session.idle()

  expect(await resultsOf(rig, session, bash('touch made'))).toEqual([expect.stringContaining(cause)])
  expect(project.exists('made')).toBe(false)
})

test.each([
  [{}, ['compaction/prune', 'compaction/start']],
  [{ prunerEnabled: false }, ['compaction/start']],
  [{ compactionEnabled: false }, []],
])('a full context with %j gives %j', async (switches, expected) => {
  writeSettings(rig, { 'runtime-kit': { context: { maxReturnBytes: 40_000, ...switches } } })
  const session = await web.session(project)
  await waitUntil(async () => {
    const { context } = JSON.parse((await session.command('/runtime_kit_config')).text)
    return context.maxReturnBytes === 40_000 && Object.entries(switches).every(([key]) => !context[key])
  })
  await session.idle()
  await resultsOf(rig, session, call('read', { file_path: 'a.txt' }))
  rig.model.replies({ text: 'words '.repeat(200_000), usage: { input: 990_000, output: 300_000 } })
  await session.say('fill it')
  await session.say('and more')
  const types = (await session.events()).map(({ type }) => type)

  expect(['compaction/prune', 'compaction/start'].filter((type) => types.includes(type))).toEqual(expected)
})

test('disabling the plugin restores the stock request', async () => {
  writeSettings(rig, {})
  const patch = join(rig.home, 'disable.yml')
  appendFileSync(patch, '- { id: runtime-kit, disabled: true }\n')
  rig.model.reset()
  await rig.dsh(['--profile', 'headless', '--patch', patch, 'hi'], { cwd: project.dir })

  expect(JSON.stringify(requestsOf(rig)[0])).toBe(JSON.stringify(stock.headless))
})
