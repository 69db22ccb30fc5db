import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { launchBrowser, openTab } from '../rig/browser.ts'
import { createRig, workflows } from '../rig/index.ts'
import { studioIn } from './studio-page.ts'

let rig, project, browser, page, errors, studio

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
  const web = await rig.web()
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

test('a blocked run says when the holder of its lock has ended', async () => {
  add({ locked: 'lock: deploy\nsteps: [{ gate: { prompt: Ship it? } }]' })
  const holder = await start('locked')
  await start('locked')
  await studio.sees('Another run holds the lock deploy')
  await project.crystra(['cancel', holder])
  await studio.sees('The run that held the lock deploy has ended')
  await studio.press('Resume')
  await studio.sees('Comment')
})
