import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { checkout, IS_LONG } from '../rig/environment.ts'
import { call, createRig, requestsOf, type Rig, waitUntil, willCall, type Workspace, workflows } from '../rig/index.ts'
import { logsIn } from '../rig/later-host.ts'
import { isAlive } from './chat.ts'

const GREET = `description: Greets someone
inputs: { who: { type: string }, times: { type: integer, default: 1 } }
steps: [{ id: noise, run: seq 4710 4712 }, { id: say, run: 'echo hello \${{ inputs.who }}' }]
outputs: { text: '\${{ steps.say.stdout }}' }`
const SLOW = 'steps: [{ id: nap, run: "echo $$ >> pids; sleep 60" }]'
const GATED = 'steps: [{ id: ok, gate: { prompt: Go? } }, { id: after, run: touch after }]'
const NO_DSH = { CRYSTRA_DSH_BINARY: '/nowhere/dsh' }

let rig: Rig
beforeAll(async () => void (rig = await createRig()))
afterAll(() => rig.close())

/** A configuration as the manual gives it, for this workspace. */
function documented(language: string, { dir }: Workspace): string {
  const manual = readFileSync(join(checkout, 'docs/guides/mcp.md'), 'utf8')
  return manual.split(`\`\`\`${language}\n`)[1].split('```')[0].replace('/home/me/shop', dir)
}

async function adopted(bodies: Record<string, string>, files = {}): Promise<Workspace> {
  const workspace = rig.workspace({ ...workflows(bodies), ...files })
  for (const name of Object.keys(bodies)) expect((await workspace.crystra(['adopt', name, '--yes'])).code).toBe(0)
  return workspace
}

async function connect(workspace: Workspace, flags = ['--no-host'], options = {}) {
  const { command, args } = JSON.parse(documented('json', workspace)).mcpServers.crystra
  const env = { ...rig.env, ...(flags.includes('--no-host') && NO_DSH) }
  const transport = new StdioClientTransport({ command, args: [...args, ...flags], env, cwd: '/', stderr: 'pipe' })
  const seen = { stderr: '', changes: 0, errors: [] as Error[] }
  transport.stderr?.on('data', (text) => (seen.stderr += text))
  const listChanged = { tools: { autoRefresh: false, debounceMs: 0, onChanged: () => void seen.changes++ } }
  const client = new Client({ name: 'test', version: '1.0.0' }, { listChanged, ...options })
  await client.connect(transport)
  // Anything but the protocol on stdout would show here.
  client.onerror = (error) => seen.errors.push(error)
  onTestFinished(async () => {
    await client.close()
    expect(seen.errors).toEqual([])
  })
  const names = async () => (await client.listTools()).tools.map(({ name }) => name)
  const run = (name: string, args = {}, more = {}) => client.callTool({ name, arguments: args }, more)
  return { client, seen, names, run, pid: transport.pid }
}

const textOf = (result): string => result.content[0].text
const pidsIn = (workspace: Workspace): string[] =>
  workspace.exists('pids') ? workspace.read('pids').split('\n').filter(Boolean) : []

test('adopted workflows are tools with schemas, hints, progress and outcomes', async () => {
  const workspace = await adopted({
    greet: GREET,
    gated: GATED,
    发布: 'fallback: agent\nsteps: [{ id: one, run: touch one, effect: read }, { id: two, run: exit 3 }, { run: ls }]',
    judge: 'steps: [{ id: think, agent: { prompt: Think } }]',
  })
  workspace.write('.crystra/workflows/draft.yaml', 'name: draft\nsteps: [{ run: touch draft }]')
  const { client, seen, run } = await connect(workspace)

  const { tools } = await client.listTools()
  expect(tools).toMatchObject([
    { name: 'gated' },
    {
      name: 'greet',
      description: 'Greets someone',
      inputSchema: { required: ['who'] },
      annotations: { readOnlyHint: true },
    },
    { title: '发布', annotations: { readOnlyHint: false, destructiveHint: true } },
  ])
  expect(seen.stderr).toMatch(/no sandbox or rule applies[^]*"judge" is not served. Step "think" asks a model/)

  const messages: string[] = []
  const greeted = await run('greet', { who: '$(id)' }, { onprogress: ({ message }) => messages.push(message) })
  expect(greeted).toMatchObject({ isError: false, structuredContent: { outputs: { text: 'hello $(id)' } } })
  expect(JSON.parse(textOf(greeted))).toEqual(greeted.structuredContent)
  expect(messages).toContain('noise: succeeded')
  expect(JSON.stringify([greeted, messages])).not.toContain('4711')

  expect(await run(tools[2].name)).toMatchObject({
    isError: true,
    structuredContent: {
      status: 'handed-back',
      done: [expect.stringContaining('one')],
      mayBePartlyDone: [expect.stringContaining('two')],
    },
  })
  for (const [name, args, why] of [
    ['greet', { times: 'many' }, /"who" is required[^]*inputs.times/],
    ['draft', {}, /is not adopted. Only the user/],
    ['judge', {}, /needs DSH/],
  ] as const)
    expect(await run(name, args)).toEqual({
      isError: true,
      content: [{ type: 'text', text: expect.stringMatching(why) }],
    })
  await expect(run('adopt')).rejects.toThrow('There is no tool "adopt"')

  const { id, status, userCanType } = (await run('gated')).structuredContent
  expect(userCanType).toEqual([`crystra approve ${id} --no-host`, `crystra reject ${id} --no-host`])
  expect([status, workspace.exists('after')]).toEqual(['waiting', false])
  expect((await workspace.crystra(userCanType[0].split(' ').slice(1), { env: NO_DSH })).code).toBe(0)
  expect(workspace.exists('after')).toBe(true)
})

test.each([
  ['the older', {}],
  ['the newest', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
])('the list follows adoptions and edits, on %s protocol', async (_, options) => {
  const outer = 'resources: [notes.txt]\nsteps: [{ workflow: inner }]'
  const files = { ...workflows({ outer, inner: 'steps: [{ run: ls }]' }), 'notes.txt': 'a' }
  const workspace = rig.workspace(files)
  const { seen, names, run } = await connect(workspace, ['--no-host'], options)
  async function after(change: () => unknown): Promise<string[]> {
    const before = seen.changes
    await change()
    await waitUntil(() => seen.changes > before)
    return names()
  }
  expect(await names()).toEqual([])
  expect(seen.stderr).toContain('Nothing is adopted')

  expect(await after(() => workspace.crystra(['adopt', 'outer', '--yes']))).toEqual(['outer'])
  for (const file of options.versionNegotiation ? [] : ['notes.txt', '.crystra/workflows/inner.yaml']) {
    const edit = async () => {
      workspace.write(file, `${files[file]}# edited`)
      expect(textOf(await run('outer'))).toContain('has changed since it was adopted')
    }
    expect(await after(edit)).toEqual([])
    expect(await after(() => workspace.write(file, files[file]))).toEqual(['outer'])
  }
  expect((await run('outer')).isError).toBe(false)
  const revoke = () => workspace.crystra(['adopt', 'outer', '--revoke'])
  const remove = () => rmSync(join(workspace.dir, '.crystra/workflows/outer.yaml'))
  expect(await after(options.versionNegotiation ? revoke : remove)).toEqual([])
})

for (const flags of IS_LONG ? [['--no-host'], []] : [['--no-host']])
  test(`calls run side by side, and stop when cancelled or when the client goes ${flags}`, async () => {
    const workspace = await adopted({ slow: `inputs: { n: { type: integer } }\n${SLOW}` })
    const { client, run, pid } = await connect(workspace, flags)
    const cancel = new AbortController()
    run('slow', { n: 1 }, { signal: cancel.signal }).catch(() => {})
    await waitUntil(() => pidsIn(workspace).length === 1)
    run('slow', { n: 2 }).catch(() => {})
    await waitUntil(() => pidsIn(workspace).length === 2)

    cancel.abort()
    expect(textOf(await run('slow', { n: 1 }))).toMatch(/Nothing ran: .* is in doubt/)
    expect(pidsIn(workspace).map(isAlive)).toEqual([false, true])
    await client.close()
    await waitUntil(() => ![String(pid), ...pidsIn(workspace)].some(isAlive))
    expect((await workspace.crystra(['runs', '--json'])).json).toMatchObject(
      [2, 1].map((n) => ({ inputs: { n }, stoppedAs: 'interrupted' })),
    )
  })

test('it does not start without a usable DSH, a folder or a person, and says why on stderr', async () => {
  const workspace = rig.workspace()
  writeFileSync(join(workspace.dir, 'newer'), '#!/bin/sh\necho 0.2.1\n', { mode: 0o755 })
  for (const [flags, env, why] of [
    [[], NO_DSH, /it is not there[^]*add --no-host/],
    [[], { CRYSTRA_DSH_BINARY: './newer' }, /this is DSH 0.2.1[^]*add --no-host/],
    [['--no-host', '--workspace', 'missing'], {}, /There is no folder/],
    [['--no-host'], { DSH_SHELL: '1' }, /Only a person/],
  ] as const)
    expect(await workspace.crystra(['mcp', ...flags], { env })).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(why),
    })
})

test('with DSH, a call runs in its sandbox and leaves no session', async () => {
  const workspace = await adopted({ out: 'steps: [{ id: in, run: touch inside }, { id: out, run: touch ../outside }]' })
  const { run } = await connect(workspace, [])
  // A call that is cancelled while DSH boots must not hold up the next.
  await expect(run('out', {}, { signal: AbortSignal.timeout(100) })).rejects.toThrow()

  expect((await run('out')).structuredContent).toMatchObject({
    status: 'failed',
    done: [expect.stringMatching(/^in /)],
  })
  expect([workspace.exists('inside'), workspace.exists('../outside')]).toEqual([true, false])
  expect(logsIn(rig.home)).toEqual([])
})

test.runIf(IS_LONG)("DSH's own client runs workflows under the profile that lists the server", async () => {
  const workspace = await adopted({ greet: GREET, again: 'steps: [{ tool: mcp__crystra__again }]', gated: GATED })
  const patch = join(rig.home, 'profiles/headless/cordis.patch.yml')
  writeFileSync(patch, documented('yaml', workspace))
  onTestFinished(() => writeFileSync(patch, '[]'))
  willCall(rig, call('mcp__crystra__greet', { who: 'Ada' }), call('mcp__crystra__again'), call('mcp__crystra__gated'))

  expect((await rig.workspace().headless('Greet Ada.')).code).toBe(0)
  const { messages } = requestsOf(rig).at(-1)
  const [greeted, again, gated] = messages.filter(({ role }) => role === 'tool').map(({ content }) => content)
  expect(JSON.parse(greeted)).toMatchObject({ status: 'succeeded', outputs: { text: 'hello Ada' } })
  expect(again).toContain('no tool "mcp__crystra__again"')
  expect(gated).toMatch(/crystra approve run_\w+"/)
  expect(logsIn(rig.home)).toHaveLength(1)
})
