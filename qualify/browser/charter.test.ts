import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launchBrowser, openTab, seriousFindings } from '../rig/browser.ts'
import { addBridge, createRig, inHost } from '../rig/index.ts'
import { expectChoicesInView, lastResult, resultOf, sayYes, send } from './command-page.ts'

const DRAFT = {
  level: 'L3',
  contract: {
    outcome: 'Fix the login bug',
    scope: ['src/'],
    acceptance: ['A locked account can sign in again'],
    confirmedContract: ['The API stays as it is', '<img src=x> **stays text**'],
    necessaryGuardrails: ['No new dependency'],
    workingProposal: ['Clear the counter on reset'],
    assumptions: ['The cache is not involved'],
  },
  prohibitedActions: ['Changing the schema'],
  evidence: [{ id: 'review', description: 'The change is read', files: ['src'] }],
}

let browser, team, alone, teamWeb, aloneWeb

beforeAll(async () => {
  const start = async (...packages) => {
    const rig = await createRig({ profiles: ['web'], packages })
    addBridge(rig)
    return [rig, await rig.web()]
  }
  ;[browser, [team, teamWeb], [alone, aloneWeb]] = await Promise.all([
    launchBrowser(),
    start('crystra-session-coordinator', 'crystra-work-charter'),
    start('crystra-work-charter'),
  ])
})
afterAll(() => Promise.all([browser?.close(), team?.close(), alone?.close()]))

const shows = (locator, text) => expect.poll(() => locator.innerText(), { timeout: 10_000 }).toMatch(text)
async function looksRight(page, text) {
  await shows(page.locator('dialog'), text)
  expect(await seriousFindings(page)).toEqual([])
}

test('with the coordinator, a session shows its charter whole, and follows it', async () => {
  const project = team.workspace({ 'src/a.txt': 'old\n' }, 'shop')
  const session = await teamWeb.session(project)
  const { page, errors } = await openTab(browser, teamWeb.url)
  await page.locator('textarea:enabled').fill('/charter list')
  await page.keyboard.press('Enter')
  await page.getByText('has no open charter').waitFor()
  expect((await session.events()).map(({ type }) => type)).not.toContain('turn/start')
  await page.locator('textarea:enabled').fill(`/charter draft ${JSON.stringify(DRAFT)}`)
  await page.keyboard.press('Enter')
  await page.getByText('Next: /charter approve').waitFor()
  const status = async () => JSON.parse((await session.command('/charter status --json')).text)
  await page.getByText('This session holds charter_').waitFor()
  expect(await teamWeb.sessions()).toContainEqual(expect.objectContaining({ sessionId: session.id, blank: false }))
  expect(await page.getByText('Next: /charter approve').count()).toBe(1)

  await page.getByRole('button', { name: 'Charter · Draft' }).click()
  await looksRight(
    page,
    /Confirmed contract[^]*<img src=x> \*\*stays text[^]*No new dep[^]*Clear the[^]*The cache[^]*src\//,
  )
  await page.keyboard.press('Escape')
  await page.setViewportSize({ width: 1280, height: 800 })
  await send(page, '/charter approve')
  await expectChoicesInView(page)
  await shows(page.locator('[data-question-scroll]'), /planner: Fix the login bug \(/)
  await sayYes(page)
  await shows(lastResult(page), /authority approved/)
  expect(await resultOf(page, '/workstream list')).toMatch(
    /Members:\n.*Fix the login bug.*\n- executor \(Fix the login/,
  )
  expect(await resultOf(page, '/charter status')).toContain('- executor: Fix the login bug')
  await session.command('/charter activate')
  await page.getByRole('button', { name: 'Charter · Active' }).click()
  const { charterId, roles } = (await status()).charter
  const act = (role, action) =>
    inHost(
      session,
      async (ctx, sessionId, id, given) => {
        const charters = ctx.get('workCharter')
        const { revision, authority } = (await charters.status(id)).charter
        await charters.transition(sessionId, id, { revision, authorityRevision: authority.revision }, given)
      },
      roles[role],
      charterId,
      action,
    )
  await page.getByRole('tab', { name: 'Contract' }).press('ArrowRight')
  await looksRight(
    page,
    /Active[^]*Approved[^]*Changing the schema[^]*Executor\s+Fix the login bug \w{8}\s+Writer\s+Executor/,
  )

  await act('executor', { action: 'record-evidence', id: 'review', status: 'passed' })
  await page.keyboard.press('ArrowRight')
  await shows(page.locator('dialog'), /review\s+Passed/)
  writeFileSync(join(project.dir, 'src/a.txt'), 'new\n')
  await act('planner', { action: 'open-decision', question: 'Unlock old accounts too?', owner: 'user' })
  await looksRight(page, /review\s+Stale[^]*Changed since: src/)
  await page.keyboard.press('ArrowRight')
  await looksRight(page, /Open[^]*Unlock old accounts too\?/)

  await page.keyboard.press('ArrowRight')
  await act('executor', { action: 'submit-notice', checkpoint: 'reset', summary: 'The counter is cleared.' })
  await shows(page.locator('dialog'), /Unanswered[^]*Delivery\s+Acknowledged/)
  await act('planner', { action: 'answer-notice', id: 'n1', verdict: 'correction-required', comment: 'Add a test.' })
  await looksRight(page, /Correction required[^]*Add a test\.\s+Delivery of the answer\s+Acknowledged/)
  await page.keyboard.press('End')
  await looksRight(page, /answer-notice\s+Model[^]*create-draft\s+User/)
  await page.keyboard.press('Escape')
  await page.locator('dialog').waitFor({ state: 'detached' })
  expect(errors).toEqual([])
  await page.close()
})

test('alone, in Chinese and dark, it says what is missing, and when the host has gone', async () => {
  const { page, errors } = await openTab(browser, aloneWeb.url, { locale: 'zh-CN', colorScheme: 'dark' })
  await page.getByRole('button', { name: '章程' }).press('Enter')
  await looksRight(page, /add \.\/crystra-session-coordinator[^]*还没有章程/)

  // Only a home that once had the coordinator has charters.
  const path = join(alone.home, 'crystra/work-charter.db')
  const source = new DatabaseSync(join(team.home, 'crystra/work-charter.db'), { readOnly: true })
  mkdirSync(join(alone.home, 'crystra'), { recursive: true })
  source.prepare('VACUUM INTO ?').run(`${path}.copy`)
  source.close()
  renameSync(`${path}.copy`, path)
  await looksRight(page, /Fix the login bug\s+生效中/)
  await page.getByRole('grid').press('Enter')
  await page.getByRole('tab', { name: '通知' }).click()
  await looksRight(page, /投递状态\s+不可用[^]*答复的投递状态\s+不可用/)
  expect(errors).toEqual([])

  await aloneWeb.kill()
  await shows(page.locator('dialog'), /DSH 没有响应/)
})

test('the channel has no endpoint that changes a charter', async () => {
  const { overlayOf } = await import('../../packages/work-charter/src/overlay/index.ts')
  expect(Object.keys(overlayOf({}).endpoints)).toEqual(['coordinator', 'charters', 'charter', 'history', 'staleness'])
})
