import { isScripted } from '@crystra/host-kit/dsh/scripted-turns'
import { expect, test } from 'vitest'
import { saveExport } from '../dsh/save-export.ts'
import { briefingOf } from '../handoff/briefing.ts'
import { CSPStore } from '../store.ts'
import { dshToCsp } from './convert.ts'

let count = 0
const event = (type, data) => ({ type, seq: count++, time: 1, data })
const words = (text) => [{ type: 'text', text }]
const user = (text) => event('user/message', { source: { kind: 'user' }, content: words(text) })
const reply = (text) => event('assistant/message', { message: { content: words(text) } })
const handed = (state) => event('user/message', { source: { kind: 'plugin', plugin: 'csp-runtime', state } })
const todo = (status) => event('todo/write', { todos: [{ content: 'A', status }] })
function call(name, args, text = 'ok', isError = false) {
  const callId = `c${count}`
  return [
    event('tool/call', { callId, name, arguments: JSON.stringify(args) }),
    event('tool/result', { message: { source: { callId }, content: [{ content: words(text), isError }] } }),
  ]
}
const stateOf = (...events) => dshToCsp(events.flat(), new CSPStore())

test('a plan stays whole, past a to-do list and a handoff', () => {
  const plan = `**Goal**: x\n---\n## Step 1\n${'3.5 GB\n'.repeat(400)}- [x] done\n## Do not\n- Drop the users table`
  const state = stateOf(user('go'), call('exit_plan_mode', { plan }), todo('completed'))

  expect(state.plan_tree.steps).toMatchObject([{ action: plan, status: 'pending' }, { status: 'done' }])
  expect(briefingOf(stateOf(handed(state), todo('pending')), 'f')).toContain(plan.replaceAll('\n', '\n> '))
})

test('a second handoff keeps the first, and is blocked until work goes on', () => {
  const handoff = { mode: 'blocked', continuation_prompt: 'Careful', required_capabilities: ['bash'] }
  const first = { ...stateOf(user('go'), todo('pending'), call('bash', { command: 'x' }, 'no', true)), handoff, x: 1 }

  expect(stateOf(handed(first))).toMatchObject({ handoff, x: 1, uncertainty: first.uncertainty })
  expect(stateOf(handed(first), call('bash', { command: 'y' }))).toMatchObject({
    handoff: { ...handoff, mode: 'transferable' },
    uncertainty: { overall: 1, bottlenecks: [expect.stringContaining('x failed')] },
  })
})

test.each([
  ['What is the database password?', false],
  ['Which password hash?', true],
])('the answer to "%s" is kept: %s', (question, isKept) => {
  const answers = JSON.stringify({ answers: [{ id: 'q', custom: 'argon2id' }] })
  const state = stateOf(
    call('ask_user_question', { questions: [{ id: 'q', question }] }, answers),
    reply('Using argon2id'),
  )

  expect(JSON.stringify(state).includes('argon2')).toBe(isKept)
})

test('an export replaces an export, but not an edit', () => {
  const store = new CSPStore()
  const state = stateOf(user('go'))
  saveExport(store, state)
  saveExport(store, state)
  store.save({ ...store.get(state.id), note: 'mine' })

  expect(() => saveExport(store, state)).toThrow('was edited')
})

test('persistent shells fail too, and a call elsewhere is no retry', () => {
  const { uncertainty } = stateOf(
    call('bash', { command: 'a' }, `Your command timed out after 300 seconds\n${'x'.repeat(2000)}`),
    call('bash', { command: 'b', workdir: 'one' }, '[shell exited: code 1]'),
    call('bash', { command: 'b', workdir: 'two' }, '[shell exited: code 0]'),
    call('str_replace_editor', { command: 'create', path: '/a' }, 'denied', true),
    call('str_replace_editor', { command: 'create', path: '/b' }),
  )

  expect(uncertainty.bottlenecks.map((text) => text.split(' failed')[0])).toEqual([
    'bash: a',
    'bash: b (in one)',
    'str_replace_editor: create (in /a)',
  ])
})

test('a request after a completed goal is the task, and is briefed whole', () => {
  const task = `/tmp is full ${'甲'.repeat(1500)}`
  const done = event('goal/change', { goal: { id: 'g', objective: 'old', phase: 'complete' } })

  expect(briefingOf(stateOf(done, user('/csp list'), user(task)), 'f')).toContain(`Task:\n> ${task}\n`)
})

test("a final briefing quotes the model's reply, not a command's", () => {
  const content = [
    { type: 'reasoning', text: 'Crystra is handling this turn; no model is called.\n\n' },
    ...words('No'),
  ]
  const state = stateOf(
    user('Why?'),
    reply('It is X'),
    user('/csp list'),
    event('assistant/message', { message: { content } }),
  )
  expect(isScripted({ content })).toBe(true)

  expect(briefingOf({ ...state, handoff: { mode: 'final' } }, 'f')).toContain('own words:\n> It is X')
})

test('an approval overrules an earlier refusal', () => {
  const events = ['rejected', 'allowed-once'].flatMap((outcome) => {
    const [start] = call('bash', { command: 'npm publish' })
    const { callId } = start.data
    return [
      start,
      event('approval/asked', { id: outcome, callId }),
      event('approval/decided', { id: outcome, outcome }),
    ]
  })

  expect(stateOf(events).decision_trace).toMatchObject([{ chosen: 'bash: npm publish', alternatives_considered: [] }])
})

const edit = (path) => call('write', { file_path: path })
const look = (path) => call('read', { file_path: path })
const EMAIL = 'Add an email column to the users table, and keep it reversible'

test.each([
  [EMAIL, () => [user('hi'), look('README.md'), reply('How can I help?'), user(EMAIL), user('thanks!')]],
  [EMAIL, () => [user(EMAIL), reply('Shall I?'), user('Yes, please go ahead'), edit('a'), user('continue'), edit('b')]],
  [EMAIL, () => [user('hola'), user(EMAIL), reply('Ready.'), user('dale'), edit('a'), user('gracias')]],
  [EMAIL, () => [user(EMAIL), reply('Where?'), user('In the staging one, which runs Postgres 16'), edit('users.sql')]],
  [EMAIL, () => [user('What is in this folder?'), look('a'), look('b'), user(EMAIL), edit('c')]],
  [EMAIL, () => [user('list files'), look('.'), user(EMAIL)]],
  [EMAIL, () => [user(EMAIL), edit('a'), user('use tabs in the migration'), edit('migration.sql')]],
  [EMAIL, () => [user('hi'), user(EMAIL), ...Array.from({ length: 30 }, () => [user('ok'), ...edit('a')])]],
  ['fix tests', () => [user('Morning, I am just back from a long trip to Lisbon'), user('fix tests'), edit('tests/a')]],
  [
    '修复登录页的错误',
    () => [user('你好呀'), user('修复登录页的错误'), user('好的，继续吧'), edit('a'), user('谢谢你')],
  ],
  ['hi', () => [user('hi'), user('thanks')]],
  [
    'Write the notes',
    () => [
      user('Write the notes'),
      edit('notes'),
      user('Now record that the check has passed'),
      call('work_charter_transition', {}),
    ],
  ],
])('the task is the request that led to the work: %s (%#)', (task, log) => {
  const { plan_tree, goal_stack } = stateOf(...log())

  expect(plan_tree.root_goal).toBe(task)
  expect(goal_stack.map(({ intent }) => intent)).toContain(task)
})

test('a briefing spends its room on the requests, also those of a state that names a greeting as its task', () => {
  const [first, second] = ['Move the page. '.repeat(300).trim(), 'Then tell Bo. '.repeat(150).trim()]
  const state = stateOf(user('hi'), user(first), edit('a'), user(second), user('thanks'))
  const released = { ...state, plan_tree: { ...state.plan_tree, root_goal: 'hi' } }

  for (const each of [state, released])
    expect(briefingOf(each, 'f')).toContain(
      `Task:\n> ${first}\nOther goals and requests, latest first:\n> active: ${second}\nBeliefs`,
    )
})
