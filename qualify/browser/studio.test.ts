import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { launchBrowser, openTab, seriousFindings } from '../rig/browser.ts'
import { furnishDemo } from '../rig/demo.ts'
import { createRig, waitUntil, workflows } from '../rig/index.ts'
import { studioIn, typeInChat } from './studio-page.ts'

const MARKUP = '<img src=x onerror=alert(1)> **bold**'
let rig, web, project, browser, page, errors, studio

const add = (bodies) => Object.entries(workflows(bodies)).forEach(([path, text]) => project.write(path, text))
const expectAccessible = async () => expect(await seriousFindings(page)).toEqual([])

beforeAll(async () => {
  // With a plugin beside the composition, two bundles hold Studio.
  rig = await createRig({ profiles: ['web'], packages: ['crystra-execution', 'dsh-crystra'] })
  web = await rig.web()
  ;[project, browser] = await Promise.all([furnishDemo(rig, web), launchBrowser()])
  ;({ page, errors } = await openTab(browser, web.url))
  studio = studioIn(page)
})
afterEach(() => expect(errors.splice(0)).toEqual([]))
afterAll(() => Promise.all([browser?.close(), rig?.close()]))

test('a gate from the terminal is counted, rejected and then approved in the inbox', async () => {
  await page.getByRole('button', { name: 'Studio 1 waiting' }).click()
  await studio.sees('- Export as CSV')
  await expectAccessible()
  await studio.dialog.getByLabel('Comment').fill('Shorter, please')
  await studio.press('Reject')
  await studio.sees('notes[1].review')
  await studio.sees(/Rejected by .*\s+Shorter, please/)
  await studio.sees('version: v1.1.0')
  expect(JSON.stringify(rig.model.requests.at(-1).body)).toContain('Shorter, please')
  await studio.press('Approve')
  await studio.sees('Nothing waits for you')
  await waitUntil(() => project.git('ls-remote', '--tags', 'origin').includes('v1.1.0'))
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Studio', exact: true }).waitFor()
})

test('a workflow is found and opened by keyboard, and its kinds of step differ', async () => {
  await studio.open('workflows')
  await studio.dialog.getByLabel('Search workflows').fill('rework')
  await studio.row(/^release/).waitFor()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await studio.sees('release {version}')
  const shapeOf = (name) => studio.dialog.getByRole('button', { name }).getAttribute('data-shape')
  expect(await Promise.all([/^log/, /^draft/, /^review/].map(shapeOf))).toEqual(['box', 'round', 'cut'])
  await expectAccessible()
  await studio.dialog.getByRole('tab', { name: 'Graph' }).press('ArrowRight')
  await studio.sees('lock: release')
  // The search is kept for the next visit.
  await studio.open('workflows')
  await studio.dialog.getByLabel('Search workflows').fill('')
})

test('a run from the form is followed live, and its output stays text', async () => {
  add({
    echo: 'inputs: { text: { type: string }, times: { type: integer, default: 1 } }\nsteps:\n  - { id: wait, run: "until [ -e go ]; do sleep 0.1; done" }\n  - id: say\n    run: echo ${{ inputs.text }}\nreply: ${{ steps.say.stdout }}',
  })
  await studio.open('workflows')
  await studio.row(/^echo/).click()
  await studio.dialog.getByLabel('text').fill(MARKUP + 'x'.repeat(400) + 'END')
  await studio.dialog.getByLabel('times').fill('many')
  await studio.press('Run')
  await studio.sees(/inputs\.times/)
  await studio.dialog.getByLabel('times').fill('2')
  await studio.press('Run')
  await studio.dialog.getByRole('button', { name: /^wait Running/ }).waitFor()
  project.write('go', '')
  await studio.hasStatus('Succeeded')
  await studio.tab('Trace')
  await studio.row(/^say/).click()
  expect(await studio.dialog.getByRole('group', { name: 'stdout' }).textContent()).toContain(MARKUP)
  expect(await studio.dialog.getByRole('group', { name: 'Input' }).textContent()).toContain('xEND')
  expect(await studio.dialog.locator('img').count()).toBe(0)
  await expectAccessible()

  add({ echo: 'steps: [{ run: changed }]' })
  await page.reload()
  await studio.tab('Manifest')
  await studio.sees('until [ -e go ]')
  await studio.open('runs?id=run_0')
  await studio.sees('There is no run "run_0"')
})

test("a running step's output is live, and a failed step's is whole", async () => {
  add({
    noisy: `steps:
  - { id: count, set: { total: 41 } }
  - { id: never, if: steps.count.total > 99, run: exit 1 }
  - id: test
    run: echo FAIL first; until [ -e more ]; do sleep 0.1; done; echo second; until [ -e last ]; do sleep 0.1; done; seq 1 50000; exit 1`,
  })
  await studio.open('workflows')
  await studio.row(/^noisy/).click()
  await studio.press('Run')
  await studio.dialog.getByRole('button', { name: /^test Running/ }).click()
  const output = studio.dialog.getByRole('group', { name: 'stdout' })
  await studio.sees('FAIL first', output)
  project.write('more', '')
  await studio.sees('second', output)
  project.write('last', '')
  await studio.hasStatus('Failed')
  await studio.sees('50000', output)
  await studio.press('First page')
  await studio.sees('FAIL first', output)
  await expectAccessible()
  await studio.dialog.getByRole('button', { name: /^count/ }).click()
  await studio.sees('"total": 41')
  await studio.dialog.getByRole('button', { name: /^never/ }).click()
  await studio.sees('steps.count.total > 99', studio.dialog.getByRole('group', { name: 'Its condition was false' }))
})

test('adopting shows the change, and takes only what was shown', async () => {
  const path = '.crystra/workflows/changelog.yaml'
  const edit = (from, to) => project.write(path, project.read(path).replace(from, to))
  edit('reply: Wrote', 'reply: Saved')
  await studio.open('workflows?id=changelog')
  await studio.hasStatus('Changed')
  await studio.tab('Adoption')
  expect(await studio.dialog.locator('[data-mark="+"]').allTextContents()).toEqual([
    expect.stringContaining('reply: Saved'),
  ])
  edit('reply: Saved', 'reply: Made')
  await studio.press('Show the new version')
  await studio.press('Adopt this version')
  await studio.hasStatus('Adopted')
  expect((await (await web.session(project)).say('changelog since v1.0.0')).text).toMatch(/^Made/)

  await studio.open('analysis?id=changelog')
  await studio.sees(/- reply: Wrote/)
  await Promise.all(['Measured, by day', 'Tokens saved', '100%'].map((text) => studio.sees(text)))
  await expectAccessible()
  await studio.dialog.getByLabel('Workflow', { exact: true }).selectOption('triage')
  await studio.dialog.getByRole('img', { name: /Model calls a run 5$/ }).waitFor()
})

test('a failed run is retried, skipped, resumed or cancelled', async () => {
  add({ shaky: 'steps: [{ id: check, run: test -e fixed }]' })
  const fail = async () => {
    const { text } = await (await web.session(project)).command('/crystra run shaky --json')
    await studio.open(`runs?id=${JSON.parse(text).id}`)
    await studio.hasStatus('Failed')
  }
  await fail()
  await studio.press('Skip')
  await studio.sees('The run then ends as succeeded')
  await studio.press('Yes, skip it')
  await studio.hasStatus('Succeeded')
  await fail()
  await studio.press('Cancel the run')
  await studio.press('Yes, end it for good')
  await studio.hasStatus('Cancelled')
  await fail()
  await studio.press('Retry')
  await studio.press('Yes, run it again')
  await studio.tab('Trace')
  await studio.row(/^check.*Failed 2/).waitFor()
  project.write('fixed', '')
  await studio.press('Resume')
  await studio.press('Yes, run it again')
  await studio.hasStatus('Succeeded')

  await studio.open('runs')
  await studio.dialog.getByLabel('Workflow, run or session').fill('SHAKY')
  await studio.sees('Runs: 3')
  await studio.dialog.getByLabel('Status').selectOption('cancelled')
  await studio.sees('Runs: 1')
  await expectAccessible()
})

test('a repeated chore is crystallized beside its turns, and adopted', async () => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await studio.open('crystallize')
  await studio.press('Find repeated chores')
  await Promise.all(
    ['3 / 3', '$ cp logs/mailer.log archive/mailer.log', 'Where each argument comes from'].map((text) =>
      studio.sees(text),
    ),
  )
  await expectAccessible()
  await studio.press('Adopt this version')
  await studio.hasStatus('Adopted')
  await page.keyboard.press('Escape')
})

test('a fresh session shows a command whole, a live card, and Studio as a tab', async () => {
  await page.getByRole('button', { name: 'New Session' }).last().click()
  await typeInChat(page, '/crystra list')
  await page
    .getByRole('group', { name: '/crystra list' })
    .getByText(/triage +adopted/)
    .waitFor()
  add({ slow: 'steps: [{ id: hold, run: "until [ -e released ]; do sleep 0.1; done" }]' })
  await typeInChat(page, '/crystra run slow')
  const card = page.getByRole('article', { name: 'slow' })
  await studio.sees(/hold Running/, card)
  project.write('released', '')
  await studio.sees('Succeeded', card)
  await expectAccessible()
  await studio.press('Open the run', card)
  await studio.hasStatus('Succeeded')
  await page.keyboard.press('Escape')
  await page.getByRole('tab', { name: 'Studio' }).click()
  await page.getByRole('row', { name: /^triage/ }).waitFor()
})

test('it speaks Chinese', async () => {
  const chinese = await openTab(browser, web.url, { locale: 'zh-CN' })
  await studioIn(chinese.page).open('workflows')
  await chinese.page.getByRole('row', { name: /^triage.*已采纳/ }).waitFor()
  expect(chinese.errors).toEqual([])
  await chinese.page.close()
})

test('when the host dies the page says so, recovers, and settles the write in doubt', async () => {
  add({ risky: 'steps: [{ id: send, run: "echo once >> sent; sleep 5" }]' })
  await page.getByRole('tab', { name: 'Chat' }).click()
  await typeInChat(page, '/crystra run risky')
  const card = page.getByRole('article', { name: 'risky' })
  await studio.press('Open the run', card)
  await waitUntil(() => project.exists('sent'))
  await web.kill()
  await studio.sees('DSH is not answering')
  web = await rig.web({ port: new URL(web.url).port })
  await studio.hasStatus('In doubt')
  await studio.sees('Step "send" was cut short, and may have taken effect.', card)
  expect((await project.crystra(['runs'])).stdout).toMatch(/risky +in-doubt/)
  await studio.tab('Runs')
  await studio.dialog.getByLabel('Workflow, run or session').fill('')
  await studio.dialog.getByLabel('Status').selectOption('in-doubt')
  await studio.row(/^risky.*In doubt/).waitFor()
  await studio.tab('Inbox')
  await studio.sees('The first try may have taken effect')
  await studio.press('Skip')
  await studio.press('Yes, skip it')
  await studio.sees('Nothing waits for you')
  expect(project.read('sent')).toBe('once\n')
  // The browser logs each connection that it could not make.
  errors.splice(
    0,
    errors.length,
    ...errors.filter((text) => !/WebSocket|net::ERR_|Failed to fetch|status of 40[45]/.test(text)),
  )
})
