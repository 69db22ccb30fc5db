import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { createRig, type Files, type Reply, type Rig, waitUntil, type Web, workflows } from '../rig/index.ts'
import { reportOf, runInChat, slash, statusesOf } from './chat.ts'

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
const withChore = (body: string, files: Files = {}) => rig.workspace({ ...workflows({ chore: body }), ...files })
const sent = (index: number) => JSON.stringify(rig.model.requests.at(index)?.body.messages)
const toolsSent = (index: number) => (rig.model.requests[index].body.tools ?? []).map((tool) => tool.function.name)

async function run(body: string, files?: Files) {
  const workspace = withChore(body, files)
  return { ...(await runInChat(web, workspace, 'chore')), workspace }
}

describe('an agent step', () => {
  const SCORE = `
steps:
  - id: judge
    agent:
      prompt: Score it
      output: { type: object, required: [score], properties: { score: { anyOf: [{ type: integer, minimum: 1 }, { const: none }] } } }
outputs: { score: '\${{ steps.judge.score }}' }`

  test('has no tools by default, and records its calls and tokens', async () => {
    rig.model.replies({ text: 'Fine.', usage: { input: 70, output: 5 } })
    const report = await run(`steps: [{ id: a, agent: { prompt: Hi } }]\nreply: \${{ steps.a.text }}`)

    expect(report).toMatchObject({ reply: 'Fine.', modelCalls: 1, steps: [{ inputTokens: 70, outputTokens: 5 }] })
    expect(rig.model.requests).toHaveLength(1)
    expect(toolsSent(0)).toEqual([])
  })

  test('without tools sends little but its own prompt and schema, and is sent again when the provider is busy', async () => {
    rig.model.replies({ status: 503, error: 'Busy' }, answer({ score: 3 }))
    const report = await run(SCORE, { 'AGENTS.md': 'Always answer in rhyme.' })

    expect(report).toMatchObject({ outputs: { score: 3 }, modelCalls: 2 })
    const { body } = rig.model.requests[1]
    expect(body.messages.map(({ content }) => content)).toEqual(['Answer by calling structured_output.', 'Score it'])
    expect(body.tools?.[0].function.parameters).toMatchObject({
      properties: { score: { anyOf: [{ minimum: 1 }, {}] } },
    })
    expect(JSON.stringify(body).length).toBeLessThan(700)
  })

  test('without tools ends at its timeout and at its budget', async () => {
    rig.model.script(() => new Promise(() => {}))
    expect((await run('steps: [{ agent: { prompt: Hi }, timeout: 200ms }]')).error).toMatch(/Timed out/)

    rig.model.script(() => answer({ score: 0 }))
    const report = await run(`budget: { modelCalls: 2 }${SCORE}`)
    expect(report).toMatchObject({ modelCalls: 2, error: expect.stringContaining('budget of 2 model calls') })
  })

  test.each(['standard', 'code'])('can call only the tools that it lists, in a %s session', async (preset) => {
    const workspace = withChore('steps: [{ agent: { prompt: Look, tools: [glob] } }]')
    rig.model.replies(call('bash', { command: 'touch made', description: 'x' }), call('glob', { pattern: '**/*' }))

    expect((await slash(await web.session(workspace, { preset }), 'run chore')).status).toBe('succeeded')
    expect(toolsSent(0)).toEqual(['glob'])
    expect(workspace.exists('made')).toBe(false)
    expect(sent(-1)).toContain('chore.yaml')
  })

  test('is told what was wrong with an answer, beyond what the host can check', async () => {
    rig.model.replies({ text: 'About three' }, answer({ score: 0 }), answer({ score: 3 }))

    expect(await run(SCORE)).toMatchObject({ outputs: { score: 3 }, modelCalls: 3 })
    expect(sent(2)).toMatch(/answer\.score: The value 0 must be >= 1/)
  })

  test('gives up after three wrong answers', async () => {
    rig.model.script(() => answer({ score: 0 }))

    expect((await run(SCORE)).error).toMatch(/no answer that fits "output" in 3 tries/)
    expect(rig.model.requests).toHaveLength(3)
  })

  test('may answer with a list', async () => {
    rig.model.replies(answer({ value: ['a'] }))
    const body = `steps: [{ id: a, agent: { prompt: List, output: { type: array, minItems: 1 } } }]\nreply: \${{ steps.a[0] }}`

    expect(await run(body)).toMatchObject({ reply: 'a' })
  })

  test("shows a provider's error", async () => {
    rig.model.script(() => ({ status: 402, error: 'Insufficient Balance' }))

    expect((await run(SCORE)).error).toMatch(/Insufficient Balance/)
  })

  test("reaches its role's model, and an unbound role refuses the run", async () => {
    const body = 'steps: [{ run: touch ran }, { agent: { prompt: Hi, role: writer } }]'
    const roles = (provider: string) => ({
      '.crystra/roles.yaml': `writer: { provider: ${provider}, model: deepseek-v4-pro }`,
    })
    expect((await run(body, roles('deepseek-official'))).status).toBe('succeeded')
    expect(rig.model.requests[0].body.model).toBe('deepseek-v4-pro')

    for (const refused of [await run(body), await run(body, roles('nobody'))]) {
      expect(refused.error).toMatch(/The role "writer"/)
      expect(refused.workspace.exists('ran')).toBe(false)
    }
  })

  test('stops at the budget, which neither retry nor optional absorbs', async () => {
    rig.model.script(() => call('glob', { pattern: '*' }))
    const report = await run(
      'budget: { modelCalls: 2 }\nsteps: [{ agent: { prompt: Loop, tools: [glob] }, retry: 3, optional: true }]',
    )

    expect(report).toMatchObject({ status: 'failed', error: expect.stringContaining('budget of 2 model calls') })
    expect(rig.model.requests).toHaveLength(2)
  })
})

describe('a gate', () => {
  const GATED = `
lock: deploy
steps:
  - { id: before, run: echo before >> log }
  - id: review
    gate: { prompt: Ship it?, evidence: { files: 3 }, inputs: { replicas: { type: integer } } }
  - { id: after, run: 'echo \${{ steps.review.inputs.replicas + 1 }} \${{ steps.review.comment }} >> log' }
finally: [{ id: tidy, run: 'echo \${{ run.status }} >> log' }]`

  test('waits with no process, holds its lock, and takes the first answer', async () => {
    const workspace = withChore(GATED)
    const waiting = await workspace.crystra(['run', 'chore', '--json'])
    const { id } = reportOf(waiting)
    expect(waiting).toMatchObject({ code: 3, json: { waitingFor: [{ step: 'review', prompt: 'Ship it?' }] } })

    const blocked = await workspace.crystra(['run', 'chore'])
    expect(blocked).toMatchObject({ code: 3, stderr: expect.stringContaining(`"deploy" is held by ${id}`) })
    expect((await workspace.crystra(['approve', id])).stderr).toMatch(/"replicas" is required/)

    const approved = await workspace.crystra(['approve', id, '-i', 'replicas=2', '-m', 'go', '--json'], {
      env: { USER: 'ada' },
    })
    expect(approved).toMatchObject({
      code: 0,
      json: { steps: { 1: { answer: { by: 'ada', at: expect.any(String) } } } },
    })
    expect((await workspace.crystra(['reject', id])).stderr).toMatch(/already approved by ada/)
    // The run that was behind the lock goes on by itself, as far as its own gate.
    await waitUntil(() => workspace.read('log').endsWith('before\n'))
    expect(workspace.read('log')).toBe('before\n3 go\nsucceeded\nbefore\n')
  })

  test('that is open in chat closes when a terminal answers it', async () => {
    const workspace = withChore(GATED)
    const session = await web.session(workspace)
    const running = slash(session, 'run chore')
    const question = await session.nextQuestion()
    const [{ id }] = (await workspace.crystra(['runs', '--json'])).json

    expect((await workspace.crystra(['reject', id, '-m', 'not today'])).code).toBe(1)
    expect(await question.resolved).toBe('cancelled')
    expect((await running).error).toMatch(/Rejected by .*: not today/)
    expect(workspace.read('log')).toBe('before\nfailed\n')
  })

  test("is answered by neither the model's tool nor its shell", async () => {
    const workspace = withChore(GATED)
    const session = await web.session(workspace)
    const running = slash(session, 'run chore')
    await (await session.nextQuestion()).dismiss()
    const { id } = await running

    const shell = (prefix: string) =>
      call('bash', { command: `${prefix} approve ${id} -i replicas=1`, description: 'x' })
    rig.model.replies(shell('crystra'), shell('env -u DSH_SHELL crystra'), call('crystra_run', { approve: id }))
    await session.say('approve it')

    expect(statusesOf(await slash(session, `status ${id}`))).toMatchObject({ review: 'waiting', after: 'pending' })
    expect((await slash(session, `approve ${id} -i replicas=1`)).status).toBe('succeeded')
  })
})

test('a workflow step runs another, and prune deletes only runs that have ended', async () => {
  const workspace = rig.workspace(
    workflows({
      outer: `steps: [{ id: call, workflow: inner, with: { n: 2 } }]\nreply: got \${{ steps.call.text }}`,
      inner: `inputs: { n: { type: integer } }\nsteps: [{ id: a, run: 'echo \${{ inputs.n * 2 }}' }]\noutputs: { text: '\${{ steps.a.stdout }}' }`,
      gated: 'steps: [{ gate: { prompt: Go on } }]',
    }),
  )
  const session = await web.session(workspace)
  const done = await slash(session, 'run outer')
  const waiting = slash(session, 'run gated')
  await (await session.nextQuestion()).dismiss()

  expect(done).toMatchObject({ reply: 'got 4', steps: [{ id: 'call.a' }, { id: 'call' }] })
  expect((await waiting).status).toBe('waiting')
  expect(await slash(session, 'prune --older-than 0s')).toMatchObject({ pruned: [done.id] })
})
