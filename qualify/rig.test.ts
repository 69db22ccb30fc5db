// The rig against stock DSH, so that a failure elsewhere can be laid at the plugin's door.
import { existsSync } from 'node:fs'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { createRig, DEFAULT_REPLY_TEXT, type Reply, type Rig, waitUntil, type Web } from './rig/index.ts'

const ASK_BEFORE_BASH = `
export function apply(ctx) {
  ctx.on('tools/pre-execute', async (exec, next) => exec.name === 'bash' ? { kind: 'ask', reason: 'House rule' } : next())
}`

const COMMANDS = `
import { createUserMessage } from '@deepseek-ai/dsh-llm'
export const inject = ['commands']
export function apply(ctx) {
  ctx.commands.register({
    name: 'relay',
    description: 'Opens a turn',
    handler({ agent, rawInput }) {
      agent.followup(createUserMessage({ content: [{ type: 'text', text: rawInput }], source: { kind: 'user' } }))
      return { kind: 'success', text: 'Relayed' + rawInput }
    },
  })
}`

const bash = (command: string): Reply => ({ toolCalls: [{ name: 'bash', args: { command, description: 'A test' } }] })

let rig: Rig
beforeAll(async () => {
  rig = await createRig({ packages: [] })
})
beforeEach(() => rig.model.reset())
afterAll(() => rig.close())

const lastToolResult = (): string | undefined =>
  rig.model.requests.flatMap(({ body }) => body.messages).findLast(({ role }) => role === 'tool')?.content

describe('the mock model', () => {
  test('leads headless DSH through a tool call to an answer', async () => {
    const workspace = rig.workspace({ 'notes/a.txt': 'alpha' })
    rig.model.replies(bash('cp notes/a.txt b.txt'), { text: 'Copied.' })

    expect(await workspace.headless('copy it')).toMatchObject({ code: 0, stdout: 'Copied.\n' })
    expect(workspace.read('b.txt')).toBe('alpha')
    expect(rig.model.requests.map(({ isTitle }) => isTitle).toSorted()).toEqual([false, false, true])
  })

  test('fails a turn with an HTTP error', async () => {
    rig.model.script(() => ({ status: 401, error: 'Wrong key' }))
    const { code, stderr } = await rig.workspace().headless('hello')

    expect(code).toBe(1)
    expect(stderr).toContain('Wrong key')
  })

  const call = { role: 'assistant', content: '', tool_calls: [{ id: 'c1', function: { name: 'x', arguments: '{}' } }] }
  const result = { role: 'tool', tool_call_id: 'c1', content: 'done' }

  test.each([
    ['a tool call without reasoning', [call, result], /reasoning_content/],
    [
      'a tool call without a result',
      [
        { ...call, reasoning_content: 'Why' },
        { role: 'user', content: 'hi' },
      ],
      /c1/,
    ],
    ['a result without a tool call', [result], /no open tool call/],
  ])('refuses %s', async (_, messages, reason) => {
    const response = await fetch(`${rig.model.url}/chat/completions`, {
      method: 'POST',
      body: JSON.stringify({ messages }),
    })

    expect(response.status).toBe(400)
    expect(rig.model.requests[0]?.refused).toMatch(reason)
  })
})

describe('processes', () => {
  test('get their input and a changed environment', async () => {
    const script = 'read n; echo "[$n, \\"${DEEPSEEK_API_KEY-unset}\\", \\"$EXTRA\\"]"; exit 3'
    const options = { input: '7\n', env: { DEEPSEEK_API_KEY: undefined, EXTRA: 'set' } }
    const result = await rig.workspace().start('sh', ['-c', script], options).done

    expect(result.code).toBe(3)
    expect(result.json).toEqual([7, 'unset', 'set'])
  })

  test('can be answered at a terminal prompt', async () => {
    const script = 'test -t 0 && printf "Name? " && read name && echo "Hello $name"'
    const prompt = rig.workspace().start('sh', ['-c', script], { tty: true })
    await prompt.waitFor('Name? ')
    prompt.write('Ada\n')

    expect(await prompt.done).toMatchObject({ code: 0, stdout: 'Name? Ada\nHello Ada\n' })
  })

  test('end with their rig, children included', async () => {
    const other = await createRig({ packages: [] })
    const sleeper = other.workspace().start('sh', ['-c', 'sleep 600 & echo started; wait'])
    await sleeper.waitFor('started')
    await other.close()

    expect((await sleeper.done).code).toBe(143)
    expect(existsSync(other.home)).toBe(false)
  })
})

describe('the web driver', () => {
  let web: Web
  beforeAll(async () => {
    rig.addPlugin('web', 'ask-before-bash', ASK_BEFORE_BASH)
    rig.addPlugin('web', 'test-commands', COMMANDS)
    web = await rig.web()
  })

  test('gives each message its own turn', async () => {
    const session = await web.session(rig.workspace())
    rig.model.replies({ text: 'First', usage: { input: 12, output: 3 } }, { text: 'Second' })
    const first = await session.say('one')

    expect(first).toMatchObject({ text: 'First', reason: { kind: 'completed' } })
    expect(first.events.find(({ type }) => type === 'assistant/message')?.data.usage).toMatchObject({
      inputTokens: 12,
      outputTokens: 3,
    })
    expect((await session.say('two')).text).toBe('Second')
  })

  test('runs a slash command, and follows the turn that it opens', async () => {
    const session = await web.session(rig.workspace())

    expect(await session.command('/relay hello')).toEqual({ kind: 'success', text: 'Relayed hello' })
    await session.idle()
    expect((await session.events()).map(({ type }) => type)).toContain('turn/end')
    expect((await session.nextTurn()).text).toBe(DEFAULT_REPLY_TEXT)
    await expect(session.command('/missing')).rejects.toThrow('no such command')
  })

  test('rejects and allows approvals', async () => {
    const workspace = rig.workspace()
    const session = await web.session(workspace)
    rig.model.replies(bash('touch rejected'), bash('touch allowed'))
    const turn = session.say('touch both')

    const first = await session.nextApproval()
    expect(first).toMatchObject({ toolName: 'bash', reason: 'House rule' })
    await first.reject()
    await (await session.nextApproval()).allow()
    await turn
    expect([workspace.exists('rejected'), workspace.exists('allowed')]).toEqual([false, true])
  })

  test('dismisses and answers questions', async () => {
    const session = await web.session(rig.workspace())
    const questions = [
      { id: 'colour', question: 'Which colour?', options: [{ label: 'Red' }, { label: 'Blue' }] },
      { id: 'why', question: 'Why?' },
    ]
    const ask = { toolCalls: [{ name: 'ask_user_question', args: { questions } }] }
    rig.model.replies(ask, ask)
    const turn = session.say('ask me')

    const dismissed = await session.nextQuestion()
    await dismissed.dismiss()
    expect(await dismissed.resolved).toBe('cancelled')

    const answered = await session.nextQuestion()
    expect(answered.questions).toMatchObject(questions)
    await answered.answer('Blue', { custom: 'The sea' })
    expect(await answered.resolved).toBe('answered')
    await turn
    expect(lastToolResult()).toMatch(/Blue.*The sea/s)
  })

  test('steers and cancels a running turn', async () => {
    const session = await web.session(rig.workspace())
    rig.model.replies(bash('true'), bash('true'))
    const turn = session.say('start')
    const approval = await session.nextApproval()
    await session.steer('change course')
    await approval.allow()
    await session.nextApproval()
    await session.cancel()

    expect((await turn).reason.kind).toBe('aborted')
    expect(JSON.stringify(rig.model.requests.at(-1)?.body.messages)).toContain('change course')
  })

  test('finds a session again after a crash', async () => {
    const session = await web.session(rig.workspace())
    await session.say('remember this')
    rig.model.script(() => new Promise(() => {}))
    const cutShort = session.say('never answered')
    await waitUntil(() => JSON.stringify(rig.model.requests).includes('never answered'))
    await web.kill()
    await expect(cutShort).rejects.toThrow('DSH ended')

    rig.model.replies({ text: 'Back again' })
    web = await rig.web()
    expect((await web.sessions()).map(({ sessionId }) => sessionId)).toContain(session.id)
    expect(JSON.stringify(await web.open(session.id))).toContain('remember this')
    expect((await web.resume(session.id).say('go on')).text).toBe('Back again')
    expect((await web.stop()).code).toBe(0)
  })
})
