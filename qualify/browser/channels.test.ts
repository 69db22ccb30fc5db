import { readFileSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { checkBundles } from '../../scripts/pack/bundles.ts'
import { launchBrowser, openTab } from '../rig/browser.ts'
import { bash, createRig, resultsOf, waitUntil, workflows } from '../rig/index.ts'
import { logsIn } from '../rig/later-host.ts'
import { callChannel, studioIn } from './studio-page.ts'

let rig, web, project, session, workspace

beforeAll(async () => {
  rig = await createRig({ profiles: ['web', 'headless'] })
  web = await rig.web()
  project = rig.workspace(workflows({ ask: 'steps: [{ id: ok, gate: { prompt: Go? } }, { run: echo done > done }]' }))
  session = await web.session(project)
  workspace = (await callChannel(web.url, 'workspaces', {})).value[0].id
})
afterAll(() => rig?.close())

const statusOf = (path, headers, method) =>
  new Promise((resolve) =>
    request(web.url + path, { method, headers }, (response) => resolve(response.resume().statusCode))
      .on('upgrade', (response, socket) => (socket.destroy(), resolve(response.statusCode)))
      .end(),
  )

test('a foreign Host or Origin is refused, on calls and on the socket', async () => {
  const upgrade = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
  }
  expect(await statusOf('/crystra-studio/changes', { ...upgrade, origin: web.url })).toBe(101)
  for (const foreign of [
    { origin: 'http://other.example' },
    { origin: 'null' },
    { host: 'other.example', origin: 'http://other.example' },
  ]) {
    expect(await statusOf('/crystra-studio/changes', { ...upgrade, ...foreign })).toBe(403)
    expect(await statusOf('/crystra-studio/inbox', foreign, 'POST')).toBe(403)
  }
})

test('no caller chooses a path', async () => {
  const errorOf = async (...args) => (await callChannel(web.url, ...args)).error
  expect(await errorOf('workflows', { workspace: project.dir })).toMatch(/no such workspace/)
  expect(await errorOf('workflow', { workspace, name: '../workflows/ask' })).toMatch(/no workflow/)
  expect(await errorOf('crystallize', { workspace, from: 'traces.jsonl' })).toMatch(/from is not a known key/)
  expect(await errorOf('constructor', {})).toMatch(/no endpoint/)
})

test("the agent's shell can neither adopt nor answer, and a person can answer a run of another profile", async () => {
  const { json } = await project.crystra(['run', 'ask', '--profile', 'headless', '--json'])
  const [{ slot }] = (await callChannel(web.url, 'inbox', {})).value
  const answer = { run: json.id, slot, approved: true, comment: '', inputs: {} }
  const curl = (method, payload) =>
    bash(
      `curl -s --noproxy '*' ${web.url}/crystra-studio/${method} -H content-type:application/json -d '${JSON.stringify({ type: 'client-request', rpcId: '1', method, payload })}'`,
    )
  const results = await resultsOf(
    rig,
    session,
    curl('adopt', { workspace, name: 'ask', digest: json.digest }),
    curl('answer', answer),
  )
  expect(results).toEqual([
    expect.stringContaining('Only a person can adopt'),
    expect.stringContaining('Only a person can answer'),
  ])

  expect(await callChannel(web.url, 'answer', answer)).toEqual({ value: json.id })
  await waitUntil(() => project.exists('done'))
  expect((await callChannel(web.url, 'answer', answer)).error).toMatch(/already/)
})

test('a run from the terminal or Studio leaves no session, unless a person types in it', async () => {
  const slow = 'steps: [{ run: until test -e go; do sleep 0.05; done }, { agent: { prompt: Look, tools: [read] } }]'
  project.write('.crystra/workflows/slow.yaml', `name: slow\n${slow}`)
  const savedIds = () => logsIn(rig.home).map(({ header }) => header.id)
  const listedIds = async () => (await web.sessions()).map(({ sessionId }) => sessionId)
  async function start() {
    const { digest } = (await callChannel(web.url, 'workflow', { workspace, name: 'slow' })).value
    const { value: run } = await callChannel(web.url, 'start', { workspace, name: 'slow', digest, inputs: {} })
    return async () => (await callChannel(web.url, 'run', { run })).value
  }

  const takenUp = await start()
  const { session: id } = await takenUp()
  const chat = web.resume(id).say('What was that?')
  await waitUntil(() => savedIds().includes(id))
  project.write('go', '')
  await chat
  const untouched = await start()
  await waitUntil(async () => (await untouched()).status === 'succeeded')
  const { session: passing } = await untouched()
  await waitUntil(async () => !(await listedIds()).includes(passing))

  const logs = logsIn(rig.home).filter(({ header }) => header.parentSession !== id)
  expect(logs.map(({ header }) => header.id).toSorted()).toEqual([session.id, id].toSorted())
  const { events } = logs.find(({ header }) => header.id === id)
  expect(events[0].seq).toBe(0)
  expect(JSON.stringify(events)).toMatch(/Run slow.*What was that/)
  expect(readFileSync(join(rig.home, 'storages/session_projcache.json'), 'utf8')).not.toContain(passing)
})

test('Studio works with the execution plugin alone', async () => {
  const browser = await launchBrowser()
  try {
    const { page, errors } = await openTab(browser, web.url)
    await page.getByRole('button', { name: /^Studio/ }).click()
    await studioIn(page).row(/^ask/).waitFor()
    expect(errors).toEqual([])
  } finally {
    await browser.close()
  }
})

test.each([
  'new Function("x")',
  'Function(`x`)()',
  'eval(x)',
  '(0,eval)(x)',
  'import(x)',
  'import("//a.test/plugins/a.js")',
  'import(`/plugins/${x}.js`)',
  'setTimeout("x")',
  'x="<script>"',
])('a bundle with %s is not packed', (code) => {
  const { dir } = rig.workspace({ 'dist/browser/client.cjs': 'isFunction(x)' })
  checkBundles(dir)
  writeFileSync(join(dir, 'dist/browser/client.cjs'), code)
  expect(() => checkBundles(dir)).toThrow(/dynamic code|inline script/)
})

test('a run that began with --no-host goes on under DSH when it is answered in Studio', async () => {
  const { json } = await project.crystra(['run', 'ask', '--no-host', '--json'])
  const { slot } = (await callChannel(web.url, 'inbox', {})).value.find((item) =>
    JSON.stringify(item).includes(json.id),
  )
  await callChannel(web.url, 'answer', { run: json.id, slot, approved: true, comment: '', inputs: {} })

  await waitUntil(async () => (await project.crystra(['status', json.id, '--json'])).json.status === 'succeeded')
})
