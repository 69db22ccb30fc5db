import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { launchBrowser, openTab, seriousFindings } from '../rig/browser.ts'
import { call, createRig, workflows } from '../rig/index.ts'
import { slash } from '../execution/chat.ts'
import { studioIn, typeInChat } from './studio-page.ts'

let rig, web, project, session, browser, page, errors, studio

// These are in the form that the released version learned.
const WORKFLOWS = workflows({
  note: `match: ['note {topic}']
inputs: { topic: { type: string, pattern: '^[a-z]+$' } }
fallback: agent
steps:
  - { id: draft_before, tool: read, with: { file_path: draft.md, limit: 1 }, optional: true }
  - { if: steps.draft_before != null, fail: There is a draft. }
  - { id: write_before, tool: read, with: { file_path: '\${{ inputs.topic }}.md', limit: 1 }, optional: true }
  - { if: steps.write_before != null, fail: The file to create is there already. }
  - { id: write, tool: write, with: { file_path: '\${{ inputs.topic }}.md', content: x } }`,
  tick: `match: [tick]
fallback: agent
steps: [{ id: edit, tool: edit, with: { file_path: taken.md, old_string: '[ ]', new_string: '[x]' } }]`,
})

beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  web = await rig.web()
  project = rig.workspace({ ...WORKFLOWS, 'taken.md': 'Mine' }, 'shop')
  session = await web.session(project)
  for (const name of ['note', 'tick']) await slash(session, `adopt ${name} --yes`)
  browser = await launchBrowser()
  ;({ page, errors } = await openTab(browser, web.url))
  studio = studioIn(page)
})
afterEach(() => expect(errors.splice(0)).toEqual([]))
afterAll(() => Promise.all([browser?.close(), rig?.close()]))

test('a hand-back says why in words, and nothing in it looks like a failure', async () => {
  const why = 'The file to create is there already.'
  await typeInChat(page, 'note taken')
  const card = page.getByRole('article', { name: 'note' })
  await studio.sees(why, card)
  expect(await card.innerText()).not.toMatch(/fail/i)
  await page.getByText('The mock model answered.').waitFor()
  const told = rig.model.requests
    .findLast(({ isTitle }) => !isTitle)
    .body.messages.findLast(({ role }) => role === 'tool')
  expect(JSON.parse(told.content)).toMatchObject({ error: why, notDone: ['write (pending)'] })

  await typeInChat(page, 'tick')
  await page.getByText('taken.md does not have the text that the workflow changes.').waitFor()
  await page.getByText('The mock model answered.').nth(1).waitFor()
  // DSH shows a nested call that failed as a red line of its own.
  expect(await page.getByText(/^Error: /).count()).toBe(0)

  await studio.press('Open the run', card)
  await Promise.all([why, 'Not met', 'Passed over'].map((text) => studio.sees(text)))
  expect(await studio.dialog.innerText()).not.toMatch(/fail/i)
  expect(await page.locator('.cx [data-tone=danger]').count()).toBe(0)
  await studio.tab('Runs')
  await studio.sees(why, studio.row(/^note/))
})

test('a ready-made workflow is out of the reach of the model until a person takes it', async () => {
  rig.model.replies({ toolCalls: [call('crystra_run', { workflow: 'push' })] })
  await session.say('send it off')
  expect(rig.model.requests.findLast(({ isTitle }) => !isTitle).body.messages.at(-1).content).toContain(
    'A person can take',
  )

  await studio.tab('Workflows')
  await studio.row(/^push/).click()
  await studio.sees(/name: push/)
  await studio.dialog.getByText('Show its steps as a graph').click()
  await studio.dialog.locator('.cx-node').first().click()
  await studio.sees(/^push\.yaml, line/)
  expect(await seriousFindings(page)).toEqual([])
  expect(project.exists('.crystra/workflows/push.yaml')).toBe(false)
  await studio.press('Copy and adopt')
  await studio.hasStatus('Adopted')
  expect(project.read('.crystra/workflows/push.yaml')).toContain('name: push')
})

const LOOPS = `name: loops
steps:
  - id: each
    foreach: [1, 2]
    steps:
      # Asks until it is up.
      - id: poll
        name: Poll it
        run: echo up
        until: result.stdout == "up"
        max: 3
  - { id: never, if: "false", workflow: tick }
finally: [{ id: tidy, run: "true" }]
`

test('a graph explains its steps and shows their frozen source, by keyboard, as a chart and as a list', async () => {
  project.write('.crystra/workflows/loops.yaml', LOOPS)
  await studio.open('workflows?id=loops')
  await studio.press('Run')
  await studio.hasStatus('Succeeded')
  project.write('.crystra/workflows/loops.yaml', `# Moved down.\n${LOOPS.replace('Asks', 'Waits')}`)
  await page.reload()
  const graph = studio.dialog.getByRole('group', { name: 'Graph' })
  const node = (id) => graph.locator(`.cx-node[data-id="${id}"]`)
  for (const [width, form] of [
    [420, 'list'],
    [1280, 'chart'],
  ]) {
    await page.setViewportSize({ width, height: 820 })
    await graph.and(page.locator(`[data-as=${form}]`)).waitFor()
    expect(await node('each').textContent()).toContain('For each of [1,2]')
    expect(await node('never').textContent()).toMatch(/Skipped.*Only if false/)
    expect(await graph.locator('[data-group]:has(> [data-id=never]) [data-id="never.edit"]').count()).toBe(1)
    expect(await graph.locator('.cx-way-back').count()).toBe(2)
    await node('each').press('ArrowDown')
    await page.keyboard.press('Enter')
    const source = graph.getByRole('region', { name: 'loops.yaml, lines 6–11' })
    expect(await source.locator('pre').textContent()).toBe(`${LOOPS.split('\n').slice(5, 11).join('\n')}\n`)
    expect(await node('each.poll').textContent()).toMatch(/^Poll it.*until result.stdout == "up", at most 3 rounds/)
    expect((await node('each.poll').locator('code').first().boundingBox()).height).toBeGreaterThan(11)
    expect(await graph.locator('.cx-node[tabindex="0"]').count()).toBe(1)
    expect(await seriousFindings(page)).toEqual([])
    await node('each.poll').press('Escape')
    await source.waitFor({ state: 'detached' })
    expect(await node('each.poll').isVisible()).toBe(true)
  }
})

test('a long list follows its run to the gate, and a click there brings the answers into view', async () => {
  const before = Array.from({ length: 30 }, (_, index) => `  - set: ${index}\n`).join('')
  const steps = `  - { id: start, gate: { prompt: Start? } }\n${before}  - { id: end, gate: { prompt: End? } }\n`
  project.write('.crystra/workflows/long.yaml', `name: long\nsteps:\n${steps}`)
  await page.setViewportSize({ width: 420, height: 820 })
  await studio.open('workflows?id=long')
  await studio.dialog.locator('.cx-node[data-id=end]').waitFor()
  await studio.press('Run')
  await studio.press('Approve')
  const isInView = (element) =>
    new Promise((resolve) => {
      new IntersectionObserver(([{ intersectionRatio }]) => resolve(intersectionRatio > 0.9)).observe(element)
    })
  const gate = studio.dialog.locator('[data-tone=warning] > .cx-node[data-id=end]')
  await expect.poll(() => gate.evaluate(isInView), { timeout: 20_000 }).toBe(true)
  await gate.click()
  await studio.sees('long.yaml, line 34')
  expect(await studio.dialog.getByRole('button', { name: 'Approve' }).evaluate(isInView)).toBe(true)
})
