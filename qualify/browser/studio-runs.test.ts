import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchBrowser, openTab, seriousFindings } from '../rig/browser.ts'
import { requestsOf } from '../rig/conversation.ts'
import { IS_LONG } from '../rig/environment.ts'
import { call, createRig, resultsOf, waitUntil, willCall, workflows } from '../rig/index.ts'
import { studioIn, typeInChat } from './studio-page.ts'

let rig, web, project, session, browser, page, studio

const add = (bodies) => Object.entries(workflows(bodies)).forEach(([path, text]) => project.write(path, text))
const button = (name) => studio.dialog.getByRole('button', { name, exact: true })
const node = (name) => studio.dialog.getByRole('button', { name: new RegExp(`^${name}`) })
const side = () => studio.dialog.getByRole('region', { name: 'Details' })
const terminal = async (...words) => (await project.crystra([...words, '--json'])).json

async function start(name, status) {
  await studio.open(`workflows?id=${name}`)
  await studio.press('Run')
  await studio.hasStatus(status)
  return /id=(\w+)/.exec(page.url())[1]
}

async function restart(how) {
  await web[how]()
  web = await rig.web({ port: new URL(web.url).port })
  await page.reload()
}

beforeAll(async () => {
  rig = await createRig({ profiles: IS_LONG ? ['web', 'headless'] : ['web'] })
  ;[web, browser] = await Promise.all([rig.web(), launchBrowser()])
  project = rig.workspace({ 'README.md': '' }, 'shop')
  session = await web.session(project)
  ;({ page } = await openTab(browser, web.url))
  studio = studioIn(page)
})
afterAll(() => Promise.all([browser?.close(), rig?.close()]))

test('a node in a loop opens the item that waits or was rejected, and the others are in reach', async () => {
  add({ each: 'steps: [{ id: ask, foreach: [a, b], gate: { prompt: "Send ${{ item }}?", onReject: continue } }]' })
  await start('each', 'Waiting')
  await studio.press('Reject')
  await studio.sees('Send b?')
  await node('ask').click()
  expect(await side().getByLabel('Item').inputValue()).toBe('ask[1]')
  await studio.press('Approve')
  await studio.hasStatus('Succeeded')
  await studio.sees('Rejected', node('ask'))
  await side().getByLabel('Item').selectOption('ask[0]')
  await side().locator('.cx-badge').getByText('Rejected').waitFor()
  await studio.sees(/^Rejected by /, side())
  await studio.tab('Trace')
  await studio.row(/\[0\].*Rejected/).waitFor()
})

test('the trace has room for the name of a nested step, and a link leaves the underscore of an id in sight', async () => {
  add({ nested: 'steps: [{ id: mirrors, foreach: [a], steps: [{ id: upload, set: 1 }] }]' })
  const id = await start('nested', 'Succeeded')
  const link = studio.dialog.getByRole('link', { name: id })
  expect(await link.evaluate((each) => parseFloat(getComputedStyle(each).textUnderlineOffset))).toBeGreaterThan(3)
  const size = page.viewportSize()
  onTestFinished(() => page.setViewportSize(size))
  await page.setViewportSize({ width: 780, height: 800 })
  await studio.tab('Trace')
  const name = studio.dialog.getByTitle('mirrors[0].upload')
  const hidden = await name.evaluate((each) =>
    [each.parentElement, each, ...each.querySelectorAll('*')].map((part) => part.scrollWidth - part.clientWidth),
  )
  expect(Math.max(...hidden)).toBe(0)
})

test('Skip says that it would end the run, which can then be run again as the workflow is now', async () => {
  const body = (check) =>
    `steps: [{ id: check, run: ${check} }, { require: steps.check != null, message: Not checked. }]`
  add({ strict: body('exit 1') })
  const first = await start('strict', 'Failed')
  await studio.press('Skip')
  await studio.sees(/The run then ends for good[^]*Not checked/)
  expect(await seriousFindings(page)).toEqual([])
  await studio.press('Go back')
  // The failed step's own panel has the same choices.
  await node('check').click()
  await button('Back to the run').waitFor()
  await studio.press('Skip')
  await studio.press('Yes, skip it')
  await studio.press('Back to the run')
  await studio.sees('It cannot be resumed: with the results that it has')
  add({ strict: body('exit 0') })
  await studio.press('Run again')
  await studio.sees('The workflow has changed since this run')
  await studio.press('Yes, start a new run')
  await studio.hasStatus('Succeeded')
  expect(page.url()).not.toContain(first)
  await studio.press('Open the workflow')
  expect(page.url()).toContain('workflows?id=strict')
})

test('the model cannot repeat its run that waits, and hears once how that ended', async () => {
  add({
    hold: 'lock: mail\nsteps: [{ gate: { prompt: Free it? } }]',
    mail: 'lock: mail\nsteps: [{ run: echo x >> mailed }]',
  })
  const chat = await web.session(project)
  await chat.command('/crystra adopt mail --yes')
  await start('hold', 'Waiting')
  const run = call('crystra_run', { workflow: 'mail' })
  expect(await resultsOf(rig, chat, run, run)).toEqual([
    expect.stringMatching(/"status":"waiting".*do not start it again/),
    expect.stringContaining('Nothing ran'),
  ])
  await studio.tab('Inbox')
  await studio.sees('It waits for the lock "mail", behind hold')
  await studio.press('Approve')
  await waitUntil(async () => /mail +succeeded/.test((await session.command('/crystra runs')).text))
  await chat.say('And?')
  await chat.say('Sure?')
  const notices = requestsOf(rig)
    .at(-1)
    .messages.filter(({ content }) => String(content).includes('stand now'))
  expect(notices.map(({ content }) => content)).toEqual([expect.stringContaining('"status":"succeeded"')])
  expect(project.read('mailed')).toBe('x\n')
})

test.runIf(IS_LONG)(
  'each card follows its run across a clean exit and a crash, and the model is told',
  async () => {
    add({ twice: 'steps: [{ gate: { prompt: First? } }, { gate: { prompt: Second? } }]' })
    await page.keyboard.press('Escape')
    await page.getByRole('button', { name: 'New Session' }).last().click()
    await typeInChat(page, '/crystra run twice')
    await page.getByText('First?').first().waitFor()
    await restart('stop')
    const cards = page.getByRole('article', { name: 'twice', exact: true })
    await studio.sees('First?', cards)
    const [{ id }] = await terminal('runs')
    await typeInChat(page, `/crystra approve ${id}`)
    await page.getByText('Second?').first().waitFor()
    await restart('kill')
    await terminal('approve', id)
    await expect.poll(() => cards.allInnerTexts()).toEqual(Array(2).fill(expect.stringContaining('Succeeded')))
    await typeInChat(page, 'Did it work?')
    await waitUntil(() => JSON.stringify(requestsOf(rig).at(-1)).includes('Did it work?'))
    expect(JSON.stringify(requestsOf(rig).at(-1).messages)).toMatch(new RegExp(`stand now.*${id}.*succeeded`))
  },
  120_000,
)

test.runIf(IS_LONG)(
  'after a crash, a run is answered from its card, the Inbox or a terminal, and its card gives the reply',
  async () => {
    add({
      ship: `match: ['ship {what}']
inputs: { what: { type: string } }
steps: [{ gate: { prompt: Ship it? } }, { run: 'echo \${{ inputs.what }} >> shipped' }]
reply: Shipped the **\${{ inputs.what }}**.`,
    })
    await (await web.session(project)).command('/crystra adopt ship --yes')
    await page.getByRole('button', { name: 'New Session' }).last().click()
    const card = (index) => page.getByRole('article', { name: 'ship', exact: true }).nth(index)
    willCall(rig, call('crystra_run', { workflow: 'ship', inputs: { what: 'tea' } }))
    for (const [index, message] of ['ship rice', 'Could the tea go out?', '/crystra run ship salt'].entries()) {
      await typeInChat(page, message)
      await page.getByRole('button', { name: 'Skip this question' }).waitFor()
      await restart('kill')
      await studio.sees('Ship it?', card(index))
    }
    await studio.press('Approve', card(0))
    await studio.sees('Shipped the rice.', card(0))
    expect(await card(0).getByRole('document').locator('strong').textContent()).toBe('rice')
    await studio.open('inbox')
    const waiting = (what) => studio.dialog.getByRole('article').filter({ hasText: `what: ${what}` })
    const [salt] = /run_\w{10}/.exec(await waiting('salt').innerText())
    await studio.press('Approve', waiting('tea'))
    await page.keyboard.press('Escape')
    await studio.sees('Shipped the tea.', card(1))
    await terminal('approve', salt)
    await studio.sees('Shipped the salt.', card(2))
    expect(await page.getByText('outcome is unknown').count()).toBe(0)
    await typeInChat(page, 'Did all go out?')
    await waitUntil(() => JSON.stringify(requestsOf(rig).at(-1)).includes('Did all go out?'))
    expect(requestsOf(rig).at(-1).messages.at(-1).content).toMatch(/Do not start one again[^]*rice[^]*tea[^]*salt/)
    expect(project.read('shipped')).toBe('rice\ntea\nsalt\n')
  },
  180_000,
)

test.runIf(IS_LONG)('runs go on once and in order when the terminal that holds their lock is killed', async () => {
  add({
    work: 'lock: desk\nsteps: [{ gate: { prompt: Work? } }, { run: touch working; sleep 600, effect: read }]',
    sit: 'lock: desk\ninputs: { who: { type: string } }\nsteps: [{ run: "echo ${{ inputs.who }} >> sat" }]',
  })
  const holder = await terminal('run', 'work')
  await terminal('run', 'sit', 'parked')
  const working = project.spawnCrystra(['approve', holder.id])
  await waitUntil(() => project.exists('working'))
  await typeInChat(page, '/crystra run sit queued')
  const card = page.getByRole('article', { name: 'sit', exact: true })
  await studio.sees(`behind work (${holder.id})`, card)
  working.kill('SIGKILL')
  await studio.sees('Succeeded', card)
  expect(project.read('sat')).toBe('parked\nqueued\n')
})

test.runIf(IS_LONG)(
  'runs whose lock was freed while DSH was down go on in order, in their own profiles',
  async () => {
    add({
      door: 'lock: door\nsteps: [{ gate: { prompt: Open? } }]',
      pass: 'lock: door\ninputs: { who: { type: string } }\nsteps: [{ run: "echo ${{ inputs.who }} >> passed" }]',
    })
    const holder = await terminal('run', 'door')
    const bare = await terminal('run', 'pass', 'bare', '--no-host')
    await terminal('run', 'pass', 'one', '--profile', 'headless')
    await terminal('run', 'pass', 'two', '--profile', 'web')
    await web.kill()
    await terminal('cancel', holder.id)
    expect(project.exists('passed')).toBe(false)
    web = await rig.web({ port: new URL(web.url).port })
    await waitUntil(() => project.exists('passed') && project.read('passed').includes('two'))
    expect(project.read('passed')).toBe('one\ntwo\n')
    await studio.open('inbox')
    await studio.sees(`crystra resume ${bare.id} --no-host`)
    await studio.dialog.getByRole('tab', { name: /^Inbox\s*1$/ }).waitFor()
  },
  120_000,
)
