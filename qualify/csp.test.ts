import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { checkout } from './rig/environment.ts'
import {
  bash,
  call,
  createRig,
  requestsOf,
  resultsOf,
  toolsIn,
  waitUntil,
  willCall,
  writeSettings,
} from './rig/index.ts'

const SECRET = ['sk', 'q7Lm2Zr9Tb4Vc8Nd1Kf6Hg3Js5Pw0Ya'].join('-')
let first, second, web, project, session, token, history

const todos = (...statuses) =>
  call('todo_write', {
    todos: ['Read the schema', 'Write the migration', 'Update the docs'].map((content, at) => ({
      content,
      status: statuses[at],
    })),
  })

beforeAll(async () => {
  first = await createRig({ profiles: ['web'], packages: ['crystra-csp-runtime'] })
  second = await createRig({ packages: ['crystra-csp-runtime'] })
  writeSettings(first, { 'csp-runtime': { capture: { enabled: true, autoInstrumentTools: true }, extra: 1 } })
  web = await first.web()
  project = first.workspace({ 'schema.sql': 'CREATE TABLE users (id INTEGER, name TEXT);\n'.repeat(900) })
  session = await web.session(project)
  const question = {
    id: 'q',
    question: 'Which way?',
    options: [{ label: 'Add a column' }, { label: 'Rebuild the table' }],
  }
  willCall(
    first,
    todos('in_progress', 'pending', 'pending'),
    ...Array.from({ length: 6 }, (_, at) => call('read', { file_path: 'schema.sql', offset: at + 1 })),
    call('ask_user_question', { questions: [question] }),
    bash('echo drop', { sandbox_permissions: 'danger-full-access', justification: 'To drop the old table' }),
    bash(`echo "no database" >&2; API_KEY=${SECRET} false`),
    call('write', { file_path: 'plan.md', content: 'Add it' }),
    call('csp_note', { belief: 'No code reads users.name', confidence: 0.6 }),
    todos('completed', 'in_progress', 'pending'),
  )
  const turn = session.say('Add an email to users')
  await (await session.nextQuestion()).answer('Add a column')
  await (await session.nextApproval()).reject()
  await turn
  history = JSON.stringify(requestsOf(first).at(-1).messages)
  await session.command('/csp handoff "Keep it reversible" --needs bash --out token.json')
  token = project.read('token.json')
})
afterAll(() => Promise.all([first?.close(), second?.close()]))

test('a state holds what the log shows, cites it, and has no secret', async () => {
  const state = JSON.parse(project.read(`csp-states/${session.id}.csp.json`))
  const events = await session.events()
  const cited = state.belief_set
    .flatMap(({ evidence }) => evidence)
    .map((text) => events.find(({ seq }) => `event:${seq}` === text).type)

  expect(state).toMatchObject({
    goal_stack: [{ intent: 'Add an email to users' }],
    belief_set: [
      { proposition: 'No code reads users.name', confidence: 0.6 },
      { proposition: 'The file plan.md was changed.' },
    ],
    decision_trace: [
      { chosen: 'Add a column', alternatives_considered: ['Rebuild the table'] },
      { alternatives_considered: ['bash: echo drop'] },
    ],
    uncertainty: { bottlenecks: [expect.stringContaining('rejected'), expect.stringContaining('no database')] },
  })
  expect(state.plan_tree.steps.slice(0, 4).map(({ status, kind }) => `${kind} ${status}`)).toEqual([
    'act done',
    'act in_progress',
    'act pending',
    'observe done',
  ])
  expect(cited).toEqual(['tool/call', 'tool/result', 'tool/call', 'tool/result'])
  expect(state.last_reply.text).toBeTruthy()
  expect(token).not.toContain(SECRET)
  expect(web.output).toContain('extra is not a known key')
})

test('a second home continues from the token, at under a fifth of the history, and can hand it on', async () => {
  const elsewhere = second.workspace({ 'token.json': token })
  const refused = await elsewhere.headless('/csp import token.json')
  expect([refused.code, refused.stderr, second.model.requests]).toEqual([
    1,
    expect.stringContaining('is not in handoff.trustedKeys'),
    [],
  ])

  writeSettings(second, { 'csp-runtime': { handoff: { trustedKeys: [(await session.command('/csp key')).text] } } })
  await elsewhere.headless('/csp import token.json')
  const [request] = requestsOf(second)
  const briefing = request.messages.at(-1).content
  console.log(
    `The first request has ${JSON.stringify(request).length} bytes, ${briefing.length} of them the briefing, against a history of ${history.length}`,
  )

  expect(briefing).toMatch(
    /unverified[^]*Keep it reversible[^]*Open steps:\n> .*Write the migration\n> .*Update the docs\nRejected paths:[^]*Rebuild the table/,
  )
  expect(JSON.stringify(request).length).toBeLessThan(history.length / 5)
  expect(toolsIn(request)).not.toContain('csp_note')
  await elsewhere.headless('/csp handoff --out again.json')
  expect(elsewhere.read('again.json')).toMatch(/Update the docs[^]*Rebuild the table/)
})

test('tampered, expired and oversized tokens are refused, each with its reason', async () => {
  project.write('tampered.json', token.replace('Update the docs', 'Delete the docs'))
  project.write('oversized.json', token.replace('{', `{"x":"${'x'.repeat(2 ** 21)}",`))
  await session.command('/csp handoff --ttl 0.01 --out expired.json')
  await session.command('/csp handoff --needs deploy --out missing.json')
  await sleep(20)

  for (const name of ['tampered', 'expired', 'oversized', 'missing'])
    expect(await session.command(`/csp import ${name}.json`)).toEqual({
      kind: 'error',
      text: expect.stringContaining(name),
    })
})

test('a blocked task opens a fresh session, and waits for its user', async () => {
  first.model.reset()
  await session.command('/csp handoff --mode blocked --out blocked.json')
  const [id] = /session-[\w-]+/.exec((await session.command('/csp import blocked.json')).text)
  await waitUntil(async () => JSON.stringify(await web.open(id)).includes('Deal with its bottlenecks'))

  expect(first.model.requests).toEqual([])
  await resultsOf(first, web.resume(id))
  expect(JSON.stringify(requestsOf(first))).toContain('no database')
})

test('LangGraph continues an exported task, and the result comes back with consent', async () => {
  await session.command('/csp export email')
  const example = join(checkout, 'packages/csp-runtime/examples/langgraph.mjs')
  expect(await project.start('node', [example, 'csp-states/email.csp.json', 'result.csp.json']).done).toMatchObject({
    code: 0,
  })
  const { stdout } = await project.start('csp', ['diff', 'csp-states/email.csp.json', 'result.csp.json']).done
  expect(stdout).toContain('~ /plan_tree/steps/todo-3/status "pending" → "done"')

  const fresh = await web.session(project)
  const importing = fresh.command('/csp import result.csp.json')
  await (await fresh.nextQuestion()).answer('Yes')
  await importing
  expect((await fresh.nextTurn()).text).toMatch(/is finished[^]*visited "Update the docs", knowing of 2 rejected/)
})

test('an edited state is kept, and is redacted when handed off', async () => {
  await session.command('/csp export mine')
  const edit = ['edit', 'csp-states/mine.csp.json', '--belief', `API_KEY=${SECRET}`, '--confidence', '1']
  await project.start('csp', edit).done

  expect((await session.command('/csp export mine')).text).toContain('was edited')
  expect((await session.command('/csp handoff --ttl 1h')).text).toContain('--ttl takes')
  await session.command('/csp handoff --state mine --out mine.json')
  expect(project.read('mine.json')).not.toContain(SECRET)
})

test('the CLI creates, edits, validates and shows a state', async () => {
  const csp = (...args) => project.start('csp', args).done
  await csp('create', 'trip.csp.json', '--goal', 'Plan the trip', '--step', 'Book')
  await csp('edit', 'trip.csp.json', '--status', 'step-1=done')
  const prompts = project.start('csp', ['edit', 'trip.csp.json'], { tty: true })
  for (const [cue, answer] of [
    [/finish: /, 'step'],
    [/Step: /, '打包'],
    [/打包 \(step-2[^]*finish: /, ''],
  ]) {
    await prompts.waitFor(cue)
    prompts.write(`${answer}\r`)
  }
  await prompts.done

  expect((await csp('view', 'trip.csp.json')).stdout).toContain(
    '├─ Plan: Plan the trip\n│  ├─ [done] Book (step-1, act)\n│  └─ [pending] 打包',
  )
  expect(await csp('edit', 'trip.csp.json', '--status', 'step-1=over')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('/plan_tree/steps/0/status'),
  })
  expect(await csp('create', 'trip.csp.json')).toMatchObject({ code: 2 })
  expect([(await csp('validate', 'trip.csp.json')).code, (await csp('validate', 'token.json')).code]).toEqual([0, 1])
})
