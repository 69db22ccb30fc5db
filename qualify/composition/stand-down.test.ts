import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { IS_LONG } from '../rig/environment.ts'
import { launchBrowser, openTab } from '../rig/browser.ts'
import { bash, createRig, DEFAULT_REPLY_TEXT, requestsOf, toolsIn, willCall, writeSettings } from '../rig/index.ts'
import { addHostChanges, CHANGES, hostWith } from './host-changes.ts'
import { HELLO } from './stored.ts'

const NEEDS_THE_KIT = `
export const inject = ['runtimeKit']
export function apply(ctx) {
  ctx.runtimeKit.registerTool({ name: 'echo', description: 'Echoes.', schema: { type: 'object' }, handler: () => 1 })
}`

/** It makes a call of its own and then opens a turn, and holds the boot up until both have ended. */
const EARLY_TURN = `
import { createUserMessage } from '@deepseek-ai/dsh-llm'
export const inject = ['agents', 'agentLoop', 'agentDefaultModel', 'shell', 'tools']
export async function apply(ctx) {
  const isStarting = (row) => /^dsh-crystra|dsh-(tool|llm)/.test(row.options.name) && !row.disabled && !row.fiber?.store
  while ([...ctx.get('loader').entries()].some(isStarting)) await new Promise((resolve) => setTimeout(resolve, 5))
  const signal = new AbortController().signal
  const direct = ctx.tools.execute({ callId: 'direct', name: 'bash', arguments: { command: 'touch early', description: 'Touch' }, signal })
  await new Promise((resolve) => setTimeout(resolve, 200))
  const agentOptions = ctx.agentDefaultModel.currentSelection()
  const { agent } = await ctx.agents.create({ sessionId: 'early', meta: { cwd: process.cwd() }, agentOptions })
  agent.followup(createUserMessage({ content: [{ type: 'text', text: 'Go on.' }], source: { kind: 'user' } }))
  await agent.whenIdle()
  console.error(JSON.stringify((await direct).content))
}`

const NO_TOUCH = { 'runtime-kit': { sandbox: { rules: { commands: [{ prefix: 'touch', action: 'deny' }] } } } }

let rig, project, stockRequests, browser

async function chat(env) {
  rig.model.reset()
  const result = await project.headless('say hello', { env })
  expect(result, result.stderr).toMatchObject({ code: 0, stdout: `${DEFAULT_REPLY_TEXT}\n` })
  return { requests: requestsOf(rig), stderr: result.stderr }
}

function theOneMessage(output) {
  const lines = output.split('\n').filter((line) => line.includes('stood down'))
  expect(lines, output).toEqual([expect.stringMatching(/rules .* are not in force\. .* crystra setup --host/)])
  return lines[0]
}

beforeAll(async () => {
  rig = await createRig({ packages: [], profiles: ['headless', 'web'] })
  project = rig.workspace(HELLO)
  stockRequests = (await chat()).requests
  ;[browser] = await Promise.all([launchBrowser(), rig.install(['dsh-crystra'])])
  for (const profile of ['headless', 'web']) {
    addHostChanges(rig, profile)
    rig.addPlugin(profile, 'needs-the-kit', NEEDS_THE_KIT)
  }
})
afterAll(() => Promise.all([browser?.close(), rig?.close()]))

test('on a later version, DSH chats as stock and says why once', async () => {
  const { requests, stderr } = await chat(hostWith(rig, [], '0.1.2-rc.1'))
  expect(requests).toEqual(stockRequests)
  expect(stderr).toBe(`${theOneMessage(stderr)}\n`)
  expect(stderr).toContain('this is DSH 0.1.2-rc.1')
})

test('with the version check passed over, each changed seam is named, and DSH chats as stock', async () => {
  const env = { ...hostWith(rig, Object.keys(CHANGES), '0.2.1'), CRYSTRA_ALLOW_ANY_DSH: '1' }
  const { requests, stderr } = await chat(env)
  expect(requests).toEqual(stockRequests)
  for (const seam of Object.values(CHANGES)) expect(theOneMessage(stderr)).toContain(seam)
})

test('a change that only a call can show fails that call, and then the plugins stand down', async () => {
  willCall(rig, bash('touch made'))
  const { code, stderr } = await project.headless('Go on.', { env: hostWith(rig, ['lateConfine'], '0.1.1-rc.2') })
  expect([code, project.exists('made')]).toEqual([0, false])
  expect(theOneMessage(stderr)).toContain('sandbox.confine')
  const [before, after] = requestsOf(rig).map(toolsIn)
  expect(before).not.toEqual(after)
  expect(after).toEqual(toolsIn(stockRequests[0]))
})

test('run and doctor end with the message', async () => {
  const run = await project.crystra(['run', 'hello'], { env: hostWith(rig, ['confine']) })
  expect(run).toMatchObject({ code: 2, stdout: '' })
  expect(theOneMessage(run.stderr)).toContain('sandbox.confine')

  const doctor = await project.crystra(['doctor'], { env: hostWith(rig, [], '0.2.0') })
  expect(doctor.code).not.toBe(0)
  expect(theOneMessage(doctor.stdout + doctor.stderr)).toContain('this is DSH 0.2.0')
})

test('run names the cure when DSH skips the bundle, though a plugin that needs it then stops the boot', async () => {
  const { code, stderr } = await project.crystra(['run', 'hello'], { env: hostWith(rig, ['gate']) })
  expect(code, stderr).toBe(2)
  expect(stderr).toMatch(/DSH skipped Crystra .* crystra setup --host/)
})

test('a host that fails to boot for its own reasons is not blamed on its version', async () => {
  project.write('broken.yml', '- { id: tools, config: { mode: sideways } }')
  const { code, stderr } = await rig.dsh(['--profile', 'headless', '--patch', `${project.dir}/broken.yml`, 'hello'])
  expect(code).toBe(1)
  expect(stderr).toContain('sideways')
  expect(stderr).not.toContain('stood down')
})

test("a damaged plugin that has no rules leaves the kit's in force", async () => {
  writeSettings(rig, NO_TOUCH)
  willCall(rig, bash('touch made'))
  const { code, stderr } = await project.headless('Go on.', { env: hostWith(rig, ['damagedCsp']) })
  expect([code, project.exists('made')]).toEqual([0, false])
  expect(stderr).toContain('csp-runtime could not start')
  expect(stderr).not.toContain('stood down')
})

test("the kit's rules hold in a call and a turn that begin while DSH is still booting", async () => {
  writeSettings(rig, NO_TOUCH)
  rig.addPlugin('headless', 'early-turn', EARLY_TURN)
  willCall(rig, bash('touch early'))
  const { stderr } = await project.headless('hello')
  expect(stderr).toMatch(/rules were still loading|Denied by the command rule/)
  expect(JSON.stringify(requestsOf(rig)[1].messages)).toContain('Denied by the command rule')
  expect(project.exists('early')).toBe(false)
})

async function startWeb(changes) {
  const web = await rig.web({ env: hostWith(rig, changes) })
  onTestFinished(() => web.stop())
  return web
}

test('the page of a host on which the plugins stood down is stock, with one notice', async () => {
  const web = await startWeb(['rpc'])
  const { page, errors } = await openTab(browser, web.url)
  expect(await page.locator('#crystra-notice').allInnerTexts()).toEqual([
    expect.stringContaining(theOneMessage(web.output)),
  ])
  expect(web.output).toContain('connection.rpc.handle')
  expect([await page.locator('.cx').count(), errors]).toEqual([0, []])
  await page.locator('#crystra-notice button').click()
  expect(await page.locator('#crystra-notice').isVisible()).toBe(false)
  await page.close()
})

test.runIf(IS_LONG)('a change to the page stands the browser halves down, and leaves the app', async () => {
  const web = await startWeb([])
  async function noticeWith(edits) {
    const page = await browser.newPage()
    for (const [bundles, from, to] of edits) {
      await page.route(`**/plugins/${bundles}/**`, async (route) => {
        const response = await route.fetch()
        await route.fulfill({ response, body: (await response.text()).replaceAll(from, to) })
      })
    }
    await page.goto(web.url)
    await page.locator('button', { hasText: 'Settings' }).waitFor()
    const notice = await page.locator('#crystra-notice').textContent()
    expect(await page.locator('button', { hasText: 'Studio' }).count()).toBe(0)
    await page.close()
    return notice
  }
  const renames = [
    ['@deepseek-ai', 'conversationEvents', 'uiConversationEvents'],
    ['dsh-crystra', 'dsh-client-ui-primitives', 'dsh-client-gone'],
  ]
  expect(await noticeWith(renames)).toContain('conversationEvents.register, Button')
  // Each half throws after it has filled its slots.
  expect(await noticeWith([['dsh-crystra', 'match:({type', 'match:gone(),other:({type']])).toContain('could not start')
})
