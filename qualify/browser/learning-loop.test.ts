import { afterAll, beforeAll, expect, test } from 'vitest'
import { IS_LONG } from '../rig/environment.ts'
import { launchBrowser, openTab, seriousFindings } from '../rig/browser.ts'
import { createRig, requestsOf } from '../rig/index.ts'
import { repositoryFor, type Scene, storyIn, willPlay } from '../rig/story.ts'
import { typeInChat } from './studio-page.ts'

const LABELS = {
  en: {
    locale: 'en-US',
    offers: 'Offers',
    cost: 'That took 6 model requests',
    learn: 'Learn it',
    trial: /reproduced 3 of 3 turns/,
    adopt: 'Adopt this version',
    remember: 'Remember it',
    handedBack: 'Handed back',
    failed: /Failed|fail_\d/,
    adoptNew: 'Adopt the new version',
  },
  zh: {
    locale: 'zh-CN',
    offers: '建议',
    cost: '共用了 6 次模型请求',
    learn: '学会它',
    trial: /重现了 3 轮中的 3 轮/,
    adopt: '采纳此版本',
    remember: '记住',
    handedBack: '已交还',
    failed: /失败|fail_\d/,
    adoptNew: '采纳新版本',
  },
} as const

let rig, web, browser
beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  ;[web, browser] = await Promise.all([rig.web(), launchBrowser()])
})
afterAll(() => Promise.all([browser?.close(), rig?.close()]))

test.each(IS_LONG ? ['en', 'zh'] : ['en'])(
  'a chore is learned, reworded and improved in chat alone (%s)',
  async (language) => {
    const story = storyIn(language)
    const labels = LABELS[language]
    const workspace = repositoryFor(rig, story)
    const session = await web.session(workspace)
    const { page, errors } = await openTab(browser, web.url, { locale: labels.locale })
    const offers = page.getByRole('region', { name: labels.offers })

    /** Presses a button of the offer, and waits until the host has answered. */
    async function press(name: string): Promise<void> {
      const button = offers.getByRole('button', { name, exact: true })
      await button.click()
      await button.waitFor({ state: 'detached' })
    }

    /** Types the request, and gives the number of model requests that its turn made. */
    async function say(scene: Scene): Promise<number> {
      willPlay(rig, scene)
      await typeInChat(page, scene.request)
      expect((await session.nextTurn()).reason).toEqual({ kind: 'completed' })
      return requestsOf(rig).length
    }

    for (const lesson of story.lessons) {
      expect(await offers.count()).toBe(0)
      expect(await say(lesson)).toBe(2)
    }
    await offers.getByText(labels.cost).waitFor()
    await press(labels.learn)
    await offers.getByText(labels.trial).waitFor()
    await offers.getByText('fallback: agent').waitFor()
    expect(await seriousFindings(page)).toEqual([])
    await press(labels.adopt)
    // Neither the offer nor learning asked the model.
    expect(requestsOf(rig)).toHaveLength(2)
    expect(await say(story.hit)).toBe(0)

    const list = async () => JSON.parse((await session.command('/crystra list --json')).text)
    const [workflow] = await list()
    expect(await say(story.reworded(workflow))).toBe(1)
    await press(labels.remember)
    expect(await say(story.remembered)).toBe(0)

    expect(await say(story.handedBack)).toBe(2)
    const card = page.getByRole('article', { name: workflow.name, exact: true }).filter({ hasText: labels.handedBack })
    await card.getByText('notes/api.md').waitFor()
    expect(await card.textContent()).not.toMatch(labels.failed)
    await press(labels.learn)
    await offers.getByText('if: steps.').first().waitFor()
    await press(labels.adoptNew)
    expect(await say(story.hitOnOldFile)).toBe(0)

    for (const [path, text] of Object.entries(story.ending)) expect(workspace.read(path)).toBe(text)
    expect(await list()).toMatchObject([{ name: workflow.name, state: 'adopted', handBacks: 1 }])
    expect(errors).toEqual([])
    await page.close()
  },
)
