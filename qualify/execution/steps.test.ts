import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createRig, type Files, type Rig, type Web, workflows } from '../rig/index.ts'
import { isAlive, runInChat, slash, statusesOf } from './chat.ts'

const SECRET = 'tok"en.4f9a$1c77e2'

// The host's own default and cap, made short enough to outlast in a test.
const SHORT_LIMITS = 'shell:\n  timeoutMs: 300\n  maxTimeoutMs: 600\n'

let rig: Rig
let web: Web
beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  rig.workspace().write(join(rig.home, 'settings.yaml'), SHORT_LIMITS)
  web = await rig.web({ env: { DEPLOY_TOKEN: SECRET } })
})
afterAll(() => rig.close())

async function run(body: string, inputs = {}, files: Files = {}) {
  const workspace = rig.workspace({ ...workflows({ chore: body }), ...files })
  return { ...(await runInChat(web, workspace, 'chore', inputs)), workspace }
}

describe('values', () => {
  test('reach a command unchanged, bare or in either kind of quotes', async () => {
    const values = [`it's "so"`, '$(touch made)', '`touch made`', 'a\nb\n', ' lead', '', '中文', '${{ 1 }}', '\\', '*']
    const { outputs, workspace } = await run(
      `
inputs: { values: { type: array } }
steps:
  - id: each
    foreach: \${{ inputs.values }}
    env: { VALUE: '\${{ item }}' }
    run: printf '[%s]' \${{ item }} '\${{ item }}' "\${{ item }}" "$VALUE"
  - id: words
    run: printf '[%s]' \${{ inputs.values }}
outputs:
  each: \${{ steps.each.map(r, r.stdout) }}
  words: \${{ steps.words.stdout }}`,
      { values },
    )

    const bracketed = values.map((value) => `[${value}]`)
    expect(outputs).toEqual({ each: bracketed.map((text) => text.repeat(4)), words: bracketed.join('') })
    expect(workspace.exists('made')).toBe(false)
  })

  test('of 5 MB pass whole through a command line, stdin and a file', async () => {
    const big = `${'中文 $(x) \'"\\ line\n'.repeat(270_000)}end`
    const { outputs, workspace } = await run(
      `
steps:
  - { id: big, run: cat big.txt }
  - id: argument
    run: printf %s "\${{ steps.big.stdout }}" | sha256sum
  - { id: piped, run: sha256sum, stdin: '\${{ steps.big.stdout }}' }
  - { tool: write, with: { file_path: copy.txt, content: '\${{ steps.big.stdout }}' } }
outputs: { sums: '\${{ [steps.argument.stdout, steps.piped.stdout] }}' }`,
      {},
      { 'big.txt': big },
    )

    const sum = `${createHash('sha256').update(big).digest('hex')}  -`
    expect(Buffer.byteLength(big)).toBeGreaterThan(5_000_000)
    expect(outputs).toEqual({ sums: [sum, sum] })
    expect(workspace.read('copy.txt') === big).toBe(true)
  })

  test('past the output limit fail the step', async () => {
    expect((await run('steps: [{ run: yes }]')).error).toMatch(/more than 32 MiB/)
  })
})

describe('file tools', () => {
  test('read gives every line, whole, although the host cuts both', async () => {
    const lines = ['x'.repeat(5000), ...Array.from({ length: 4999 }, (_, index) => `line ${index}`)]
    const { outputs } = await run(
      `
steps: [{ id: file, tool: read, with: { file_path: long.txt } }]
outputs: { lines: '\${{ steps.file.lines.map(l, l.text) }}' }`,
      {},
      { 'long.txt': `${lines.join('\n')}\n` },
    )

    expect(outputs).toEqual({ lines })
  })

  test('write and edit change a file that exists', async () => {
    const { status, workspace } = await run(
      `
steps:
  - { tool: write, with: { file_path: a.txt, content: new } }
  - { run: echo more >> b.txt }
  - { tool: edit, with: { file_path: b.txt, old_string: one, new_string: two } }`,
      {},
      { 'a.txt': 'old', 'b.txt': 'one\n' },
    )

    expect([status, workspace.read('a.txt'), workspace.read('b.txt')]).toEqual(['succeeded', 'new', 'two\nmore\n'])
  })
})

describe('a run fails', () => {
  test.each([
    ['in the middle of a script', '{ run: "false\\necho on" }', /exited with code 1/],
    ['in a pipe', '{ run: "exit 4 | cat" }', /exited with code 4/],
    ['on a false expectation', `{ run: echo a, expect: 'result.stdout == "b"' }`, /Expected result.stdout/],
    ['on a tool error', '{ tool: read, with: { file_path: none.txt } }', /none\.txt/],
    ['inside a substitution', `{ run: 'x=$(cd nowhere; echo on)' }`, /nowhere/],
    ['with the end of both streams', '{ run: "echo fault; echo warning >&2; exit 1" }', /fault\nwarning/],
    ['on a bad exit from the bash tool', '{ tool: bash, with: { command: exit 3, description: x } }', /code 3/],
    ['on a missing folder', '{ run: ls, cwd: nowhere }', /"nowhere" does not exist/],
    ['on a write outside the workspace', '{ run: touch ../outside }', /sandbox/],
  ])('%s', async (_, step, error) => {
    const report = await run(`steps: [${step}, { id: after, run: touch after }]`)

    expect(report.status).toBe('failed')
    expect(report.error).toMatch(error)
    expect(statusesOf(report).after).toBe('pending')
  })
})

test.each([
  ['{ tool: wirte }', /Did you mean "write"/],
  ['{ tool: write, with: { path: a, content: b } }', /needs "file_path"/],
])('%s refuses the run before its first step', async (step, error) => {
  const report = await run(`steps: [{ run: touch ran }, ${step}]`)

  expect(report.error).toMatch(error)
  expect(report.workspace.exists('ran')).toBe(false)
})

describe('time', () => {
  test('a step past its timeout is stopped with its children', async () => {
    const { error, workspace } = await run(
      'steps: [{ run: "timeout 600 sleep 600 & echo $! > child; wait", timeout: 500ms }]',
    )

    expect(error).toMatch(/Timed out after 500ms/)
    expect(isAlive(workspace.read('child'))).toBe(false)
  })

  test("a step with no timeout outlasts the host's default and its cap, which still bind the agent", async () => {
    expect((await run('steps: [{ run: sleep 1.2 }]')).status).toBe('succeeded')

    rig.model.replies({
      toolCalls: [{ name: 'bash', args: { command: 'sleep 9', description: 'x', timeoutMs: 9999 } }],
    })
    await (await web.session(rig.workspace())).say('wait')
    expect(rig.model.requests.at(-1)?.body.messages.at(-1)?.content).toMatch(/timed out after 600ms/)
  })

  test('steps with no need of each other run side by side', async () => {
    const meet = (own: string, other: string) =>
      `{ needs: [], timeout: 20s, run: "touch ${own}; until [ -e ${other} ]; do sleep 0.02; done" }`

    expect((await run(`steps: [${meet('a', 'b')}, ${meet('b', 'a')}]`)).status).toBe('succeeded')
  })
})

describe('secrets', () => {
  test('reach the command, and neither the output nor the disk', async () => {
    const report = await run(`
secrets: [DEPLOY_TOKEN]
steps:
  - { id: show, run: 'echo "key $DEPLOY_TOKEN"' }
  - { id: count, run: 'printf %s \${{ steps.show.stdout }} | wc -c' }
outputs: { shown: '\${{ steps.show.stdout }}', bytes: '\${{ steps.count.stdout }}' }`)

    expect(report.outputs).toEqual({ shown: 'key ***', bytes: String(4 + SECRET.length) })
    const store = join(rig.home, 'crystra')
    const files = readdirSync(store).filter((file) => file.startsWith('execution'))
    expect(files.filter((file) => readFileSync(join(store, file)).includes('4f9a$1c77e2'))).toEqual([])
    expect(JSON.stringify(await web.open(report.session))).not.toContain('4f9a$1c77e2')
  })

  test('are hidden from an agent that reads them', async () => {
    rig.model.replies({ toolCalls: [{ name: 'read', args: { file_path: 'key' } }] })
    await run(
      'secrets: [DEPLOY_TOKEN]\nsteps: [{ run: echo $DEPLOY_TOKEN > key }, { agent: { prompt: Read, tools: [read] } }]',
    )

    expect(rig.model.requests.at(-1)?.body.messages.at(-1)?.content).toContain('1: ***')
  })

  test('that are missing refuse the run before its first step', async () => {
    const { error, workspace } = await run('secrets: [OTHER_TOKEN]\nsteps: [{ run: touch ran }]')

    expect(error).toMatch(/Set OTHER_TOKEN/)
    expect(workspace.exists('ran')).toBe(false)
  })
})

test('a file with a BOM, CRLF and .yml runs as the clean one', async () => {
  const text = 'name: dos\nsteps:\n  - id: a\n    run: |\n      echo one \\\n        two\n      echo three\n'
  const saved = `\uFEFF${text}outputs: { text: '\${{ steps.a.stdout }}' }\n`.replaceAll('\n', '\r\n')
  const { outputs } = await runInChat(web, rig.workspace({ '.crystra/workflows/dos.yml': saved }), 'dos')

  expect(outputs).toEqual({ text: 'one two\nthree' })
})

test('a failed run goes on from the failed step, as its file was when it began', async () => {
  const { id, workspace } = await run('steps: [{ run: echo a >> log }, { run: cat ready }, { run: echo c >> log }]')
  workspace.write('ready', '')
  workspace.write('.crystra/workflows/chore.yaml', 'name: chore\nsteps: [{ run: echo edited >> log }]')

  expect((await slash(await web.session(workspace), `resume ${id}`)).status).toBe('succeeded')
  expect(workspace.read('log')).toBe('a\nc\n')
})
