import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createRig, type Rig, waitUntil, workflows } from '../rig/index.ts'
import { isAlive, reportOf, statusesOf } from './chat.ts'

/** It also serves a route, as a plugin with a settings page would. */
const HOUSE_RULES = `
export const inject = ['tools', 'webServer', 'connection']
export function apply(ctx) {
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/house', handler: (_, response) => response.end() }))
  ctx.tools.register({
    name: 'double',
    description: 'Doubles a number',
    parameters: { type: 'object', properties: { n: { type: 'number' } } },
    output: { schema: { type: 'number' }, render: (_, value) => [{ type: 'text', text: String(value) }] },
    execute: async ({ n }) => n * 2,
  })
  ctx.tools.guard((exec) => (exec.name === 'bash' && exec.arguments.command.includes('forbidden') ? 'Not in this house' : undefined))
  const failAt = process.env.FAIL_AT
  if (failAt) ctx.on(failAt, () => { throw new Error('The house is on fire') }, { prepend: true })
  ctx.on('tools/pre-execute', async (exec, next) =>
    exec.name === 'bash' && exec.arguments.command.includes('risky') ? { kind: 'ask', reason: 'House rule' } : next())
}`

let rig: Rig
beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  rig.addPlugin('web', 'house-rules', HOUSE_RULES)
})
afterAll(() => rig.close())

const withChore = (body: string) => rig.workspace(workflows({ chore: body }))

test.each(['system-prompt/assemble', 'agent/pre-step', 'llm/stream'])(
  'when another plugin throws in %s, run shows the error and exits',
  async (FAIL_AT) => {
    const workspace = withChore('steps: [{ run: touch made }]')

    expect(await workspace.crystra(['run', 'chore'], { env: { FAIL_AT } })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('The house is on fire'),
    })
    expect(workspace.exists('made')).toBe(false)
  },
)

describe('verbs that run no step', () => {
  const NO_HOST = { env: { CRYSTRA_DSH_BINARY: '/nowhere/dsh' } }

  test('work with no host', async () => {
    const workspace = rig.workspace()
    const crystra = (...args: string[]) => workspace.crystra(args, NO_HOST)

    expect((await crystra('new', 'hello')).code).toBe(0)
    expect((await crystra('new', 'hello')).stderr).toMatch(/already exists/)
    expect((await crystra('validate')).stdout).toBe('1 workflow checked, no problems.\n')
    expect((await crystra('graph', 'hello')).stdout).toMatch(/^flowchart TD\n +step_greet/)
    expect((await crystra('run', 'hello', '-i', 'who=a b', '--dry-run')).stdout).toContain("echo Hello, 'a b'")
    expect((await crystra('adopt', 'hello')).code).toBe(2)
    expect((await crystra('runs', '--json')).json).toEqual([])
    expect(await crystra('run', 'hello')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Cannot start DSH'),
    })
  })

  test('name a broken file by line and column, and still list the others', async () => {
    const workspace = rig.workspace(
      workflows({ good: 'steps: [{ run: ls }]', bad: 'steps:\n  - { id: log, run: ls }\n  - set: ${{ steps.lgo }}' }),
    )
    const problem = '.crystra/workflows/bad.yaml:4:20: There is no step "lgo". Did you mean "log"?'

    expect(await workspace.crystra(['run', 'bad'])).toEqual({ code: 2, stdout: '', stderr: `${problem}\n` })
    expect((await workspace.crystra(['list', '--json'])).json).toMatchObject([
      { name: 'bad', error: problem },
      { name: 'good', state: 'not adopted' },
    ])
  })
})

describe("the profile's other plugins", () => {
  test('lend their tools, and their denials hold', async () => {
    const workspace = withChore(`
inputs: { n: { type: integer } }
steps:
  - { id: twice, tool: double, with: { n: '\${{ inputs.n }}' } }
  - { id: save, run: 'echo \${{ steps.twice }} > result' }
  - { id: denied, run: touch forbidden, retry: 2 }`)
    const result = await workspace.crystra(['run', 'chore', '-i', 'n=21', '--json'])

    expect(result.code).toBe(1)
    expect(reportOf(result).error).toMatch(/Not in this house/)
    expect([workspace.read('result'), workspace.exists('forbidden')]).toEqual(['42\n', false])
    expect(result.stderr).toMatch(/✓ twice[^]*✓ save[^]*✗ denied/)
  })

  test('ask for approval in the terminal', async () => {
    const workspace = withChore('steps: [{ id: go, run: touch risky }]')
    const crystra = workspace.spawnCrystra(['run', 'chore'], { tty: true })
    await crystra.waitFor('[y/N]')
    expect(crystra.output).toMatch(/Step "go" needs approval: House rule\n +touch risky/)
    crystra.write('y\n')

    expect((await crystra.done).code).toBe(0)
    expect(workspace.exists('risky')).toBe(true)
  })

  test("ask for an agent step's calls too", async () => {
    const workspace = withChore('steps: [{ id: go, agent: { prompt: Go, tools: [bash] } }]')
    const risk = { toolCalls: [{ name: 'bash', args: { command: 'touch risky', description: 'x' } }] }
    rig.model.replies(risk, risk)
    expect(await workspace.crystra(['run', 'chore'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('not approved'),
    })

    const crystra = workspace.spawnCrystra(['run', 'chore'], { tty: true, input: 'y\n' })
    expect([(await crystra.done).code, workspace.exists('risky')]).toEqual([0, true])
    rig.model.reset()
  })

  test('make the run wait when nobody is there to ask', async () => {
    const workspace = withChore('steps: [{ id: go, run: touch risky }]')
    const waiting = await workspace.crystra(['run', 'chore', '--json'])
    expect([waiting.code, workspace.exists('risky')]).toEqual([3, false])

    expect((await workspace.crystra(['approve', reportOf(waiting).id])).code).toBe(0)
    expect(workspace.exists('risky')).toBe(true)
  })
})

test('an answer is not recorded while a secret is missing, and a numeric secret is masked', async () => {
  const workspace = withChore(`
secrets: [PIN]
steps: [{ gate: { prompt: Go on } }, { id: show, run: echo $PIN }]
outputs: { pin: '\${{ fromJson(steps.show.stdout) }}' }`)
  const env = { PIN: '8675309123' }
  const { id } = reportOf(await workspace.crystra(['run', 'chore', '--json'], { env }))

  expect((await workspace.crystra(['approve', id])).stderr).toMatch(/Set PIN/)
  expect(await workspace.crystra(['approve', id], { env })).toMatchObject({ code: 0, stdout: 'pin: ***\n' })
  expect((await workspace.crystra(['status', id, '--step', 'show'])).stdout).toContain('stdout: ***')
})

test('output streams under its step, can be followed from elsewhere, and is kept whole after a failure', async () => {
  const workspace = withChore(`
secrets: [PIN]
steps:
  - id: test
    run: |
      printf 'FAIL first %s' "\${PIN:0:4}"; sleep 0.05; echo "\${PIN:4}"
      until [ -e go ]; do sleep 0.05; done
      seq 1 80 >&2; exit 1`)
  const env = { PIN: '8675309123' }
  const running = workspace.spawnCrystra(['run', 'chore', '--json'], { env })
  await running.waitFor('test │ FAIL first ***\n')
  const [id] = /run_\w+/.exec(running.stderr)
  const follower = workspace.spawnCrystra(['logs', id, '--follow', '--step', 'test'])
  await follower.waitFor('FAIL first')
  workspace.write('go', '')

  const ended = await running.done
  const whole = `FAIL first ***\n${Array.from({ length: 80 }, (_, index) => `${index + 1}\n`).join('')}`
  expect(reportOf(ended).status).toBe('failed')
  expect(ended.stderr.match(/ 79$|^79$| 79 80/gm)).toEqual([' 79'])
  expect(ended.stderr).toContain(`crystra logs ${id}`)
  expect(await follower.done).toMatchObject({ code: 0, stdout: whole })
  expect((await workspace.crystra(['status', id, '--step', 'test'])).stdout).toContain(whole)
  const quiet = await workspace.crystra(['run', 'chore', '--no-host', '--quiet'], { env })
  expect(quiet.stderr).toMatch(/^(?![^]*│)[^]*\n79\n80\n/)
})

describe('a run in flight', () => {
  const SLOW = `
steps:
  - { id: first, run: echo first >> log }
  - { id: slow, run: '[ -e quick ] || { sleep 600 & echo $! > child; wait; }', effect: idempotent }
  - { id: last, run: echo last >> log }`

  async function begin(body: string, tty = false) {
    const workspace = withChore(body)
    const crystra = workspace.spawnCrystra(['run', 'chore'], { tty })
    await waitUntil(() => workspace.exists('child') && workspace.read('child') !== '', { what: 'the slow step' })
    await crystra.waitFor(/run_\w+/)
    return { workspace, crystra, id: String(/run_\w+/.exec(crystra.output)) }
  }

  test('stops on Ctrl-C, and resumes', async () => {
    const { workspace, crystra, id } = await begin(SLOW, true)
    crystra.write('\x03')

    expect((await crystra.done).code).toBe(130)
    expect(crystra.output).toContain(`crystra resume ${id}`)
    await waitUntil(() => !isAlive(workspace.read('child')), { what: 'the child to end' })
    const status = reportOf(await workspace.crystra(['status', id, '--json']))
    expect(statusesOf(status)).toEqual({ first: 'succeeded', slow: 'interrupted', last: 'pending' })

    workspace.write('quick', '')
    expect((await workspace.crystra(['resume', id])).code).toBe(0)
    expect(workspace.read('log')).toBe('first\nlast\n')
  })

  test('is cancelled from another terminal, and cleans up', async () => {
    const { workspace, crystra, id } = await begin(`${SLOW}\nfinally: [{ run: 'echo \${{ run.status }} >> log' }]`)

    expect((await workspace.crystra(['cancel', id])).code).toBe(0)
    expect((await crystra.done).code).toBe(1)
    expect(workspace.read('log')).toBe('first\ncancelled\n')
    expect((await workspace.crystra(['resume', id])).code).toBe(2)
    expect(rig.model.requests).toEqual([])
  })
})
