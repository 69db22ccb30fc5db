// Machines on which the runtime kit cannot confine a command.
import { readdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { bash, call, createRig, resultsOf, waitUntil, writeSettings } from '../rig/index.ts'
import { limitMachine } from '../rig/limited-machine.ts'

const CHOICES = `/var/tmp/crystra-${process.getuid()}`
const WORKFLOW = 'name: greet\ndescription: Greets\nsteps:\n  - id: say\n    run: echo hello > greeting\n'
const RULES = {
  files: [{ pattern: '*.secret', read: 'deny' }],
  commands: [{ prefix: 'git push', action: 'deny' }],
}

let rig, web, project, session, limit
const results = (...steps) => resultsOf(rig, session, ...steps)
const command = async (line) => {
  const { text } = await session.command(line)
  await session.idle()
  return text
}

beforeAll(async () => {
  rig = await createRig({ profiles: ['web'], packages: ['crystra-runtime-kit', 'crystra-execution'] })
  writeSettings(rig, { 'runtime-kit': { sandbox: { rules: RULES }, loop: { preset: 'full-orchestration' } } })
  limit = limitMachine(rig)
  limit('docker')
  project = rig.workspace({ 'a.txt': 'plain\n', 'b.secret': 'HIDDEN\n', '.crystra/workflows/greet.yaml': WORKFLOW })
  web = await rig.web()
  session = await web.session(project)
})
afterAll(() => rig?.close())

test('a question that is closed is not put again in that session, and file tools go on', async () => {
  const turn = results(bash('touch made'), bash('touch made'), call('read', { file_path: 'a.txt' }))
  await (await session.nextQuestion()).dismiss()
  const [first, second, read] = await turn

  for (const text of [first, second]) expect(text).toMatch(/unshare failed[^]*seccomp=unconfined[^]*_sandbox dsh/)
  expect([project.exists('made'), read]).toEqual([false, expect.stringContaining('plain')])
})

test.each([
  ['apparmor', 'sysctl kernel.apparmor_restrict_unprivileged_userns=0'],
  ['mounts', 'sysctl kernel.apparmor_restrict_unprivileged_userns=0'],
  ['missing', 'Install util-linux'],
  ['runner', 'systempaths=unconfined'],
  ['docker', 'seccomp=unconfined'],
])('health gives the cure for %s', async (kind, cure) => {
  limit(kind)

  expect(await command('/runtime_kit_health')).toMatch(new RegExp(`^DEGRADED[^]*cannot confine[^]*${cure}`))
})

test('a no is kept for every session', async () => {
  session = await web.session(project)
  const turn = results(bash('touch made'))
  await (await session.nextQuestion()).answer('Keep commands denied')
  await turn
  session = await web.session(project)

  expect(await results(bash('touch made'))).toEqual([expect.stringContaining('Denied by the sandbox')])
})

test('one yes serves calls side by side and other sessions, and the other rules hold', async () => {
  await command('/runtime_kit_sandbox ask')
  const other = await web.session(project)
  await other.command('/crystra run greet')
  const withdrawn = await other.nextQuestion()
  const turn = results([bash('echo 1'), bash('echo 2')], bash('git push'), bash('cat b.secret'), bash('rm a.txt'))
  const question = await session.nextQuestion()
  await question.answer("Use DSH's own sandbox")

  expect(JSON.stringify(question.questions)).toMatch(/Not enforced[^]*Still in force[^]*seccomp/)
  expect((await turn).slice(0, 4)).toEqual([
    '1\n',
    '2\n',
    expect.stringContaining('the command rule "git push"'),
    expect.stringContaining('the file rule "*.secret"'),
  ])
  expect(await withdrawn.resolved).toBe('cancelled')
  await waitUntil(() => project.exists('greeting'))
  await other.idle()
  await command('/runtime_kit_undo')
  expect(project.read('a.txt')).toBe('plain\n')
  expect(await command('/runtime_kit_health')).toMatch(/^OK[^]*DSH's own sandbox, as chosen in chat/)
  expect(await command('/runtime_kit_audit_logs -a config --json')).toMatch(
    /in use, because[^]*sandbox dsh, chosen in chat/,
  )
})

test("the agent cannot write the choice, even in a workspace that contains DSH's home", async () => {
  session = await web.session({ dir: dirname(rig.home) })
  const probe = join(CHOICES, `probe-${session.id}`)
  const shown = await results(
    bash(`f=${rig.home}/writable; touch $f && echo yes`),
    call('write', { file_path: probe, content: '' }),
    bash(`f=${probe}; touch $f`),
    bash('crystra setup --sandbox ask'),
  )

  expect(shown).toEqual([
    'yes\n',
    expect.stringContaining("this machine's choice of sandbox"),
    expect.stringMatching(/Permission denied|Read-only/),
    expect.stringContaining('person'),
  ])
  expect(readdirSync(CHOICES)).not.toContain(`probe-${session.id}`)
})

test('a machine that can confine does so, whatever was chosen', async () => {
  session = await web.session(project)
  limit('none')

  expect(await command('/runtime_kit_sandbox')).toContain('can confine')
  expect(await results(bash('cat *.sec*'))).toEqual([expect.stringContaining('Permission denied')])
  limit('docker')
})

test('a terminal refuses with the command to run, or asks', async () => {
  rmSync(join(project.dir, 'greeting'), { force: true })
  await project.crystra(['setup', '--sandbox', 'ask'])
  const refused = await project.crystra(['run', 'greet'])

  expect([refused.code, project.exists('greeting')]).toEqual([1, false])
  expect(refused.stdout + refused.stderr).toMatch(/unshare failed[^]*crystra setup --sandbox dsh/)

  const run = project.spawnCrystra(['run', 'greet'], { tty: true })
  await run.waitFor('on this machine? [y/N]')
  run.write('y\n')
  expect([(await run.done).code, project.read('greeting')]).toEqual([0, 'hello\n'])
})

test("Studio asks nothing, and goes on with the run once a subagent's question is answered", async () => {
  const studio = async (method, payload) => {
    const body = JSON.stringify({ type: 'client-request', rpcId: '1', method, payload })
    const headers = { 'content-type': 'application/json' }
    return (await (await fetch(`${web.url}/crystra-studio/${method}`, { method: 'POST', headers, body })).json()).result
      .value
  }
  rmSync(join(project.dir, 'greeting'))
  await command('/runtime_kit_sandbox closed')
  const { id: run } = JSON.parse(await command('/crystra run greet --json'))
  await command('/runtime_kit_sandbox ask')
  expect(await studio('resume', { run, retry: [], skip: [] })).toEqual({ value: run })
  await waitUntil(async () => JSON.parse(await command(`/crystra status ${run} --json`)).status === 'failed')

  const turn = results(call('subagent', { description: 'Look', prompt: 'Look', run_in_background: false }), bash('ls'))
  await (await session.nextQuestion()).answer("Use DSH's own sandbox")
  await turn
  expect(await studio('resume', { run, retry: [], skip: [] })).toEqual({ value: run })
  await waitUntil(() => project.exists('greeting'))
})

test('setup asks too, and the audit gets what was chosen there', async () => {
  await project.crystra(['setup', '--sandbox', 'ask'])
  const setup = project.spawnCrystra(['setup'], { tty: true })
  await setup.waitFor(/Not enforced[^]*\[y\/N\]/)
  setup.write('y\n')
  await setup.waitFor(/reach the package registries\? \[y\/N\]/)
  setup.write('y\n')
  await setup.done

  expect(await command('/crystra doctor')).toMatch(/ok runtime-kit: sandbox: .*chosen in crystra setup/)
  expect(await command('/runtime_kit_audit_logs -a config --json')).toMatch(/sandbox dsh, chosen in crystra setup/)
  expect(await command('/runtime_kit_audit_logs -a config --json')).toContain('allow package-registries')
})
