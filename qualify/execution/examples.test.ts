import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { addHistory, createRig, example, type Reply, type Rig, type Web } from '../rig/index.ts'
import { runInChat, slash, statusesOf } from './chat.ts'

let rig: Rig
let web: Web
beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  web = await rig.web()
})
beforeEach(() => rig.model.reset())
afterAll(() => rig.close())

const call = (name: string, args: object): Reply => ({ toolCalls: [{ name, args }] })
const answer = (args: object): Reply => call('structured_output', args)

test('changelog groups the commits since a tag', async () => {
  const workspace = addHistory(rig.workspace(example('changelog')))

  expect((await runInChat(web, workspace, 'changelog', { tag: 'v1.0.0' })).outputs).toEqual({ commits: 4 })
  expect(workspace.read('RELEASE_NOTES.md').replace(/ \(\w+\)$/gm, '')).toBe(`# Changes since v1.0.0

## Features

- feat!: drop Node 18
- feat: export as CSV

## Fixes

- fix(cli): keep "$HOME" as typed

## Other changes

- Tidy the build
`)
  expect(await runInChat(web, workspace, 'changelog', { tag: 'HEAD' })).toMatchObject({
    reply: 'Nothing has changed since HEAD.',
  })
})

test('licences counts the installed packages and names the odd ones', async () => {
  const manifest = (name: string, rest: object) => JSON.stringify({ name, version: '1.0.0', ...rest })
  const workspace = rig.workspace({
    ...example('licences'),
    'package.json': manifest('app', { dependencies: { a: '1', b: '1', '@s/c': '1' } }),
    'node_modules/a/package.json': manifest('a', { license: 'MIT' }),
    'node_modules/b/package.json': manifest('b', { license: 'GPL-3.0-only' }),
    'node_modules/@s/c/package.json': manifest('@s/c', {}),
  })

  expect(await runInChat(web, workspace, 'licences')).toMatchObject({
    outputs: { packages: 3, review: ['@s/c@1.0.0 (unknown)', 'b@1.0.0 (GPL-3.0-only)'] },
    reply: expect.stringContaining('- GPL-3.0-only: 1\n- MIT: 1\n- unknown: 1'),
  })
})

test('todos lists the notes with their authors', async () => {
  const files = {
    'src/a b.js': 'x()\n// TODO: split "this"\n',
    'src/说明.md': 'FIXME 翻译\n',
    'docs/clean.md': 'Done\n',
  }
  const workspace = addHistory(rig.workspace({ ...example('todos'), ...files }))

  expect((await runInChat(web, workspace, 'todos', { folder: 'src' })).outputs).toEqual({
    notes: ['src/a b.js:2 TODO: split "this" (Test User)', 'src/说明.md:1 FIXME 翻译 (Test User)'],
  })
  expect(await runInChat(web, workspace, 'todos', { folder: 'docs' })).toMatchObject({
    reply: 'There are no TODO notes in docs.',
  })
})

test('fix-tests lets an agent try again until the tests pass', async () => {
  const workspace = rig.workspace({
    ...example('fix-tests'),
    'package.json': JSON.stringify({ scripts: { test: 'grep 42 answer.txt' } }),
    'answer.txt': '40',
  })
  const fix = (from: string, to: string): Reply[] => [
    call('read', { file_path: 'answer.txt' }),
    call('edit', { file_path: 'answer.txt', old_string: from, new_string: to }),
    { text: `Changed it to ${to}.` },
  ]
  rig.model.replies(...fix('40', '41'), ...fix('41', '42'))
  const report = await runInChat(web, workspace, 'fix-tests')

  expect(report).toMatchObject({ status: 'succeeded', modelCalls: 6 })
  expect(statusesOf(report)).toMatchObject({ 'round[1].fix': 'succeeded', 'round[2].fix': 'skipped' })
  expect(JSON.stringify(rig.model.requests[3].body.messages)).toContain('not enough: Changed it to 41.')
})

test('release reworks rejected notes, then tags and pushes', async () => {
  const workspace = addHistory(rig.workspace(example('release')))
  workspace.git('init', '--quiet', '--bare', 'remote.git')
  workspace.git('remote', 'add', 'origin', 'remote.git')
  rig.model.replies(answer({ notes: 'Long notes' }), answer({ notes: '# Short notes' }))
  const session = await web.session(workspace)
  const running = slash(session, 'run release -i version=v1.1.0')
  await (await session.nextQuestion()).answer({ custom: 'Shorter, please' })
  await (await session.nextQuestion()).answer('Reject')
  await (await session.nextQuestion()).answer('Approve')

  expect((await running).status).toBe('succeeded')
  expect(JSON.stringify(rig.model.requests[1].body.messages)).toContain('The reason: Shorter, please')
  expect(workspace.git('-C', 'remote.git', 'tag', '--format=%(tag) %(subject)')).toBe('v1.1.0 # Short notes')
})

test('release takes its tag back when the push fails', async () => {
  const workspace = addHistory(rig.workspace(example('release')))
  rig.model.replies(answer({ notes: 'Notes' }))
  const session = await web.session(workspace)
  const running = slash(session, 'run release -i version=v1.1.0')
  await (await session.nextQuestion()).answer('Approve')

  expect(statusesOf(await running)).toMatchObject({ tag: 'succeeded', push: 'failed', untag: 'succeeded' })
  expect(workspace.git('tag')).toBe('v1.0.0')
})

test('triage labels each report and tolerates a few failures', async () => {
  const reports = Array.from({ length: 8 }, (_, id) => ({ id, text: id % 4 === 1 ? 'unreadable' : 'It crashes' }))
  const workspace = rig.workspace({ ...example('triage'), 'reports.json': JSON.stringify(reports) })
  rig.model.script(({ body }) =>
    JSON.stringify(body.messages).includes('unreadable')
      ? { status: 400, error: 'Bad request' }
      : answer({ label: 'bug', urgency: 2 }),
  )
  const { outputs } = await runInChat(web, workspace, 'triage', { file: 'reports.json' })

  expect(outputs.labelled).toEqual([0, 2, 3, 4, 6, 7].map((id) => ({ id, label: 'bug', urgency: 2 })))
  expect(outputs.failed).toEqual([
    expect.stringMatching(/^each\[1\].*Bad request/),
    expect.stringMatching(/^each\[5\]/),
  ])
  expect((await runInChat(web, workspace, 'triage', { file: 'reports.json', tolerated: 1 })).error).toMatch(/Too many/)
})
