import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { IS_LONG } from '../rig/environment.ts'
import { launchBrowser, openTab, seriousFindings } from '../rig/browser.ts'
import { call, createRig, resultsOf, workflows } from '../rig/index.ts'
import { studioIn, textIn } from './studio-page.ts'

let rig, web, project, browser, page, errors, studio

const add = (bodies) => Object.entries(workflows(bodies)).forEach(([path, text]) => project.write(path, text))
const field = (label) => studio.dialog.getByLabel(label, { exact: true })

async function start(name) {
  await studio.open(`workflows?id=${name}`)
  await studio.press('Run')
  await studio.hasStatus('Waiting')
  return /id=(\w+)/.exec(page.url())[1]
}

beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  web = await rig.web()
  project = rig.workspace({ 'README.md': '' }, 'shop')
  await web.session(project)
  browser = await launchBrowser()
  ;({ page, errors } = await openTab(browser, web.url))
  studio = studioIn(page)
})
afterEach(() => expect(errors.splice(0)).toEqual([]))
afterAll(() => Promise.all([browser?.close(), rig?.close()]))

test('a half-written answer and a search outlive a look at something else', async () => {
  add({ ask: 'steps: [{ id: ask, gate: { prompt: Go?, evidence: All green, inputs: { count: { type: integer } } } }]' })
  await start('ask')
  await field('count').fill('3')
  await field('Comment').fill('Only three')
  await studio.tab('Runs')
  await field('Workflow, run or session').fill('ask')
  await studio.row(/^ask/).click()
  await studio.press('Approve')
  await studio.hasStatus('Succeeded')
  await studio.press(/^ask/)
  await studio.sees(/Only three[^]*"count": 3/)
  await studio.sees('All green')
  await page.goBack()
  expect(await field('Workflow, run or session').inputValue()).toBe('ask')
})

test('a run form outlives an edit of its file, less the inputs that have gone', async () => {
  add({ greet: 'inputs: { who: { type: string }, old: { type: string } }\nsteps: [{ set: 1 }]' })
  await studio.open('workflows?id=greet')
  await field('who').fill('Ada')
  await field('old').fill('unused')
  add({ greet: 'steps: [{ rum: x }]' })
  await studio.sees('"rum" is not a known key')
  add({ greet: 'inputs: { who: { type: string } }\nsteps: [{ set: 1 }]\nreply: Hello ${{ inputs.who }}' })
  await studio.press('Run')
  await studio.sees('Hello Ada')
})

test('a link to a workspace that has gone lets another be chosen', async () => {
  add({ here: 'steps: [{ set: 1 }]' })
  await studio.open('workflows?workspace=gone')
  await studio.sees('DSH has no such workspace')
  expect(await field('Workspace').inputValue()).toBe('gone')
  await field('Workspace').selectOption({ label: 'shop' })
  await studio.row(/^here/).waitFor()
})

test('a run behind a lock says what holds it up, and goes on by itself', async () => {
  add({ locked: 'lock: deploy\nsteps: [{ gate: { prompt: Ship it? } }]' })
  const holder = await start('locked')
  await start('locked')
  await studio.sees(`It waits for the lock "deploy", behind locked (${holder})`)
  await studio.press('Open that run')
  await studio.press('Approve')
  await studio.hasStatus('Succeeded')
  await studio.tab('Inbox')
  await studio.press('Approve')
  await studio.sees('Nothing waits for you')
})

test('steps go by their names, and a run that a guard ended can read again', async () => {
  add({ stale: 'steps: [{ id: flag, name: Find the flag, file: flag }, { require: steps.flag.exists, message: No. }]' })
  await studio.open('workflows?id=stale')
  await studio.press('Run')
  await studio.sees('That rests on what flag gave')
  await studio.sees('Find the flag')
  project.write('flag', '')
  await studio.press('Read again and go on')
  await studio.hasStatus('Succeeded')
})

const button = (name) => studio.dialog.getByRole('button', { name, exact: true })
const expectAccessible = async () => expect(await seriousFindings(page)).toEqual([])

test('adopting a file names the hosts that it opens', async () => {
  add({ fetch: 'network: [a.test, package-registries]\nsteps: [{ set: 1 }]' })
  await studio.open('workflows?id=fetch')
  await studio.tab('Adoption')
  await studio.sees('reach these hosts without asking: a.test, package-registries')
})

test('a draft is merged with a change on disk, and nothing that is dropped or set aside is lost', async () => {
  const path = '.crystra/workflows/notes.yaml'
  const text = (first, last) => `name: notes\ndescription: ${first}\nsteps: [{ set: 1 }]\nreply: ${last}\n`
  const editor = studio.dialog.getByRole('textbox', { name: 'notes.yaml' })
  async function save() {
    await studio.press('Save a draft')
    await button('Discard the draft').waitFor()
  }
  project.write(path, text('old', 'old'))
  await studio.open('workflows?id=notes')
  await studio.press('Edit')
  await editor.fill(text('mine', 'old'))
  await save()
  await editor.fill(text('typo', 'old'))
  await button('Drop my changes').dblclick()
  await studio.press('Bring it back')
  expect(await textIn(editor)).toBe(text('typo', 'old'))
  await studio.press('Drop my changes')
  expect(await textIn(editor)).toBe(text('mine', 'old'))

  project.write(path, text('old', 'disk'))
  await studio.sees('A draft that is set aside')
  await editor.fill(`${text('old', 'disk')}# more\nnetwork: [a.test]\n`)
  await save()
  await expectAccessible()
  await studio.press('Load it')
  await save()
  await studio.tab('Candidate')
  await studio.sees('What changes in notes.yaml on disk')
  const marked = await studio.dialog.locator('[data-mark="+"], [data-mark="-"]').allTextContents()
  expect(marked).toEqual(['- description: old', '+ description: mine', '+ # more', '+ network: [a.test]'])
  await studio.sees('reach these hosts without asking: a.test')
  await studio.press('Adopt the candidate')
  await studio.hasStatus('Adopted')
  expect(project.read(path)).toBe(`${text('mine', 'disk')}# more\nnetwork: [a.test]\n`)

  // Unsaved text on top of a draft keeps that draft's change too.
  await studio.tab('Files')
  await editor.fill(text('draft', 'disk'))
  await save()
  await editor.fill(text('draft', 'typed'))
  project.write(path, text('mine', 'theirs'))
  await studio.press('Merge it into my text')
  await studio.sees('Both changed the same lines, from line 4')
  await studio.sees('Settle the conflict')
  expect(await textIn(editor)).toMatch(/description: draft[^]*reply: typed\n=+\nreply: theirs/)

  rmSync(join(project.dir, path))
  await studio.open('workflows')
  await studio.sees('description: draft')
  await studio.press('Discard it')
  await studio.press('Yes, discard it for good')
  await button('Keep it').waitFor({ state: 'detached' })
})

test.runIf(IS_LONG)(
  'a task is in doubt with its write, keeps its name, and is still delivered after a prune',
  async () => {
    add({ send: 'steps: [{ id: post, run: "echo x >> posted; [ -e quick ] || sleep 20", timeout: 1s }]' })
    const create = async (goal) => {
      await studio.open('tasks')
      await studio.press('New task')
      await field('Task')
        .and(page.getByRole('textbox'))
        .fill(`name: ship\ngoal: ${goal}\nsteps: [{ id: one, workflow: send }]`)
      await studio.press('Save a draft')
    }
    await create('Ship it')
    await studio.press('Confirm revision 1')
    await studio.press('Run')
    await studio.sees('The first try may have taken effect')
    await expectAccessible()
    await studio.press('Open the run')
    await studio.hasStatus('In doubt')

    const session = await web.session(project)
    expect((await session.command('/crystra runs')).text).toMatch(/task-ship +in-doubt/)
    const chinese = await openTab(browser, web.url, { locale: 'zh-CN' })
    await studioIn(chinese.page).open('inbox')
    await chinese.page.getByText('第一次尝试可能已经生效').waitFor()
    await chinese.page.close()

    project.write('quick', '')
    await button('Retry').dblclick()
    await button('Yes, run it again').dblclick()
    await studio.hasStatus('Succeeded')
    expect(project.read('posted')).toBe('x\nx\n')

    await project.crystra(['prune', '--older-than', '0s'])
    await create('Something else')
    await studio.sees('There is already a task "ship"')
    await studio.press('Back to the list')
    await studio.row(/^ship Ship it Succeeded/).click()
    await studio.tab('Delivery')
    await studio.sees('Its steps and results have been pruned')
    await button('Run again').waitFor()
  },
)

test('the model is told of a doubt, and cannot start that workflow again', async () => {
  add({ mail: 'steps: [{ id: post, run: "echo x >> mailed; sleep 20", timeout: 500ms }]' })
  await project.crystra(['adopt', 'mail', '--yes'])
  const run = call('crystra_run', { workflow: 'mail' })
  expect(await resultsOf(rig, await web.session(project), run, run)).toEqual([
    expect.stringMatching(/"status":"in-doubt".*do not run the workflow again/),
    expect.stringContaining('Nothing ran'),
  ])
  expect(project.read('mailed')).toBe('x\n')
})
