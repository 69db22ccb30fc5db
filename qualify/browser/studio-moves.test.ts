// What every page shares: forms, the focus, Back, and the person's language.
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { launchBrowser, openTab } from '../rig/browser.ts'
import { createRig, workflows } from '../rig/index.ts'
import { studioIn, typeInChat } from './studio-page.ts'

let rig, web, project, session, browser, page, errors, studio

/** A zone whose date is not that of UTC just now, and whose midnight is at least an hour away. */
const ZONE = new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Pacific/Kiritimati'

const WORKFLOWS = {
  greet: 'match: [greet us]\nsteps: [{ id: word, set: hello }]',
  note: String.raw`
inputs:
  text: { type: string }
  version: { type: string, pattern: '^v\d+\.\d+$', default: v1.0 }
  password: { type: string, default: none }
steps:
  - { id: ask, gate: { prompt: Go? } }
reply: Noted`,
  post: 'match: [post it]\nsteps: [{ id: post, run: "sleep 20", timeout: 300ms }]',
  ship: 'match: [ship it]\nsteps: [{ id: ask, gate: { prompt: Ship it now? } }, { id: fail, run: "echo Timed out after 1s.; exit 3" }]',
}

const field = (label) => studio.dialog.getByLabel(label, { exact: true })
const focused = () => page.evaluate(() => document.activeElement.getAttribute('role') ?? document.activeElement.tagName)
const isFocusOurs = () => page.evaluate(() => document.activeElement.matches('.cx *'))
const stored = () => page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }, history.state]))

beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  ;[web, browser] = await Promise.all([rig.web({ env: { TZ: ZONE } }), launchBrowser()])
  project = rig.workspace(workflows(WORKFLOWS), 'shop')
  session = await web.session(project)
  for (const name of ['greet', 'post', 'ship']) await session.command(`/crystra adopt ${name} --yes`)
  ;({ page, errors } = await openTab(browser, web.url))
  studio = studioIn(page)
})
afterEach(() => expect(errors.splice(0)).toEqual([]))
afterAll(() => Promise.all([browser?.close(), rig?.close()]))

test('a form keeps line breaks, outlives a reload less its secrets, and says a pattern in words', async () => {
  await studio.open('workflows?id=note')
  await field('text').fill('one\ntwo')
  await field('text').press('Shift+Enter')
  await field('text').pressSequentially('three')
  await field('text').dispatchEvent('keydown', { key: 'Enter', isComposing: true })
  await field('password').fill('open sesame')
  await field('version').fill('one')
  await page.reload()
  expect(await field('text').inputValue()).toBe('one\ntwo\nthree')
  expect(await stored()).not.toContain('sesame')
  await studio.sees('Give text that looks like "v1.2". · Default: v1.0')
  await field('text').press('Enter')
  await studio.sees('"one" does not have the right form. Give text that looks like "v1.2".')
  await field('version').fill('')
  await field('version').press('Enter')
  await studio.hasStatus('Waiting')
  await studio.sees(String.raw`"one\ntwo\nthree"`)

  await field('Comment').fill(`Use ghp_${'a1B2c3'.repeat(6)}`)
  expect(await stored()).not.toContain('ghp_')
  await field('Comment').fill('Fine\nby me')
  await page.reload()
  expect(await field('Comment').inputValue()).toBe('Fine\nby me')
})

test('Back returns to where the person came from, and the focus never falls to the page', async () => {
  const run = page.url()
  await studio.tab('Inbox')
  await studio.press('Open the run')
  await studio.press('Back')
  await studio.dialog.getByRole('tab', { name: 'Inbox', selected: true }).waitFor()
  await expect.poll(isFocusOurs).toBe(true)
  await studio.press('Approve')
  await studio.sees('Nothing waits for you')
  expect(await isFocusOurs()).toBe(true)

  await studio.tab('Workflows')
  await field('Search workflows').fill('push')
  await studio.row(/^push/).click()
  await studio.sees('Copy and adopt')
  await page.goBack()
  expect(await field('Search workflows').inputValue()).toBe('push')
  await expect.poll(focused).toBe('grid')

  await studio.open('workflows?id=note')
  await studio.tab('Source')
  await studio.press('Edit')
  await page.goBack()
  await studio.dialog.getByRole('tab', { name: 'Source', selected: true }).waitFor()

  await studio.open('analysis?id=note')
  await studio.sees(new Date().toLocaleDateString('sv', { timeZone: ZONE }))

  await page.goto(run)
  await studio.press('Back')
  await studio.row(/^note/).waitFor()
  await studio.press('Close')
})

test("DSH's own question and a run's failure are in Chinese, but not the author's words or the output", async () => {
  const chinese = await openTab(browser, web.url, { locale: 'zh-CN' })
  const press = (name) => chinese.page.getByRole('button', { name, exact: true }).last().click()
  const question = chinese.page.locator('[data-question-key]')
  await typeInChat(chinese.page, 'ship it')
  await question.getByText('Ship it now?').waitFor()
  await question.getByText('批准').click()
  await press('提交')
  await question.waitFor({ state: 'detached' })
  await expect
    .poll(() => chinese.page.evaluate(() => document.activeElement.tagName), { timeout: 15_000 })
    .toBe('TEXTAREA')
  await chinese.page.getByText('从中断处继续：/crystra resume').waitFor()
  await press('打开运行')
  await studioIn(chinese.page).sees('步骤“fail”失败：命令以退出码 3 结束。\nTimed out after 1s.')
  await press('返回')
  await expect.poll(() => chinese.page.evaluate(() => document.activeElement.textContent)).toBe('打开运行')

  await typeInChat(chinese.page, 'post it')
  await chinese.page.getByText('步骤“post”的结果未知：这次写入已经开始').waitFor()
  await typeInChat(chinese.page, 'greet us')
  await chinese.page.getByText('这一轮由 Crystra 代替智能体处理。').first().waitFor()
  await chinese.page.getByText(/^greet 已成功。$/).waitFor()
  await session.command('/crystra runs')
  const today = new Date().toLocaleDateString('sv', { timeZone: ZONE })
  await chinese.page.getByText(new RegExp(`post +结果未知 +${today}`)).waitFor()
  expect(chinese.errors).toEqual([])
})
