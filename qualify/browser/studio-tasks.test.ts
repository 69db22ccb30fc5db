import { readFileSync, writeFileSync } from 'node:fs'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launchBrowser, openTab, seriousFindings } from '../rig/browser.ts'
import { IS_LONG } from '../rig/environment.ts'
import { bash, call, createRig, willCall, workflows, writeSettings } from '../rig/index.ts'
import { studioIn } from './studio-page.ts'

const TASK = `name: ship
goal: Get the notes out
inputs: { tag: { type: string } }
steps:
  - { id: first, workflow: build }
  - { id: review, gate: { prompt: "Publish \${{ inputs.tag }}?", inputs: { audience: { type: string } } } }
  - { id: second, workflow: publish }
`
const PLAN = `# Rollout

First **staging**, then \`prod\` &amp; the rest. See [the guide](https://guide.invalid/a?b=1&amp;c=2).

- [x] Build
- [ ] Ship

| Wave | Owner |
|---|---|
| first | Ada |

<img src="/raw.png" onerror="document.title = 'ran'">

![chart](/chart.png) [click](javascript:document.title='ran') <b>bold</b>
`
let rig, web, project, session, browser, page, errors, studio

const expectAccessible = async () => expect(await seriousFindings(page)).toEqual([])
const terminal = (...words) => project.crystra(words)
const runIds = async () => (await terminal('task', 'show', 'ship', '--json')).json.runs.map(({ id }) => id)

describe.runIf(IS_LONG)('tasks and analysis', () => {
  beforeAll(async () => {
    rig = await createRig({ profiles: ['web', 'headless'] })
    project = rig.workspace({
      ...workflows({ build: 'steps: [{ id: make, run: "true" }]', publish: 'steps: [{ id: send, run: test -e key }]' }),
      'ship.yaml': TASK,
      'package.json': '{\n  "version": "1.0.0"\n}\n',
    })
    ;[web, browser] = await Promise.all([rig.web(), launchBrowser()])
    session = await web.session(project)
    ;({ page, errors } = await openTab(browser, web.url))
    studio = studioIn(page)
  })
  afterEach(() => expect(errors.splice(0)).toEqual([]))
  afterAll(() => Promise.all([browser?.close(), rig?.close()]))

  test('a task says how its run stands, and asks before it starts another beside it', async () => {
    await terminal('task', 'draft', 'ship.yaml')
    await studio.open('tasks?id=ship')
    await studio.press('Confirm revision 1')
    await studio.hasStatus('Confirmed')
    await studio.dialog.getByLabel('tag').fill('v1')
    await studio.press('Run')
    await studio.hasStatus('Waiting')
    await studio.tab('Waves')
    await studio.sees('Waits for an answer at the gate "review".')
    const [first] = await runIds()

    const refused = await terminal('task', 'run', 'ship', 'v2')
    expect(refused.stderr).toMatch(new RegExp(`nothing was started[^]*${first}[^]*--beside`))
    expect((await terminal('rerun', first)).stderr).toContain('nothing was started')
    await studio.dialog.getByLabel('tag').fill('v2')
    await studio.press('Run again')
    await studio.sees(`This task has not finished: ${first} (Waiting).`)
    await expectAccessible()
    expect(await runIds()).toEqual([first])
    await studio.press('Yes, start a new run')

    await studio.tab('Gates')
    await studio.sees('Publish v2?')
    await studio.dialog.getByLabel('audience').fill('partners')
    await studio.dialog.getByLabel('Comment').fill('Looks right\nShip it')
    await studio.press('Approve')
    await studio.hasStatus('Failed')
    await studio.sees('Waiting', studio.dialog.locator('h2 ~ .cx-badge'))
    for (const tab of ['Gates', 'Delivery']) {
      await studio.tab(tab)
      for (const text of [/^v2$/, 'partners', 'Ship it']) await studio.sees(text, studio.dialog.getByRole('definition'))
      await expectAccessible()
    }
    expect((await terminal('task', 'show', 'ship')).stdout).toMatch(
      /last run failed[^]*Input tag: v2[^]*audience: partners[^]*Input tag: v1[^]*Wave second: .*gate "review"/,
    )

    await studio.press('Open the run')
    await studio.press('Run again')
    await studio.sees(`This task has not finished: ${first}.`)
    await studio.open('tasks?id=ship')
    await studio.press(`Show ${first}`)
    await studio.hasStatus('Waiting')
    await studio.tab('Gates')
    await studio.sees('Publish v1?')
    await expectAccessible()

    await studio.press('Open the run')
    await expect.poll(() => page.url()).toContain(first)
    await studio.press('Back')
    await studio.sees('Publish v1?')
    await studio.hasStatus('Waiting')
  })

  test('an explored task is listed beside a local one of its name, and its Markdown is inert', async () => {
    const { exploration } = (await terminal('export', 'review', '--task', 'ship', '--json')).json
    const file = JSON.parse(readFileSync(exploration.taskFile, 'utf8'))
    file.tasks[0].projection.assets.plan.documentMarkdown += `\n${PLAN}`
    writeFileSync(exploration.taskFile, JSON.stringify(file))
    writeSettings(rig, { 'crystra-execution': { exploration } })
    await studio.open('tasks')
    const explored = studio.dialog.getByRole('row', { name: /^ship/ }).nth(1)
    await explored.waitFor()
    await expectAccessible()
    await explored.click()
    await studio.hasStatus('Failed')
    await studio.tab('Delivery')
    for (const text of [/^v2$/, 'partners']) await studio.sees(text)

    await studio.tab('Plan')
    const plan = studio.dialog.getByRole('document', { name: 'Plan' })
    await plan.getByRole('heading', { name: 'Rollout' }).waitFor()
    await plan.getByRole('cell', { name: 'Ada' }).waitFor()
    await studio.sees('First staging, then prod & the rest.', plan)
    await studio.sees('<b>bold</b>', plan)
    expect(await plan.locator('img, b, script').count()).toBe(0)
    const links = await plan.locator('a').evaluateAll((all) => all.map((link) => link.getAttribute('href')))
    expect(links).toEqual(['https://guide.invalid/a?b=1&c=2'])
    await expectAccessible()
  })

  test('a failure to start goes when the task is run from elsewhere', async () => {
    project.write(
      'count.yaml',
      'name: count\ngoal: Count\ninputs: { rows: { type: integer } }\nsteps: [{ id: all, workflow: build }]',
    )
    await terminal('task', 'draft', 'count.yaml')
    await studio.open('tasks?id=count')
    await studio.press('Confirm revision 1')
    await studio.dialog.getByLabel('rows').fill('many')
    await studio.press('Run')
    await studio.sees('must be a whole number')
    await terminal('task', 'run', 'count', '7')
    await studio.hasStatus('Succeeded')
    await studio.dialog.getByText('must be a whole number').waitFor({ state: 'detached' })
  })

  test('Analysis counts failures, and says which version is which', async () => {
    for (const command of ['true', 'false']) {
      project.write('.crystra/workflows/check.yaml', `name: check\nsteps: [{ run: "${command}" }]`)
      await session.command('/crystra run check')
    }
    await studio.open('analysis?id=check')
    const failures = (within) => within.locator('dt:text-is("Failed") + dd').first().textContent()
    await expect.poll(() => failures(studio.dialog), { timeout: 20_000 }).toBe('50% (1)')
    for (const [name, side, share] of [
      ['Version 1', 'Before', '0% (0)'],
      ['Version 2', 'After', '100% (1)'],
    ]) {
      const card = studio.dialog.getByRole('article', { name })
      await studio.sees(side, card)
      expect(await failures(card)).toBe(share)
    }
    await studio.sees('Changes from version 1 (−) to version 2 (+)')
    await expectAccessible()
  })

  test('Studio and the terminal say in words where the arguments of a learned chore come from', async () => {
    for (const [old, next] of [
      ['1.0.0', '1.4.0'],
      ['1.4.0', '2.0.3'],
    ]) {
      willCall(
        rig,
        call('read', { file_path: 'package.json' }),
        call('edit', { file_path: 'package.json', old_string: old, new_string: next }),
        bash(`echo "${old} to ${next}" >> history.txt`),
      )
      await (await web.session(project)).say(`bump the version to ${next}`)
    }
    const { stdout } = await terminal('crystallize')
    expect(stdout).toContain('the field `version` of the JSON in the file `package.json`')
    expect(stdout).not.toContain('${{')

    await studio.open('crystallize')
    await studio.press('Find repeated chores')
    const terms = studio.dialog.locator('.cx-terms')
    await studio.sees('the field version of the JSON in the file package.json', terms)
    expect(await terms.textContent()).not.toContain('${{')
    await expectAccessible()
    await studio.dialog.getByLabel('Show the expressions').check()
    await studio.sees('${{', terms)
  })
})
