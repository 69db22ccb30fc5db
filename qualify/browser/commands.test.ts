// The slash commands of the coordinator, the charter and CSP, with each plugin alone and in the composition.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchBrowser, openTab, seriousFindings } from '../rig/browser.ts'
import { IS_LONG } from '../rig/environment.ts'
import { createRig, requestsOf } from '../rig/index.ts'
import { expectChoicesInView, lastResult, resultOf, sayYes, send } from './command-page.ts'

const REQUEST = `Add an email column to users. ${'Keep the old rows readable. '.repeat(100)}Then tell Bo.`
const shows = (locator, text) => expect.poll(() => locator.innerText(), { timeout: 10_000 }).toMatch(text)

describe.runIf(IS_LONG)('in the browser', () => {
  let browser
  beforeAll(async () => void (browser = await launchBrowser()))
  afterAll(() => browser?.close())

  async function start(packages, options) {
    const rig = await createRig({ profiles: ['web'], packages })
    onTestFinished(() => rig.close())
    const web = await rig.web()
    const project = rig.workspace({ 'src/a.txt': 'old\n' }, 'shop')
    const session = await web.session(project)
    const { page, errors } = await openTab(browser, web.url, options)
    onTestFinished(() => page.close())
    await page.setViewportSize({ width: 1280, height: 800 })
    return { rig, web, project, session, page, errors }
  }

  test.each(['crystra-session-coordinator', 'dsh-crystra'])(
    '%s shows /workstream whole, and who a message waits for',
    async (name) => {
      const { rig, web, project, page, errors } = await start([name])
      expect(await resultOf(page, '/workstream help')).toMatch(/create \[TITLE\][^]*show RECORD/)
      const [id] = /ws_\w+/.exec(await resultOf(page, '/workstream create Release --as ada'))
      const bo = await web.session(project)
      await bo.command(`/workstream join ${id} --as bo`)
      await bo.idle()
      await resultOf(page, '/workstream list')
      await shows(lastResult(page), /- ada \(Release \w{8}\), this one\n- bo \(Release \w{8}\)/)
      expect([await seriousFindings(page), errors]).toEqual([[], []])

      await web.stop()
      await rig.web({ port: new URL(web.url).port })
      await page.reload()
      await shows(lastResult(page), /Members/)
      expect(await resultOf(page, '/workstream send --request Build it')).toContain('The message waits for bo (Release')

      await resultOf(page, '/workstream create Hotfix')
      expect(await resultOf(page, '/workstream send Build it')).toContain('Write it as: /workstream send --in ID TEXT')
      expect(await resultOf(page, '/workstream leave')).toContain('Write it as: /workstream leave ID')
    },
  )

  test.each(['crystra-csp-runtime', 'dsh-crystra'])('%s shows /csp whole, and hands over the request', async (name) => {
    const { rig, project, session, page, errors } = await start([name])
    expect(await resultOf(page, '/csp help')).toMatch(/\/csp export[^]*\/csp key/)
    for (const message of ['hi', REQUEST, 'thanks']) await session.say(message)
    expect(await resultOf(page, '/csp handoff Keep it reversible --out task.json')).toMatch(
      /Task: Add an email column[^]*\/csp import task\.json/,
    )
    await resultOf(page, '/csp export --generic generic.json')
    expect(JSON.parse(project.read('task.json')).state.plan_tree.root_goal).toBe(REQUEST)

    await send(page, '/csp import generic.json')
    await expectChoicesInView(page)
    await sayYes(page)
    await shows(lastResult(page), /in the new session Add an email column/)
    const briefings = () =>
      requestsOf(rig).filter(({ messages }) => JSON.stringify(messages).includes(`Task:\\n> ${REQUEST}`))
    await expect.poll(() => briefings().length, { timeout: 10_000 }).toBeGreaterThan(0)
    expect([await seriousFindings(page), errors]).toEqual([[], []])
  })

  test('in the composition, in Chinese, a long charter is approved at any width, and stalls with its workstream', async () => {
    const { page, errors } = await start(['dsh-crystra'], { locale: 'zh-CN', colorScheme: 'dark' })
    const prohibitions = Array.from({ length: 20 }, (_, at) => `--prohibit Changing table ${at}`).join(' ')
    await resultOf(page, `/charter draft L3 Fix the login bug --scope src/ lib/ --check npm test ${prohibitions}`)
    await send(page, '/charter approve')
    await page.getByRole('heading', { name: '要批准这份工作章程，并为执行者创建会话吗？' }).waitFor()
    for (const width of [420, 780, 1280]) {
      await page.setViewportSize({ width, height: 800 })
      await expectChoicesInView(page)
    }
    await sayYes(page)
    await shows(lastResult(page), /授权已批准/)
    await resultOf(page, '/charter activate')
    expect(await resultOf(page, '/workstream close')).toContain('未做任何更改')
    await resultOf(page, '/workstream close --yes')
    await page.getByRole('button', { name: '章程 · 已停滞' }).waitFor()
    expect(await resultOf(page, '/charter history')).not.toContain('session-')
    expect(await resultOf(page, '/runtime_kit_config --allow example.test and more')).toContain('多出了“more”')
    expect(await resultOf(page, '/crystra run release -i note=two words')).toContain('无法确定 --input 的值')
    expect(errors).toEqual([])
  })
})
