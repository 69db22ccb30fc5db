import { chmodSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createRig, type Files, type Rig, type Web, workflows } from '../rig/index.ts'
import { runInChat, slash, statusesOf } from './chat.ts'

let rig: Rig
let web: Web
beforeAll(async () => {
  rig = await createRig({ profiles: ['web'], packages: ['crystra-execution', 'crystra-runtime-kit'] })
  web = await rig.web()
})
afterAll(() => rig.close())

const project = (body: string, files: Files = {}) => rig.workspace({ ...workflows({ chore: body }), ...files })

describe('a change step', () => {
  const TRANSLATE = `
inputs: { key: { type: string }, text: { type: string } }
steps:
  - change: en.json
    edits:
      - set: texts.\${{ inputs.key }}
        value: \${{ inputs.text }}
        new: true
        at: sorted
  - id: log
    change: LOG.md
    edits:
      - insert: '- \${{ inputs.text }}'
        under: '# New'
outputs: { log: '\${{ steps.log }}' }`
  const SAVED = {
    'en.json': '\uFEFF{\r\n  "texts": {\r\n    "a": "A", // first\r\n    "z": "Z"\r\n  }\r\n}',
    'LOG.md': '# New\n\n- One\n\n# Old\r\n',
  }

  test('keeps text as text and the file as it was saved, and refuses a repeat', async () => {
    const workspace = project(TRANSLATE, SAVED)
    chmodSync(join(workspace.dir, 'LOG.md'), 0o751)
    const inputs = { key: 'cart.total[0]', text: '$& \\1 "${{ 1 }}" $(touch made) 中文' }

    expect((await runInChat(web, workspace, 'chore', inputs)).outputs).toEqual({
      log: { path: 'LOG.md', changed: true },
    })
    const json = SAVED['en.json'].replace(
      '    "z"',
      () => `    "cart.total[0]": ${JSON.stringify(inputs.text)},\r\n    "z"`,
    )
    expect(workspace.read('en.json')).toBe(json)
    expect(workspace.read('LOG.md')).toBe(`# New\n\n- One\n- ${inputs.text}\n\n# Old\r\n`)
    expect(statSync(join(workspace.dir, 'LOG.md')).mode & 0o777).toBe(0o751)

    const { error } = await runInChat(web, workspace, 'chore', inputs)
    expect(error).toContain('en.json, edit 1 (set texts["cart.total[0]"]): texts["cart.total[0]"] is already there.')
    expect(workspace.read('en.json')).toBe(json)
  })

  test('is in the audit log, and is undone', async () => {
    const workspace = project(TRANSLATE, SAVED)
    const session = await web.session(workspace)
    expect((await slash(session, 'run chore -i key=b -i text=B')).status).toBe('succeeded')

    expect((await session.command('/runtime_kit_audit_logs -t write')).text).toContain('en.json')
    await session.command('/runtime_kit_undo')
    expect([workspace.read('en.json'), workspace.read('LOG.md')]).toEqual(Object.values(SAVED))
  })

  test('makes none of its edits when one fails', async () => {
    const workspace = project('steps: [{ change: a.txt, edits: [{ insert: b }, { remove: c }] }]', { 'a.txt': 'a\n' })
    expect((await runInChat(web, workspace, 'chore')).error).toContain('a.txt, edit 2 (remove "c"): "c" is not there.')
    expect(workspace.read('a.txt')).toBe('a\n')
  })

  test('creates a file, and loses no edit when several steps change it at once', async () => {
    const workspace = project(`
steps:
  - { change: new/list.txt, edits: [{ create: '' }] }
  - foreach: [5, 3, 10, 1, 4, 2]
    concurrency: 6
    change: new/list.txt
    edits: [{ insert: '\${{ item }}', at: sorted }]`)
    expect((await runInChat(web, workspace, 'chore')).error).toBeNull()
    expect(workspace.read('new/list.txt')).toBe('1\n2\n3\n4\n5\n10\n')
  })

  test('leaves alone what is missing, is not UTF-8, or lies outside the workspace', async () => {
    const outside = rig.workspace({ 'a.txt': 'a\n' })
    const workspace = project(
      `
steps:
  - id: each
    foreach: [gone.txt, latin.txt, .crystra, ${join(outside.dir, 'a.txt')}]
    optional: true
    change: \${{ item }}
    edits: [{ insert: b }]
outputs: { errors: '\${{ errors.each }}' }`,
      { 'latin.txt': Uint8Array.of(0xe9, 0x0a) },
    )
    const causes = [/There is no file gone.txt/, /not UTF-8/, /is a folder/, /denied|outside/]
    expect((await runInChat(web, workspace, 'chore')).outputs).toEqual({
      errors: causes.map((cause) => expect.stringMatching(cause)),
    })
    expect([workspace.exists('gone.txt'), outside.read('a.txt')]).toEqual([false, 'a\n'])
  })
})

test('a file step tells text from a folder, bytes and nothing, and gives long lines whole', async () => {
  const long = `${'x'.repeat(5000)}\n${'y\n'.repeat(3000)}`
  const workspace = project(
    `
steps: [{ id: each, foreach: [saved.txt, long.txt, empty, bytes, .crystra, gone, saved.txt/below], file: '\${{ item }}' }]
outputs: { found: '\${{ steps.each }}' }`,
    { 'saved.txt': '\uFEFFa\r\nb', 'long.txt': long, empty: '', bytes: Uint8Array.of(0, 255) },
  )
  const there = ['a\nb', long, '', null, null].map((text) => ({ exists: true, text }))
  const gone = { exists: false, text: null }
  expect((await runInChat(web, workspace, 'chore')).outputs).toEqual({ found: [...there, gone, gone] })
})

test('require and a format stop a run before it writes, each in its own words', async () => {
  const workspace = project(
    `
inputs: { name: { type: string, format: word } }
steps:
  - { id: log, file: '\${{ inputs.name }}.log' }
  - { require: steps.log.exists, message: 'There is no \${{ inputs.name }} log.' }
  - { id: archive, run: 'mv \${{ inputs.name }}.log old.log' }`,
    { 'api.log': 'a\n' },
  )
  const missing = await runInChat(web, workspace, 'chore', { name: 'web' })
  expect(missing.error).toBe('There is no web log.')
  expect(statusesOf(missing).archive).not.toBe('succeeded')
  const session = await web.session(workspace)
  expect((await session.command('/crystra run chore -i name=../api')).text).toContain('Give one name')
  expect(workspace.exists('old.log')).toBe(false)

  await runInChat(web, workspace, 'chore', { name: 'api' })
  expect(workspace.read('old.log')).toBe('a\n')
})

test('a pipeline whose reader had enough succeeds, a broken one fails, and the log shows both as written', async () => {
  const workspace = project(
    `
inputs: { name: { type: string } }
steps: [{ run: 'sort -rn \${{ inputs.name }}.txt | head -3 > top' }]`,
    { 'big.txt': Array.from({ length: 200_000 }, (_, index) => `${index}\n`).join('') },
  )
  const session = await web.session(workspace)
  expect((await slash(session, 'run chore -i name=big')).error).toBeNull()
  expect(workspace.read('top')).toBe('199999\n199998\n199997\n')
  expect((await slash(session, 'run chore -i name=gone')).error).toContain('exited with code 2')
  const { text } = await session.command('/runtime_kit_audit_logs -t bash')
  expect(text).toContain("set -eo pipefail; sort -rn 'big'.txt | head -3 > top")
})
