import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import { describe, expect, onTestFinished, test } from 'vitest'
import { bundleOf } from '@crystra/workflow/language/bundle'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { crystallize } from '../library.ts'
import { rehearseBundle } from '../trial/replay/rehearse.ts'
import { bash, read, THURSDAY, turn, write } from '../testing.ts'
import type { Trace, TraceCall } from '../evidence/trace.ts'

const NAMES = ['alice', 'bob', 'carol']
const [DONE, BACK] = ['succeeded', 'handed-back']

function windowOf(text: string): Json {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/)
  return { lines: lines.map((line, at) => ({ number: at + 1, text: line })), totalLines: lines.length }
}

const open = (file_path: string, text: string): TraceCall => read('read', { file_path }, windowOf(text))

/** Learns, then meets a folder with these files. A hand-back must come before any write. */
async function statusOn(lessons: Trace[], request: string, files: Record<string, string>): Promise<string> {
  const { workflow, reason } = await crystallize(lessons)
  if (!workflow) return `declined: ${reason}`
  const cwd = mkdtempSync(join(tmpdir(), 'crystra-overwrites-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
    writeFileSync(join(cwd, path), text)
  }
  const look = (command: string): Promise<Json> =>
    Promise.resolve(spawnSync('bash', ['-c', command], { cwd, encoding: 'utf8' }).stdout)
  let writes = 0
  const callTool = async (tool: string, given: Json): Promise<Json> => {
    const { command, file_path } = given as JsonObject
    if (tool === 'bash') return /^(?:cat|ls) [\w.]+$/.test(String(command)) ? look(String(command)) : ''
    if (tool !== 'read') return 'OK'
    const text = readFileSync(join(cwd, String(file_path)), 'utf8')
    if (text.includes('\0')) throw new Error(`cannot read "${file_path}": binary file`)
    return windowOf(text)
  }
  const bundle = bundleOf(parseWorkflow(workflow, 'chore.yaml').file)
  const { status } = await rehearseBundle(bundle, { request, at: THURSDAY, callTool, look, onWrite: () => writes++ })
  expect(writes > 0).toBe(status === DONE)
  return status
}

describe('a file that was read and then replaced', () => {
  const config = (port: number): string => `port: ${port}\nhost: a\n`
  test.each<[string, (port: number) => TraceCall[]]>([
    ['write', (port) => [open('c.yml', config(80)), write('write', { file_path: 'c.yml', content: config(port) })]],
    ['>', (port) => [bash('cat c.yml', config(port + 7)), bash(`cat > c.yml <<'E'\n${config(port)}E`)]],
  ])('by %s must hold what it did', async (_, calls) => {
    const lessons = [8080, 3000, 9000].map((port) => turn(`set the port to ${port}`, calls(port)))
    const on = (text: string): Promise<string> => statusOn(lessons, 'set the port to 7000', { 'c.yml': text })
    expect(await on(config(1234))).toBe(DONE)
    for (const text of ['port: 1\nhost: b\n', `${config(1)}tls: on\n`, 'port: 1\r\nhost: a\r\n'])
      expect(await on(text)).toBe(BACK)
  })

  test('keeps its line endings', async () => {
    const lessons = NAMES.map((name, at) => {
      const before = `${['start', ...NAMES.slice(0, at)].join('\n')}\n`
      const put = write('write', { file_path: 'l.txt', content: `${before}${name}\n` })
      return turn(`add ${name} to the list`, [open('l.txt', before), put])
    })
    const on = (text: string): Promise<string> => statusOn(lessons, 'add dan to the list', { 'l.txt': text })
    expect(await on('start\nx\n')).toBe(DONE)
    for (const text of ['start\r\nx\r\n', 'start\nx', '\uFEFFstart\nx\n']) expect(await on(text)).toBe(BACK)
  })
})

describe('a command that makes a file', () => {
  const lessonsFor = (command: string): Trace[] =>
    NAMES.map((name) => turn(`publish ${name}`, [bash(command.replaceAll('@', name))]))

  test.each([
    'mv drafts/@.md posts/@.md',
    'git mv drafts/@.md posts/',
    'cp drafts/@.md posts',
    'cp -t posts drafts/@.md',
    ...['timeout 60', 'env A=1', 'nohup', 'sudo -u www', 'nice -n 5', 'stdbuf -oL', 'A=1 nice timeout -k 1 9'].map(
      (wrapper) => `${wrapper} cp drafts/@.md posts/@.md`,
    ),
    'mv drafts/@.* posts/',
    "mkdir -p posts && cat > posts/@.md <<'E'\n# @\nE",
    'cd posts && echo hello > @.md',
    '{ echo a; echo b; } > posts/@.md',
    'echo hello | tee posts/@.md',
    'curl -sSo posts/@.md http://127.0.0.1/page',
    'tar czf posts/@.md drafts',
    'sort --output=posts/@.md list',
    'echo hello > "$PWD"/posts/@.md',
  ])('does not replace one: %s', async (command) => {
    const on = (files: Record<string, string>): Promise<string> =>
      statusOn(lessonsFor(command), 'publish dan', { 'drafts/dan.md': 'new', ...files })
    expect(await on({ 'posts/eve.md': 'old' })).toBe(DONE)
    expect(await on({ 'posts/dan.md': 'old' })).toBe(BACK)
    expect(await on({ 'posts/dan.md': '\0' })).toBe(BACK)
  })

  test('in a loop checks every target before the first write', async () => {
    const lessons = [['a1', 'b2'], ['c3', 'd4', 'e5'], ['f6']].map((names) =>
      turn('publish all drafts', [
        bash('ls drafts', names.map((name) => `${name}.md`).join('\n')),
        ...names.map((name) => bash(`mv drafts/${name}.md posts/${name}.md`)),
      ]),
    )
    const drafts = { 'drafts/x.md': 'new', 'drafts/y.md': 'new' }
    expect(await statusOn(lessons, 'publish all drafts', drafts)).toBe(DONE)
    expect(await statusOn(lessons, 'publish all drafts', { ...drafts, 'posts/y.md': 'old' })).toBe(BACK)
  })

  test.each(['echo hello >> @.md', 'sort @.md > sorted && mv sorted @.md', 'cp @.md old/@.md && : > @.md'])(
    'may change the file that it is about: %s',
    async (command) => expect(await statusOn(lessonsFor(command), 'publish dan', { 'dan.md': 'old' })).toBe(DONE),
  )
})

describe('a change by pattern', () => {
  test.each(["sed -i '/@/d' allow.txt", 'grep -v @ allow.txt > kept && mv kept allow.txt'])(
    'takes one whole name: %s',
    async (command) => {
      const lessons = NAMES.map((name, at) =>
        turn(`remove ${name} from the allowlist`, [
          bash('cat allow.txt', ['root', ...NAMES.slice(at), 'zed'].join('\n')),
          bash(command.replace('@', name)),
        ]),
      )
      const on = (text: string): Promise<string> =>
        statusOn(lessons, 'remove ann from the allowlist', { 'allow.txt': text })
      expect(await on('ann\ndan\n')).toBe(DONE)
      for (const text of ['ann\njoanna\n', 'joanna\n', 'dan\n']) expect(await on(text)).toBe(BACK)
    },
  )

  test('needs its line', async () => {
    const lessons = NAMES.map((name) =>
      turn(`make ${name} the owner`, [
        bash('cat conf', 'owner=x\na=1'),
        bash(`sed -i 's/^owner=.*/owner=${name}/' conf`),
      ]),
    )
    expect(await statusOn(lessons, 'make dan the owner', { conf: 'owner=y\n' })).toBe(DONE)
    expect(await statusOn(lessons, 'make dan the owner', { conf: 'a=1\n' })).toBe(BACK)
  })

  test('everywhere spares longer words', async () => {
    const lessons = NAMES.map((name) =>
      turn(`mask ${name}`, [
        open('a.js', `${name}(${name})\n`),
        write('edit', { file_path: 'a.js', old_string: name, new_string: 'nobody', replace_all: true }),
      ]),
    )
    expect(await statusOn(lessons, 'mask user', { 'a.js': 'user.x\nuser\n' })).toBe(DONE)
    expect(await statusOn(lessons, 'mask user', { 'a.js': 'user(userName)\n' })).toBe(BACK)
  })
})
