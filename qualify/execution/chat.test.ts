import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { callChannel } from '../browser/studio-page.ts'
import { createRig, DEFAULT_REPLY_TEXT, type Reply, type Rig, waitUntil, type Web, workflows } from '../rig/index.ts'
import { slash } from './chat.ts'

const FILES = workflows({
  greet: `
description: Greets someone
match: ['greet {who}', '向{who}问好']
inputs: { who: { type: string } }
steps: [{ id: say, run: 'echo \${{ inputs.who }} >> greeted; echo step-output' }]
reply: Hello, \${{ inputs.who }}.`,
  note: `
match: ['note {text...}']
inputs: { text: { type: string } }
steps: [{ run: 'echo \${{ inputs.text }} >> notes' }]
reply: Noted.`,
  risky: `
match: [be risky]
steps: [{ run: touch risky }]`,
  slow: `
match: [be slow]
steps: [{ run: 'touch began; [ -e quick ] || sleep 600', effect: idempotent }]`,
  hopeless: `
steps: [{ run: 'touch began; until [ -e go ]; do sleep 0.05; done; exit 1' }]`,
  shaky: `
match: [be shaky]
fallback: agent
steps: [{ id: first, run: touch first }, { id: second, run: 'echo drifted >&2; exit 1' }, { id: third, run: ls }]`,
})

const ASK_ABOUT_RISK = `
export function apply(ctx) {
  ctx.on('tools/pre-execute', async (exec, next) =>
    exec.name === 'bash' && exec.arguments.command.includes('risky') ? { kind: 'ask', reason: 'House rule' } : next())
}`

const call = (name: string, args: object): Reply => ({ toolCalls: [{ name, args }] })

let rig: Rig
let web: Web
beforeAll(async () => {
  rig = await createRig({ profiles: ['web', 'headless'] })
  rig.addPlugin('web', 'ask-about-risk', ASK_ABOUT_RISK)
  web = await rig.web()
})
beforeEach(() => rig.model.reset())
afterAll(() => rig.close())

async function adopted(names: string[], preset?: string) {
  const workspace = rig.workspace(FILES)
  for (const name of names) expect((await workspace.crystra(['adopt', name, '--yes'])).code).toBe(0)
  return { workspace, session: await web.session(workspace, { preset }) }
}

const chatRequests = () => rig.model.requests.filter(({ isTitle }) => !isTitle)
const lastToolResult = () =>
  chatRequests()
    .at(-1)
    ?.body.messages.findLast(({ role }) => role === 'tool')?.content

describe('a message that matches', () => {
  test('is answered in headless with no request and no API key', async () => {
    const { workspace } = await adopted(['greet'])
    const result = await workspace.headless('Greet Ada!', { env: { DEEPSEEK_API_KEY: undefined } })

    expect(result).toMatchObject({ code: 0, stdout: 'Hello, Ada.\n' })
    expect(rig.model.requests).toEqual([])
  })

  test.each(['standard', 'code'])('is answered in a %s session, and the next one reaches the model', async (preset) => {
    const { workspace, session } = await adopted(['greet'], preset)

    expect((await session.say('向张三问好')).text).toBe('Hello, 张三.')
    expect(workspace.read('greeted')).toBe('张三\n')
    expect(rig.model.requests).toEqual([])

    expect((await session.say('thanks')).text).toBe(DEFAULT_REPLY_TEXT)
    const history = JSON.stringify(chatRequests()[0].body.messages)
    expect(history).toContain('Hello, 张三.')
    expect(history).not.toContain('step-output')
  })

  test('still asks for approval', async () => {
    const { workspace, session } = await adopted(['risky'])
    const refused = session.say('be risky')
    await (await session.nextApproval()).reject()
    expect((await refused).reason.kind).toBe('error')
    expect(workspace.exists('risky')).toBe(false)

    const allowed = session.say('be risky')
    const approval = await session.nextApproval()
    expect(approval.reason).toBe('House rule · run_1: touch risky')
    await approval.allow()
    expect((await allowed).text).toBe('risky succeeded.')
    expect(rig.model.requests).toEqual([])
  })

  test('asks before loose free text is written', async () => {
    const { workspace, session } = await adopted(['note'])
    const declined = session.say('note milk but not today')
    await (await session.nextQuestion()).answer('Ask the agent instead')
    expect((await declined).text).toBe(DEFAULT_REPLY_TEXT)

    const confirmed = session.say('note buy milk')
    await (await session.nextQuestion()).answer('Run')
    await confirmed
    await session.say('note "and eggs"')
    expect(workspace.read('notes')).toBe('buy milk\nand eggs\n')
  })

  test('can be stopped, and resumed later', async () => {
    const { workspace, session } = await adopted(['slow'])
    const turn = session.say('be slow')
    await waitUntil(() => workspace.exists('began'), { what: 'the step' })
    await session.cancel()
    await turn

    const [run] = (await workspace.crystra(['runs', '--json'])).json
    expect(run.status).toBe('interrupted')
    workspace.write('quick', '')
    expect((await slash(session, `resume ${run.id}`)).status).toBe('succeeded')
  })

  test('hands a failure to the agent, with what was and was not done', async () => {
    const { workspace, session } = await adopted(['shaky'])

    expect((await session.say('be shaky')).text).toBe(DEFAULT_REPLY_TEXT)
    expect(JSON.parse(lastToolResult())).toMatchObject({
      status: 'handed-back',
      error: expect.stringContaining('drifted'),
      done: ['first (succeeded): touch first'],
      mayBePartlyDone: [expect.stringContaining('second (failed)')],
      notDone: ['third (pending)'],
    })
    expect((await workspace.crystra(['runs', '--json'])).json[0].status).toBe('handed-back')
  })
})

describe('a message goes to the model', () => {
  test('with an extra clause, before adoption, and after an edit', async () => {
    const { workspace, session } = await adopted(['greet'])
    await session.say('greet Ada but politely')
    await session.say('be risky')
    workspace.write('.crystra/workflows/greet.yaml', `${workspace.read('.crystra/workflows/greet.yaml')}# edited\n`)
    await session.say('greet Ada')

    expect(chatRequests()).toHaveLength(3)
    expect([workspace.exists('greeted'), workspace.exists('risky')]).toEqual([false, false])
  })

  test('after an edit, and only the person is told why, once for each version', async () => {
    const { workspace, session } = await adopted(['greet'])
    const file = '.crystra/workflows/greet.yaml'
    const edit = (from: string, to: string) => workspace.write(file, workspace.read(file).replace(from, to))
    const docked = async () => (await callChannel(web.url, 'sessionOffers', { session: session.id })).value
    await session.say('hello')
    edit('Hello,', 'Unvouched,')
    await session.say('greet Ada')
    expect(await docked()).toMatchObject({ changed: ['greet'] })

    await callChannel(web.url, 'closeChangedNotice', { session: session.id, name: 'greet' })
    await session.say('greet Bob')
    expect(await docked()).toMatchObject({ changed: [] })
    edit('Unvouched,', 'Unvouched again,')
    await session.say('greet Ada')
    expect(await docked()).toMatchObject({ changed: ['greet'] })
    expect(new Set(chatRequests().map(({ body }) => JSON.stringify([body.messages[0], body.tools]))).size).toBe(1)

    expect(await workspace.headless('greet Ada')).toMatchObject({
      code: 0,
      stdout: `${DEFAULT_REPLY_TEXT}\n`,
      stderr:
        'crystra: Your message matched the workflow greet, which has changed since it was adopted. To let it answer again: crystra adopt greet\n',
    })
    expect(JSON.stringify(rig.model.requests)).not.toMatch(/Unvouched|since it was adopted|adopt greet/)
    expect(workspace.exists('greeted')).toBe(false)

    await workspace.crystra(['adopt', 'greet', '--yes'])
    expect(await docked()).toMatchObject({ changed: [] })
  })

  test('in another workspace with the same file', async () => {
    await adopted(['greet'])
    expect((await (await web.session(rig.workspace(FILES))).say('greet Ada')).text).toBe(DEFAULT_REPLY_TEXT)
  })
})

describe('the model', () => {
  test('finds and runs an adopted workflow, with one schema whatever the workflows', async () => {
    const { workspace, session } = await adopted(['greet'])
    rig.model.replies(call('crystra_run', { search: 'greets' }), { text: 'Found.' })
    await session.say('what is there?')
    expect(JSON.parse(lastToolResult()).workflows).toMatchObject([{ name: 'greet', adopted: true }])

    workspace.write('.crystra/workflows/more.yaml', 'name: more\nsteps: [{ run: ls }]')
    rig.model.replies(call('crystra_run', { workflow: 'greet', inputs: { who: 'Ada' } }))
    await session.say('do it')
    expect(JSON.parse(lastToolResult())).toMatchObject({ status: 'succeeded', reply: 'Hello, Ada.' })
    expect(new Set(chatRequests().map(({ body }) => JSON.stringify(body.tools))).size).toBe(1)
  })

  test('needs approval for a workflow that is not adopted', async () => {
    const { workspace, session } = await adopted([])
    rig.model.replies(call('crystra_run', { workflow: 'greet', inputs: { who: 'Ada' } }))
    const turn = session.say('do it')
    await (await session.nextApproval()).reject()
    await turn

    expect(lastToolResult()).toMatch(/not adopted/)
    expect(workspace.exists('greeted')).toBe(false)
  })

  test.each(['crystra adopt greet --yes', 'env -u DSH_SHELL crystra adopt greet --yes'])(
    'cannot %s',
    async (command) => {
      const { workspace, session } = await adopted(['note'])
      rig.model.replies(call('bash', { command, description: 'Adopt' }))
      await session.say('adopt it')

      expect(lastToolResult()).toMatch(/Only a person|Cannot use the store/)
      expect((await workspace.crystra(['list', '--json'])).json[0]).toMatchObject({ name: 'greet', adopted: false })
    },
  )
})

describe('/crystra', () => {
  test('lists, adopts after asking, and runs, with no request', async () => {
    const { session } = await adopted([])
    expect((await session.command('/crystra list')).text).toMatch(/greet +not adopted +who +Greets someone/)

    const adopting = session.command('/crystra adopt greet')
    const question = await session.nextQuestion()
    expect(question.questions[0].detail).toContain('echo step-output')
    await question.answer('Yes')
    expect((await adopting).text).toMatch(/^Adopted greet/)

    await session.command('/crystra run greet -i who="Ada L"')
    expect((await session.nextTurn()).text).toBe('Hello, Ada L.')
    expect(await session.command('/crystra run gret')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('Did you mean "greet"'),
    })
    expect(rig.model.requests).toEqual([])
  })
})

describe('runs that are sent while another is in progress', () => {
  async function queued(...lines: string[]) {
    const { workspace, session } = await adopted([])
    expect((await session.command('/crystra run hopeless')).text).toBe('Running hopeless.')
    await waitUntil(() => workspace.exists('began'))
    for (const line of lines)
      expect((await session.command(`/crystra run ${line}`)).text).toContain('runs after the turn in progress')
    return { workspace, session }
  }

  test('all run in order, though those ahead of them fail', async () => {
    const { workspace, session } = await queued('note one', 'hopeless', 'note two', 'note three')
    workspace.write('go', '')
    await waitUntil(() => workspace.exists('notes') && workspace.read('notes').includes('three'))
    await session.idle()
    expect(workspace.read('notes')).toBe('one\ntwo\nthree\n')
    expect((await session.events()).filter(({ type }) => type === 'turn/end')).toHaveLength(5)
    expect(rig.model.requests).toEqual([])
  })

  test('are dropped by Stop, and do not reach the model later', async () => {
    const { workspace, session } = await queued('note one')
    await session.cancel()
    await session.idle()
    await session.say('hello')
    expect(workspace.exists('notes')).toBe(false)
    expect(JSON.stringify(rig.model.requests)).not.toContain('note one')
  })
})
