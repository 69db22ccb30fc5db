import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launchBrowser, openTab, seriousFindings } from '../rig/browser.ts'
import { bash, call, createRig, resultsOf, writeSettings } from '../rig/index.ts'
import { limitMachine } from '../rig/limited-machine.ts'

const SANDBOX = {
  networkDefault: 'allow',
  rules: {
    files: [{ pattern: 'secrets/**', read: 'deny', write: 'deny' }],
    commands: [{ prefix: 'git push', action: 'deny' }],
  },
}

let browser, rig, web, session, page, errors, limit

beforeAll(async () => {
  ;[browser, rig] = await Promise.all([
    launchBrowser(),
    createRig({ profiles: ['web'], packages: ['crystra-runtime-kit'] }),
  ])
  writeSettings(rig, { 'runtime-kit': { sandbox: SANDBOX } })
  limit = limitMachine(rig)
  limit('none')
  web = await rig.web()
  session = await web.session(rig.workspace({ 'a.txt': 'one\n' }))
  ;({ page, errors } = await openTab(browser, web.url))
})
afterAll(() => Promise.all([browser?.close(), rig?.close()]))

const pane = () => page.locator('.cx:has([role=tablist])')
const shows = (text) => expect.poll(() => pane().innerText(), { timeout: 15_000 }).toMatch(text)
const tab = (name) => pane().getByRole('tab', { name }).click()
const search = (text) => pane().getByRole('textbox').fill(text)
async function looksRight(text) {
  await shows(text)
  expect(await seriousFindings(page)).toEqual([])
}
async function exported(name) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()])
  return [download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]
}

test('a command shows its result once in a fresh session', async () => {
  await page.locator('textarea:enabled').fill('/runtime_kit_metrics --json')
  await page.keyboard.press('Enter')
  await page.getByText('modelRequests').waitFor()
  expect((await session.events()).map(({ type }) => type)).not.toContain('turn/start')
  expect(await page.getByText('modelRequests').count()).toBe(1)
})

test('the page shows the rules, and follows the audit, which it searches and exports', async () => {
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('button', { name: 'Runtime kit' }).click()
  await looksRight(/secrets\/\*\*\s+Read: Deny[^]*git push\s+Deny[^]*Any other domain\s+Allow/)
  await tab('Audit')
  await looksRight(/No rows yet/)
  await resultsOf(rig, session, call('read', { file_path: 'a.txt' }), bash('git push "<b>100%</b>"'))
  await looksRight(/bash\s+Denied[^]*read\s+OK/)
  await search('%')
  await shows(/Matches: 1\b/)
  expect(await exported('CSV')).toEqual([
    expect.stringMatching(/^audit-.*\.csv$/),
    expect.stringMatching(/^\uFEFFid,at,.*\n.*"bash"/),
  ])
  expect(JSON.parse((await exported('JSON Lines'))[1])).toMatchObject({ tool: 'bash', result: 'denied' })
  await page.getByRole('grid').press('Enter')
  await looksRight(new RegExp(`${session.id}[^]*<b>100%</b>`))
  await page.keyboard.press('Enter')
  await expect.poll(() => page.locator('[role=grid]:focus').count()).toBe(1)
  await tab('Metrics')
  await looksRight(/Tool calls\s+2\s[^]*bash\s+1\s+0\s+1/)
})

test('the page says what a machine cannot enforce, and follows the choice', async () => {
  await tab('Rules')
  await shows(/This machine can confine commands/)
  limit('apparmor')
  await session.command('/runtime_kit_sandbox ask')
  await looksRight(/denied unless you choose[^]*uid_map[^]*apparmor_restrict_unprivileged_userns=0[^]*_sandbox dsh/)
  await session.command('/runtime_kit_sandbox dsh')
  await looksRight(/You chose to run them in DSH's own sandbox[^]*_sandbox closed/)
  await tab('Metrics')
})

test('on a million rows it answers in slices, an update costs only the new rows, and a large export is refused', async () => {
  const store = new DatabaseSync(join(rig.home, 'crystra/runtime-kit.db'), { timeout: 10_000 })
  const add = (count, detail) =>
    store.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
      INSERT INTO audit SELECT NULL, ${Date.now()}, (SELECT kind FROM kinds WHERE tool = 'read'), 's', '', 1, 9, 9, 2, '${detail} ' || i, '' FROM n`)
  add(1_000_000, 'src/file')
  await shows(/Tool calls\s+1,000,002/)
  await tab('Audit')
  await shows(/The newest 500 matches[^]*src\/file 1000000/)
  await page.getByRole('button', { name: 'CSV' }).click()
  await looksRight(/More than 10,000 rows match/)
  await search('git push')
  await shows(/Matches: 1\b/)

  const answer = page.waitForResponse(/crystra-runtime-kit\/audit$/)
  add(1, 'git push again')
  expect((await (await answer).json()).result.value.value.unread).toBe(0)
  await shows(/Matches: 2\b[^]*git push again/)
  store.close()
  expect(errors).toEqual([])
})

test('in Chinese and dark, it shows refused settings, honours audit.exportable, and says when the host has gone', async () => {
  await page.close()
  ;({ page, errors } = await openTab(browser, web.url, { locale: 'zh-CN', colorScheme: 'dark' }))
  await page.getByRole('button', { name: '设置' }).click()
  await page.getByRole('button', { name: '运行时套件' }).click()
  writeSettings(rig, { 'runtime-kit': { audit: { exportable: false }, ptc: { memoryMb: 1 } } })
  await looksRight(/已改用默认值[^]*ptc\.memoryMb/)
  await shows(/你已选择在 DSH 自带的沙箱中运行命令[^]*在 Ubuntu 24\.04/)
  await tab('审计')
  await looksRight(/导出已关闭/)
  const request = { type: 'client-request', rpcId: '1', method: 'export', payload: { format: 'csv', text: 'again' } }
  const reply = await page.request.post(`${web.url}/crystra-runtime-kit/export`, { data: request })
  expect((await reply.json()).result.value).toEqual({ error: expect.stringContaining('set audit.exportable to true') })
  expect(errors).toEqual([])

  await web.kill()
  await shows(/DSH 没有响应/)
})
