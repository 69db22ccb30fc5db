import { readFileSync, statSync, chmodSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { IS_LONG } from './rig/environment.ts'
import { callChannel, studioIn, textIn } from './browser/studio-page.ts'
import { launchBrowser, openTab, seriousFindings } from './rig/browser.ts'
import { call, createRig, requestsOf, resultsOf, workflows, writeSettings } from './rig/index.ts'
import { refusalsOf } from './rig/later-host.ts'

const TASK = `name: ship
goal: Get the notes out
brief: Build them, then publish.
questions: [Who signs them?]
acceptance: [The notes are public]
steps:
  - { id: first, workflow: build }
  - { id: review, gate: { prompt: Publish?, evidence: "\${{ steps.first.text }}" } }
  - { id: second, workflow: publish }
outputs: { notes: "\${{ steps.first.text }}" }
`
const SCRIPT = '\uFEFF# notes\r\n'
const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
let rig, web, project, session, browser, page, errors, studio, of

const expectAccessible = async () => expect(await seriousFindings(page)).toEqual([])
const referenceIn = (text) => JSON.parse(/\{"definitionId.*\}/.exec(text)[0])
const editor = () => studio.dialog.getByRole('textbox', { name: 'notes.md' })
async function openEditor() {
  // The editor stays open across a reload, so this starts from the list.
  await studio.open('workflows')
  await studio.row(/^build/).waitFor()
  await studio.open('workflows?id=build')
  await studio.press('Edit')
  await studio.dialog.getByLabel('File', { exact: true }).selectOption('notes.md')
}
async function save(text) {
  await editor().fill(text)
  await studio.press('Save a draft')
  await studio.dialog.getByRole('button', { name: 'Discard the draft' }).waitFor()
}
async function restart() {
  await web.stop()
  web = await rig.web({ port: new URL(web.url).port })
  await page.reload()
  errors.splice(
    0,
    errors.length,
    ...errors.filter((text) => !/WebSocket|net::ERR_|Failed to fetch|status of 40[45]/.test(text)),
  )
  session = web.resume(session.id)
}

beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  project = rig.workspace({
    ...workflows({
      build:
        'resources: [notes.md]\nsteps: [{ id: load, set: "${{ resources[\'notes.md\'] }}" }, { id: mark, run: echo x >> built }]\noutputs: { text: "${{ steps.load }}" }',
      publish: `# ${TOKEN}\nsteps: [{ id: send, run: touch published }]`,
    }),
    'notes.md': SCRIPT,
  })
  chmodSync(join(project.dir, 'notes.md'), 0o755)
  ;[web, browser] = await Promise.all([rig.web(), launchBrowser()])
  session = await web.session(project)
  of = { workspace: (await callChannel(web.url, 'workspaces', {})).value[0].id, name: 'build' }
  await session.say('Hello')
  ;({ page, errors } = await openTab(browser, web.url))
  studio = studioIn(page)
  await page.getByRole('treeitem', { name: /Mock title/ }).click()
})
afterEach(() => expect(errors.splice(0)).toEqual([]))
afterAll(() => Promise.all([browser?.close(), rig?.close()]))

test('the agent drafts a task of two Waves, and only a person confirms and runs it', async () => {
  const results = await resultsOf(
    rig,
    session,
    call('crystra_task', { yaml: TASK.replace('workflow: publish', 'run: rm -r .') }),
    call('crystra_task', { yaml: TASK }),
  )
  expect(results).toEqual([
    expect.stringMatching(/yaml:9:.*"workflow" or a "gate"/),
    expect.stringContaining('revision 1'),
  ])
  expect((await project.crystra(['task', 'run', 'ship'])).stderr).toMatch(/not confirmed/)
  expect((await project.crystra(['task', 'confirm', 'ship', '--yes'], { env: { DSH_SHELL: '1' } })).stderr).toMatch(
    /Only a person/,
  )

  await studio.open('tasks')
  await studio.row(/^ship/).click()
  await studio.sees('Who signs them?')
  await studio.tab('Graph')
  await studio.dialog.getByRole('button', { name: /^first/ }).click()
  await studio.sees('task-ship.yaml, line 7')
  await studio.sees('- { id: first, workflow: build }')
  await studio.press('Show the Waves')
  await studio.sees('This revision has not been run.')
  expect(project.exists('built')).toBe(false)

  // Neither a newer draft nor an edit of a Wave changes what was confirmed.
  project.write('next.yaml', TASK.replace('Get the notes out', 'Get them out soon'))
  expect((await project.crystra(['task', 'draft', 'next.yaml', '--json'])).json).toMatchObject({
    revision: 2,
    goalRevision: 2,
    planRevision: 1,
  })
  await studio.sees('There is a newer revision.')
  await studio.press('Confirm revision 1')
  project.write(
    '.crystra/workflows/publish.yaml',
    project.read('.crystra/workflows/publish.yaml').replace('touch published', 'touch other'),
  )
  await studio.press('Run')
  await studio.row(/^first.mark.*Succeeded/).waitFor()
  await studio.hasStatus('Waiting')
  await studio.sees('Waits for an answer at the gate "review".')
  await studio.press('Run again')
  await studio.sees('This task has not finished')
  await studio.press('Go back')
  await expectAccessible()
  await studio.tab('Gates')
  await studio.sees('# notes')
  await studio.press('Approve')
  await studio.tab('Delivery')
  await Promise.all(
    ['Succeeded', '# notes', 'Model calls', 'For you to check', 'Approved'].map((text) => studio.sees(text)),
  )
  expect([project.exists('published'), project.exists('other')]).toEqual([true, false])
  expect((await project.crystra(['runs', '--json'])).json).toMatchObject([
    { status: 'succeeded', modelCalls: 0, task: { name: 'ship', revision: 1, goalRevision: 1, planRevision: 1 } },
  ])
  await studio.dialog.getByLabel('Unsent message').fill('About the task')
})

test('a draft is checked as it is typed, and a stale base is a conflict that loses nothing', async () => {
  await studio.open('workflows?id=build')
  await studio.press('Edit')
  await studio.dialog.getByRole('textbox', { name: 'build.yaml' }).fill('name: build\nstepz: []')
  await studio.sees(/build.yaml:2:1/)
  await studio.press('Drop my changes')
  await studio.tab('Uses')
  await studio.dialog.getByRole('button', { name: /^load/ }).click()
  await studio.sees(/^build\.yaml, line/)
  await studio.tab('Files')
  await studio.dialog.getByLabel('File', { exact: true }).selectOption('notes.md')
  await editor().fill('mine\n')

  const { resourceId, path, revision, content } = (await callChannel(web.url, 'drafts', { of })).value.files[1]
  const theirs = {
    of,
    resourceId,
    path,
    proposalId: 'p',
    baseRevision: revision,
    baseContent: content,
    content: 'theirs\n',
  }
  const saved = async (change) => (await callChannel(web.url, 'draft/save', { ...theirs, ...change })).value
  expect(await saved({ baseContent: 'other' })).toEqual({ conflict: 'CONTENT_CONFLICT' })
  expect(await saved()).toEqual({ revision: expect.stringMatching(/^draft-sha256:[0-9a-f]{64}$/) })
  expect(await saved()).toEqual(await saved())
  await studio.press('Save a draft')
  await studio.sees('REVISION_CONFLICT')
  await expectAccessible()

  await page.reload()
  await openEditor()
  expect(await textIn(editor())).toBe('mine\n')
  await studio.press('Merge it into my text')
  await save('😀'.repeat(10_001))
  expect(project.read('notes.md')).toBe(SCRIPT)
  await studio.tab('Uses')
  await studio.press('Recompute')
  await studio.dialog.getByRole('button', { name: /^load/ }).waitFor()
})

test('a reference sends and grants nothing, and the bound session reads that exact revision', async () => {
  const reference = referenceIn((await callChannel(web.url, 'drafts', { of })).value.files[1].reference)
  const read = async (who, more) =>
    (await resultsOf(rig, who, call('crystra_workflow_draft_read', { ...reference, ...more })))[0]
  expect(await read(session)).toMatch(/not bound/)

  await studio.press('Bind the open session')
  expect(await studio.dialog.getByLabel('Unsent message').inputValue()).toBe('')
  await studio.press('Add a reference')
  rig.model.reset()
  await studio.press('Put in the chat input')
  expect(referenceIn(await page.locator('textarea:enabled').inputValue())).toEqual(reference)
  expect(rig.model.requests).toEqual([])
  await studio.open('tasks?id=ship')
  expect(await studio.dialog.getByLabel('Unsent message').inputValue()).toBe('About the task')

  await openEditor()
  await save('newer\n')
  expect(JSON.parse(await read(session))).toMatchObject({
    content: '😀'.repeat(10_000),
    totalCharacters: 10_001,
    nextOffset: 10_000,
  })
  expect(JSON.parse(await read(session, { offset: 10_000 }))).toMatchObject({ content: '😀', nextOffset: null })
  expect(await read(await web.session(project))).toMatch(/not bound/)
})

test('a notice wakes no model, is cancelled by a shutdown, and is retried in order', async () => {
  rig.model.reset()
  await studio.dialog.getByLabel('Tell it of each save').click()
  await studio.dialog.getByRole('checkbox', { checked: true }).waitFor()
  for (const text of ['one\n', 'two\n']) await save(text)
  const count = (text, times) =>
    studio.dialog
      .getByText(text)
      .nth(times - 1)
      .waitFor()
  await count('Stored: the model has not seen it', 2)

  await restart()
  await openEditor()
  await count('Cancelled before the model saw it', 2)
  await save('three\n')
  await studio.press('Retry')
  await count(/^(Stored|Pending):/, 3)
  await studio.dialog.getByText('Cancelled before').first().waitFor({ state: 'detached' })
  expect(rig.model.requests).toEqual([])

  await session.say('Go on')
  await count('Consumed by the model', 3)
  expect(refusalsOf((await session.events()).filter(({ type }) => type === 'agent/inbox/spliced'))).toEqual([])
  const told = requestsOf(rig)[0].messages.filter(({ content }) => content?.startsWith('The user saved a draft'))
  expect(told.map(({ content }) => referenceIn(content).resourceRevision)).toEqual(
    (await callChannel(web.url, 'drafts', { of })).value.notices.map(({ revision }) => revision),
  )
})

test('adopting writes the candidate as the file was saved, and an archived session hides the input', async () => {
  await studio.tab('Candidate')
  await studio.press('Adopt the candidate')
  await studio.hasStatus('Adopted')
  expect([project.read('notes.md'), statSync(join(project.dir, 'notes.md')).mode & 0o777]).toEqual([
    '\uFEFFthree\r\n',
    0o755,
  ])

  await studio.dialog.getByLabel('Unsent message').waitFor()
  await callChannel(web.url, 'workspace.archiveSession', { sessionId: session.id }, 'api')
  await studio.sees('No session is bound.')
})

test.runIf(IS_LONG)('a colleague reviews an export in another home, until a source changes', async () => {
  project.write('last.yaml', TASK)
  await project.crystra(['task', 'draft', 'last.yaml'])
  await project.crystra(['task', 'confirm', 'ship', '--yes'])
  expect((await project.crystra(['task', 'run', 'ship'])).code).toBe(3)
  const { exploration } = (await project.crystra(['export', 'review', '--json'])).json
  expect(project.read('review/workflows.json') + project.read('review/tasks.json')).not.toContain(TOKEN)

  const other = await createRig({ profiles: ['web'] })
  try {
    const desk = other.workspace()
    writeSettings(other, {
      'crystra-execution': {
        exploration: {
          ...exploration,
          resourceDraftRoot: join(desk.dir, 'drafts'),
          allowResourceWrites: true,
          allowResourceNotifications: true,
        },
      },
    })
    const theirs = await other.web()
    const reader = await theirs.session(desk)
    await reader.say('Hello')
    const file = JSON.parse(readFileSync(exploration.workflowFile, 'utf8'))
    const workspaceId = (await callChannel(theirs.url, 'workspaces', {})).value[0].id
    file.workflows[0].projection.inputBinding = { workspaceId, packageRoot: desk.dir, sessionId: reader.id }
    writeFileSync(exploration.workflowFile, JSON.stringify(file))

    await page.close()
    ;({ page, errors } = await openTab(browser, theirs.url))
    studio = studioIn(page)
    await studio.open('workflows')
    await studio.row(/^build/).click()
    await studio.dialog.getByRole('button', { name: /^mark/ }).waitFor()
    await studio.tab('Crystallize')
    await studio.sees('Unavailable')
    await studio.tab('Resources')
    await studio.dialog.getByLabel('File', { exact: true }).selectOption('notes.md')
    await save('a suggestion\n')
    await studio.sees('Stored: the model has not seen it')
    await reader.say('Look')
    const reference = referenceIn(
      requestsOf(other)
        .at(-1)
        .messages.find(({ content }) => content?.startsWith('The user saved')).content,
    )
    expect((await resultsOf(other, reader, call('crystra_workflow_draft_read', reference)))[0]).toContain(
      'a suggestion',
    )

    await studio.open('tasks')
    await studio.row(/^ship/).click()
    await studio.tab('Waves')
    await studio.dialog.getByRole('button', { name: /^send/ }).click()
    await studio.sees(/^publish\.yaml, line/)
    await studio.dialog.getByRole('button', { name: /^second/ }).click()
    await expectAccessible()
    await studio.tab('Gates')
    await studio.sees('three')
    expect(await studio.dialog.getByRole('button', { name: /Run|Approve|Confirm/ }).count()).toBe(0)

    project.write('review/sources/tasks/ship.txt', 'changed')
    await studio.sees('has changed since it was locked')
    expect(await studio.dialog.getByText('three').count()).toBe(0)
    expect((await resultsOf(other, reader, call('crystra_workflow_draft_read', reference)))[0]).toContain('has changed')

    // The lease alone clears the page when the host goes quiet.
    project.write('review/sources/tasks/ship.txt', TASK)
    await studio.press('Try again')
    await studio.sees('three')
    await page.route('**/crystra-exploration/**', () => {})
    await studio.sees('could not be checked again in time')
    await page.close()
  } finally {
    await other.close()
  }
})
