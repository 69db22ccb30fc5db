// Cases in which a run could succeed and leave the wrong thing behind.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { createRig, DEFAULT_REPLY_TEXT, type Rig, type Web, type Workspace, workflows } from '../rig/index.ts'
import { runInChat, slash } from './chat.ts'

const FILES = workflows({
  ship: `
match: [commit and push]
fallback: agent
steps:
  - run: echo 2 > VERSION
  - run: git add -A
  - run: git commit -qm Ship && git push -q origin HEAD
reply: Shipped.`,
  delete: `
match: ['delete {dir}']
inputs: { dir: { type: string } }
steps: [{ run: 'rm -r \${{ inputs.dir }}' }]
reply: Deleted.`,
  stage: 'steps: [{ run: git add -A }]',
  lost: 'steps: [{ run: touch a, cwd: missing }]',
  misfit: 'steps: [{ tool: edit, with: { file_path: title, old_string: absent, new_string: x } }]',
  retitle: `
inputs: { t: { type: string } }
steps: [{ run: 'sed -i "s/OLD/\${{ inputs.t }}/" title' }]`,
  print: `
inputs: { from: { type: string } }
steps: [{ id: cat, run: 'cat \${{ inputs.from }}' }]
outputs: { text: '\${{ steps.cat.stdout }}' }`,
  copy: `
inputs: { from: { type: string }, waits: { type: boolean, default: false } }
steps:
  - { id: source, workflow: print, with: { from: '\${{ inputs.from }}' } }
  - { if: inputs.waits, gate: { prompt: 'Copy \${{ steps.source.text }}?' } }
  - { tool: write, with: { file_path: copy, content: '\${{ steps.source.text }}' } }`,
  sinks: `
resources: [latin]
steps:
  - { id: cat, run: cat latin }
  - { id: found, tool: grep, with: { pattern: caf, path: latin } }
  - { id: stdin, optional: true, run: cat > copy, stdin: '\${{ toJson([steps.cat.stdout]) }}' }
  - { id: change, optional: true, change: copy, edits: [{ create: '\${{ resources["latin"] }}' }] }
  - { id: line, optional: true, run: 'echo \${{ steps.found.matches[0].line }} > copy' }
  - { id: read, optional: true, tool: read, with: { file_path: latin } }
outputs: { errors: '\${{ [errors.stdin, errors.change, errors.line, errors.read] }}' }`,
  rewrite: `
steps:
  - { tool: edit, with: { file_path: marked, old_string: b, new_string: "x\\ny" } }
  - { tool: edit, with: { file_path: mixed, old_string: b, new_string: x } }
  - { tool: write, with: { file_path: whole, content: "x\\ny\\n" } }`,
})

let rig: Rig
let web: Web
beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  web = await rig.web()
})
beforeEach(() => rig.model.reset())
afterAll(() => rig.close())

const shell = ({ dir }: Workspace, script: string): string =>
  execFileSync('bash', ['-ec', script], { cwd: dir, encoding: 'utf8' })
const bytesOf = ({ dir }: Workspace, file: string): string => readFileSync(join(dir, file), 'utf8')

async function adopted(name: string, setup: string) {
  const workspace = rig.workspace(FILES)
  shell(workspace, setup)
  expect((await workspace.crystra(['adopt', name, '--yes'])).code).toBe(0)
  return { workspace, session: await web.session(workspace) }
}

test('a commit hands back before any change while a new .env is there, and works once that is ignored', async () => {
  const { workspace, session } = await adopted(
    'ship',
    `git init -q; git config user.name a; git config user.email a@b.c; git init -q --bare .git/far; git remote add origin .git/far
     echo 1 > VERSION; git add .; git commit -qm a; echo A=1 | tee .env > .env.example`,
  )
  expect((await session.say('commit and push')).text).toBe(DEFAULT_REPLY_TEXT)
  expect(JSON.stringify(rig.model.requests.at(-1)?.body)).toContain('looks secret: .env. ')
  expect(shell(workspace, 'git status --short')).toBe('?? .env\n?? .env.example\n')

  shell(workspace, 'echo .env > .gitignore')
  expect((await session.say('commit and push')).text).toBe('Shipped.')
  expect(shell(workspace, 'git show --format= --name-only')).toBe('.env.example\n.gitignore\nVERSION\n')
})

test('a write that never began is not said to have taken effect', async () => {
  const workspace = rig.workspace({ ...FILES, '.env': 'A=1', title: 'OLD' })
  shell(workspace, 'git init -q')
  for (const name of ['stage', 'lost', 'misfit'])
    expect(await runInChat(web, workspace, name)).toMatchObject({ status: 'failed', repeatsOnResume: [] })
})

test('a question or a pronoun goes to the agent, and a quoted word is a name', async () => {
  const { workspace, session } = await adopted('delete', 'mkdir data it')
  for (const message of ['delete data?', 'delete it'])
    expect((await session.say(message)).text).toBe(DEFAULT_REPLY_TEXT)
  expect(shell(workspace, 'ls')).toBe('data\nit\n')

  expect((await session.say('delete "it"')).text).toBe('Deleted.')
  expect(shell(workspace, 'ls')).toBe('data\n')
})

test('a value stays text in a sed script, and does not become an option', async () => {
  const workspace = rig.workspace({ ...FILES, title: 'OLD\n' })
  await runInChat(web, workspace, 'retitle', { t: 'R&D/\\1' })
  expect(workspace.read('title')).toBe('R&D/\\1\n')
  expect((await runInChat(web, workspace, 'delete', { dir: '-f' })).error).toContain('rm would read it as an option')
})

test('output that was not UTF-8 is shown, but not written, even after a wait', async () => {
  const workspace = rig.workspace(FILES)
  shell(workspace, String.raw`printf 'caf\351' > latin`)
  expect((await runInChat(web, workspace, 'print', { from: 'latin' })).outputs).toEqual({ text: 'caf\uFFFD' })
  const refusal = expect.stringContaining('UTF-8')
  expect((await runInChat(web, workspace, 'sinks')).outputs).toEqual({ errors: Array(4).fill(refusal) })

  const waiting = await workspace.crystra([
    'run',
    'copy',
    '-i',
    'from=latin',
    '-i',
    'waits=true',
    '--profile',
    'web',
    '--json',
  ])
  const { id } = waiting.json as { id: string }
  expect((await slash(await web.session(workspace), `approve ${id}`)).error).toContain('was not UTF-8')
  expect(workspace.exists('copy')).toBe(false)
})

test('a real U+FFFD, and characters that the pipe splits, are copied whole', async () => {
  const text = `\uFFFD${'中😀'.repeat(30_000)}`
  const workspace = rig.workspace({ ...FILES, real: text })
  expect((await runInChat(web, workspace, 'copy', { from: 'real' })).status).toBe('succeeded')
  expect(workspace.read('copy') === text).toBe(true)
})

test('the edit and write tools keep a BOM and line ends', async () => {
  const workspace = rig.workspace({
    ...FILES,
    marked: '\uFEFFa\r\nb\r\n',
    mixed: 'a\r\nb\nc\r\n',
    whole: '\uFEFFa\r\n',
  })
  expect((await runInChat(web, workspace, 'rewrite')).status).toBe('succeeded')
  expect(['marked', 'mixed', 'whole'].map((file) => bytesOf(workspace, file))).toEqual([
    '\uFEFFa\r\nx\r\ny\r\n',
    'a\r\nx\nc\r\n',
    '\uFEFFx\r\ny\r\n',
  ])
})
