import { mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import {
  addBridge,
  bash,
  call,
  createRig,
  inHost,
  requestsOf,
  resultsOf,
  toolsIn,
  waitUntil,
  willCall,
  workflows,
} from './rig/index.ts'

let rig, web, project, session

beforeAll(async () => {
  rig = await createRig({
    profiles: ['web'],
    packages: ['crystra-session-coordinator', 'crystra-work-charter', 'crystra-execution'],
  })
  addBridge(rig)
  web = await rig.web()
})
beforeEach(async () => {
  project = rig.workspace({ 'src/a.txt': 'old\n', 'other.txt': 'kept\n' })
  session = await web.session(project)
  rig.model.reset()
})
afterAll(() => rig?.close())

async function type(line, where = session) {
  const { kind, text } = await where.command(`/charter ${line}`)
  await where.idle()
  if (kind === 'error') throw new Error(text)
  return text
}
const status = async (where = session) => JSON.parse((await where.command('/charter status --json')).text)
const write = (file_path, content = 'new\n') => call('write', { file_path, content })

async function activate(draft) {
  await type(`draft ${draft}`)
  expect(await type(`approve ${(await status()).hash}`)).toContain('Next: /charter activate')
  await type('activate')
  const { roles } = (await status()).charter
  return Object.fromEntries(Object.entries(roles).map(([role, id]) => [role, web.resume(id)]))
}

/** A charter tool's call, at the revisions that the charter has now. */
async function current(tool, args) {
  const { revision, authority } = (await status()).charter
  return call(`work_charter_${tool}`, { revision, authorityRevision: authority.revision, ...args })
}
const attempt = async (where, action, fields) =>
  (await resultsOf(rig, where, await current('transition', { action, with: fields })))[0]

test('with no charter, the model is shown one small tool and nothing is withheld', async () => {
  await resultsOf(rig, session, bash('echo x > other.txt'))
  const [request] = requestsOf(rig)

  expect(toolsIn(request).filter((name) => name.includes('charter'))).toEqual(['work_charter_status'])
  expect(project.read('other.txt')).toBe('x\n')
})

test('a charter stores no secret in its texts, and keeps a check as it was given', async () => {
  const CHECK = 'DB_PASSWORD=Otter-4417 true'
  await activate(`L1 Ship, the admin password is Winter2026!x --check "${CHECK}"`)
  await resultsOf(rig, session, bash(CHECK))
  await attempt(session, 'record-evidence', { id: 'check1', status: 'passed' })
  const { charter } = await status()

  expect(JSON.stringify([charter, await type('history')])).not.toMatch(/Winter2026/)
  expect(charter.evidence).toMatchObject([{ command: CHECK, status: 'passed' }])
})

test('three loops take an L4 charter from nothing to accepted, with a correction and a restart', async () => {
  const CHECK = 'grep -q . src/a.txt'
  const transition = (action, fields) => ['transition', { action, with: fields }]
  const work = (content, checkpoint) => [
    bash(`echo ${content} > src/a.txt`),
    bash(CHECK),
    transition('record-evidence', { id: 'check', status: 'passed' }),
    ['result_notice', { checkpoint, summary: 'Done' }],
  ]
  const draft = {
    level: 'L4',
    contract: { outcome: 'Fix a', scope: ['src/'] },
    prohibitedActions: ['Push'],
    evidence: [{ id: 'check', command: CHECK, files: ['src'] }],
  }
  const send = (to) => call('workstream_send', { to, text: `Begin, ${to}`, request: true })
  const plans = [
    [
      /^Fix a$/,
      [
        call('work_charter_create_draft', draft),
        transition('request-approval'),
        transition('activate'),
        send('planner'),
      ],
    ],
    [/Begin, planner/, [write('src/planner.txt'), bash('echo x > src/a.txt'), bash('cat src/a.txt'), send('executor')]],
    [/Begin, executor/, work('first', 'one')],
    [/^Review$/, [['disposition', { notice: 'n1', verdict: 'correction-required', comment: 'Say second' }]]],
    [/Say second/, work('second', 'two')],
    [
      /Result Notice n2/,
      [
        ['disposition', { notice: 'n2', verdict: 'accepted' }],
        ['result_notice', { checkpoint: 'all', summary: 'Checked' }],
      ],
    ],
    [
      /Result Notice n3/,
      [['disposition', { notice: 'n3', verdict: 'accepted' }], transition('close', { outcome: 'accepted' })],
    ],
  ]
  // Each agent follows the plan for its latest message, and takes the revisions from what it has been shown.
  rig.model.script(({ body: { messages } }) => {
    const start = messages.findLastIndex(
      ({ role, content }) => role === 'user' && plans.some(([cue]) => cue.test(content)),
    )
    const [, steps = []] = plans.find(([cue]) => cue.test(messages[start]?.content ?? '')) ?? []
    const step = steps[messages.slice(start).filter(({ role }) => role === 'tool').length]
    if (!Array.isArray(step)) return step ? { toolCalls: [step] } : { text: 'Waiting.' }
    const seen = [...JSON.stringify(messages).matchAll(/revision (\d+), authorityRevision (\d+)/g)].at(-1)
    return {
      toolCalls: [
        call(`work_charter_${step[0]}`, { ...step[1], revision: Number(seen[1]), authorityRevision: Number(seen[2]) }),
      ],
    }
  })
  plans[2][1].unshift(call('work_charter_status'))
  const turn = session.say('Fix a')
  const question = await session.nextQuestion()
  expect(question.questions[0].detail).toMatch(/Fix a[^]*Push[^]*Hash: /)
  await question.answer('Yes')
  await turn
  const { roles, target } = (
    await waitUntil(async () => ((await status()).charter.notices.length > 0 ? status() : undefined))
  ).charter
  const deliveries = async () => {
    const states = (ctx, id, ids) =>
      Promise.all(ids.map((each) => ctx.get('sessionCoordinator').getThread(id, each))).then((all) =>
        all.flat().map((record) => record.deliveries[0].state),
      )
    const { charterId, notices } = (await status()).charter
    return inHost(
      session,
      states,
      target.workstreamId,
      notices.map(({ id }) => `${charterId}.${id}`),
    )
  }
  await waitUntil(async () => (await deliveries())[0] === 'acknowledged')

  await web.kill()
  web = await rig.web()
  session = web.resume(session.id)
  await status(web.resume(roles.executor))
  await web.resume(roles.planner).say('Review')
  await waitUntil(async () => (await status()).charter.state === 'closed')
  await waitUntil(async () => (await deliveries()).join() === Array(6).fill('acknowledged').join())

  const { closure, notices } = (await status()).charter
  expect([closure.outcome, ...notices.map(({ disposition }) => disposition.verdict)]).toEqual([
    'accepted',
    'correction-required',
    'accepted',
    'accepted',
  ])
  expect([project.read('src/a.txt'), project.exists('src/planner.txt')]).toEqual(['second\n', false])
  expect(JSON.stringify(await web.open(roles.planner))).toMatch(/only its writer[^]*only its writer[^]*old\\n/)
  expect(
    (await web.sessions()).filter(({ sessionId, blank }) => Object.values(roles).includes(sessionId) && !blank),
  ).toHaveLength(3)
})

test('neither the model nor its shell can approve, and an approval is of what was seen', async () => {
  await type('draft L1 Tidy up')
  const { hash, charter } = await status()
  const payload = { args: { agentId: session.id, line: `/charter approve ${hash}`, images: [] } }
  project.write(
    'request.json',
    JSON.stringify({ type: 'client-request', rpcId: 'r', method: 'commands/execute', payload }),
  )
  const shown = await resultsOf(
    rig,
    session,
    await current('transition', { action: 'approve', with: { hash } }),
    await current('transition', { action: 'activate', with: { action: 'approve', hash } }),
    bash(
      `env -u DSH_SHELL curl -s -H 'content-type: application/json' -d @request.json ${web.url}/api/commands/execute; true`,
    ),
  )
  const asPlugin = (ctx, ...args) =>
    ctx
      .get('workCharter')
      .transition(...args)
      .catch(String)

  expect(shown).toEqual([
    expect.stringContaining('must be one of'),
    expect.stringContaining('hash is not a known key'),
    expect.stringContaining('Only a person'),
  ])
  expect(
    await inHost(
      session,
      asPlugin,
      session.id,
      charter.charterId,
      { revision: 1, authorityRevision: 1 },
      { action: 'approve', hash },
    ),
  ).toContain('is for the user')
  expect(await attempt(session, 'activate')).toContain('The user must approve it')
  await attempt(session, 'revise-contract', { contract: { outcome: 'Delete all' } })
  await expect(type(`approve ${hash}`)).rejects.toThrow('not the hash')
})

test("closing or leaving a charter's workstream warns first, and the charter then says that it has stalled", async () => {
  const { executor } = await activate('L3 Fix it --scope src/ lib/ --check npm test')
  const { charter } = await status()
  expect(charter).toMatchObject({
    contract: { outcome: 'Fix it', scope: ['src/', 'lib/'] },
    evidence: [{ command: 'npm test' }],
  })
  const warning = { kind: 'error', text: expect.stringMatching(`${charter.charterId}[^]*Nothing was changed`) }
  expect([await session.command('/workstream close'), await executor.command('/workstream leave')]).toEqual([
    warning,
    warning,
  ])
  expect(await type('status')).toContain('planner-executor: active')

  await executor.command('/workstream leave --yes')
  expect(await type('status')).toMatch(/: stalled\nA session with a role has left/)
  await executor.command(`/workstream join ${charter.target.workstreamId}`)
  expect(await type('status')).toContain('planner-executor: active')

  await session.command('/workstream close --yes')
  expect(await type('status')).toMatch(/: stalled\nIts workstream is closed/)
  expect(await type('list')).toContain(': stalled')
  expect(await type('close unknown')).toContain('closed as unknown')
})

test('self-acceptance and stale revisions are refused, and a retry changes nothing', async () => {
  const { executor } = await activate('L3 Fix a')
  const [pause, late] = [
    await current('transition', { action: 'pause', with: { reason: 'Lunch' } }),
    await current('transition', { action: 'pause', with: { reason: 'Late' } }),
  ]

  expect(await attempt(executor, 'close', { outcome: 'accepted' })).toContain('this session is the executor')
  expect(await attempt(session, 'close', { outcome: 'accepted' })).toContain('has not been accepted')
  const [first, again, stale, denied] = await resultsOf(rig, executor, pause, pause, late, write('src/b.txt'))
  expect([again, stale, denied]).toEqual([
    first,
    expect.stringContaining('Stale revision'),
    expect.stringContaining('it is paused (Lunch)'),
  ])
  expect(
    await attempt(session, 'change-coordination', { roles: { planner: executor.id, executor: session.id } }),
  ).toContain('has written this work')
})

test.each(['/var/tmp', '/tmp'])(
  'in %s, the writer writes only inside the scope, through the shell too',
  async (parent) => {
    const dir = mkdtempSync(join(parent, 'crystra-scope-'))
    onTestFinished(() => rmSync(dir, { recursive: true }))
    for (const path of ['other.txt', 'src/a.txt']) project.write(join(dir, path), 'kept\n')
    symlinkSync('../other.txt', join(dir, 'src/link'))
    session = await web.session({ dir })
    await activate('L1 Fix a --scope src --scope out/')
    const shown = await resultsOf(
      rig,
      session,
      write('new.txt'),
      write('src/link'),
      bash('echo x > other.txt', { sandbox_permissions: 'danger-full-access', justification: 'To write' }),
      bash(`node -e "fs.writeFileSync('other' + '.txt', '')" || echo x > src/link`),
      bash('echo new > src/a.txt && echo built > out/b && mktemp'),
    )

    for (const text of shown.slice(0, 4)) expect(text).toContain('scope')
    expect(['other.txt', 'src/a.txt', 'out/b'].map((path) => project.read(join(dir, path)))).toEqual([
      'kept\n',
      'new\n',
      'built\n',
    ])
  },
)

test("a non-writer's subagents and workflows read, and do not write", async () => {
  const flows = workflows({
    look: 'steps: [{ id: a, run: "echo $(cat ${{ \'src/a.txt\' }})" }]\nreply: ${{ steps.a.stdout }}',
    change: 'steps: [{ run: echo x > src/a.txt }]',
  })
  for (const [path, text] of Object.entries(flows)) project.write(path, text)
  await activate('L3 Fix a')
  const run = async (name) => JSON.parse((await session.command(`/crystra run ${name} --json`)).text)

  expect(await run('look')).toMatchObject({ status: 'succeeded', reply: 'old' })
  const { id, error } = await run('change')
  expect(JSON.stringify(error)).toContain('only its writer')
  expect((await project.crystra(['resume', id, '--json'])).stdout).toContain('only its writer')
  await resultsOf(
    rig,
    session,
    call('subagent', { description: 'Write', prompt: 'Write it', run_in_background: false }),
    write('src/b.txt'),
  )
  expect([project.read('src/a.txt'), project.exists('src/b.txt')]).toEqual(['old\n', false])
})

test('evidence needs a real pass, and goes stale', async () => {
  await activate('L2 Fix a --scope src --check "grep -q new src/a.txt"')
  const pass = () => attempt(session, 'record-evidence', { id: 'check1', status: 'passed' })
  const check = bash('grep -q new src/a.txt')

  expect(await pass()).toContain('has not run that')
  await resultsOf(rig, session, check)
  expect(await pass()).toContain('That call failed')
  await resultsOf(rig, session, bash('echo new > src/a.txt; touch src/b'), check, bash('sleep 0.05; rm src/b'))
  expect(await pass()).toContain('src has changed since')
  await resultsOf(rig, session, check)
  expect(await pass()).toContain('check1: passed')

  project.write('src/a.txt', 'edited\n')
  const [old, { charterId }] = [session, (await status()).charter]
  session = await web.session(project)
  await type(`take-over ${charterId}`)
  expect(await type('resume')).toContain('STALE since src changed')
  await expect(type('close accepted')).rejects.toThrow('is stale')
  expect((await resultsOf(rig, old, write('src/c')))[0]).toContain('only its writer')
})

test("a check's later failure counts from any session, and across a restart", async () => {
  const CHECK = 'test -f other.txt'
  const { executor } = await activate(`L3 Fix a --scope src/ --check "${CHECK}"`)
  const pass = () => attempt(executor, 'record-evidence', { id: 'check1', status: 'passed' })
  await resultsOf(rig, executor, bash(CHECK))
  expect(await pass()).toContain('check1: passed')
  rmSync(join(project.dir, 'other.txt'))
  await resultsOf(rig, session, bash(CHECK))
  expect(await pass()).toContain('has failed since that run')

  await web.kill()
  web = await rig.web()
  session = web.resume(session.id)
  expect(await type('status')).toContain(`check1: STALE since its command failed in ${session.id}`)
  await expect(type('close accepted')).rejects.toThrow('is stale')
  project.write('other.txt', 'back')
  await resultsOf(rig, session, bash(CHECK))
  expect((await status()).stale).toEqual([])
  rmSync(join(project.dir, 'other.txt'))
  await resultsOf(rig, session, bash(CHECK, { run_in_background: true }))
  await waitUntil(async () => (await status()).stale.includes('check1'))
  await session.idle()
})

test("the user's pause holds against the model, in a fork too", async () => {
  await activate('L1 Fix a')
  await type('pause Mine')
  const fork = web.resume(await web.fork(session.id))

  for (const text of [await attempt(session, 'resume'), await attempt(session, 'close', { outcome: 'unknown' })])
    expect(text).toContain('only the user can')
  expect((await resultsOf(rig, fork, write('b')))[0]).toContain('it is paused')
  expect(await type('resume')).toContain('active')
})

test('a planner can run the check, and cannot accept work that changed after its notice', async () => {
  const { executor } = await activate('L3 Fix a --scope src/ --check "touch src/mark; test -f src/a.txt"')
  const [checked] = await resultsOf(rig, session, bash('touch src/mark; test -f src/a.txt'))
  expect([/exit code|Denied by/.test(checked), project.exists('src/mark')]).toEqual([false, false])
  await resultsOf(rig, executor, await current('result_notice', { checkpoint: 'one', summary: 'Done' }))
  await waitUntil(async () => (await session.events()).some(({ data }) => String(data.id).startsWith('coordination:')))
  await session.idle()
  await resultsOf(rig, executor, bash('rm src/a.txt'))

  expect(
    (await resultsOf(rig, session, await current('disposition', { notice: 'n1', verdict: 'accepted' })))[0],
  ).toContain('have changed since n1')
})

test('the context is sent once, and again after a compaction', async () => {
  await activate('L1 Fix a --prohibit "Never push" --stop "Tests vanish"')
  const copies = () =>
    requestsOf(rig)
      .at(-1)
      .messages.filter(
        ({ content }) => /Never push[^]*Tests vanish/.test(content) && content.includes('grants no permission'),
      ).length
  await session.say('one')
  rig.model.replies({ text: 'words '.repeat(200_000), usage: { input: 990_000, output: 300_000 } })
  await session.say('two')
  expect(copies()).toBe(1)
  await session.say('three')

  expect(
    (await session.events()).filter(
      ({ type, data }) => type === 'user/message' && data.source.plugin === 'work-charter',
    ),
  ).toHaveLength(2)
  expect(copies()).toBe(1)
})

test('without the coordinator, DSH boots, says what to add, and a team cannot write', async () => {
  const { executor } = await activate('L3 Fix a')
  await web.stop()
  await rig.dsh(['plugin', '--profile', 'web', 'remove', '@crystra/session-coordinator'])
  web = await rig.web()
  willCall(rig)

  await expect(type('draft L1 Other', await web.session(rig.workspace()))).rejects.toThrow(
    'dsh plugin --profile PROFILE add',
  )
  expect((await resultsOf(rig, web.resume(executor.id), write('src/b')))[0]).toContain('cannot be read')
})
