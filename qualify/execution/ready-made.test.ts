import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { bash, call, createRig, type Rig, waitUntil, type Web, type WebSession, type Workspace } from '../rig/index.ts'

let rig: Rig
let web: Web
beforeAll(async () => {
  rig = await createRig({ profiles: ['web'] })
  web = await rig.web()
})
beforeEach(() => rig.model.reset())
afterAll(() => rig.close())

const sh = ({ dir }: Workspace, script: string): string =>
  execFileSync('bash', ['-ec', script], { cwd: dir, encoding: 'utf8', stdio: 'pipe' }).trimEnd()

function repository(): Workspace {
  const workspace = rig.workspace({ a: 'a\n', b: 'b\n' })
  sh(workspace, 'git init -qb main; git config user.name Ann; git config user.email ann@example.com')
  sh(workspace, 'git add .; git commit -qm Start')
  return workspace
}

async function agentDoes(session: WebSession, request: string, command: string): Promise<void> {
  rig.model.replies({ toolCalls: [bash(command)] }, { text: 'Done.' })
  await session.say(request)
}

const message = { toolCalls: [call('structured_output', { subject: 'Change it', body: '' })] }
const requests = () => rig.model.requests.filter(({ isTitle }) => !isTitle)

test("commits in any words teach the ready-made workflow, which then takes only the session's files", async () => {
  const workspace = repository()
  const first = await web.session(workspace)
  sh(workspace, 'echo theirs >> b')
  for (const [file, request] of [
    ['parser', 'save my work'],
    ['printer', 'checkpoint'],
  ] as const) {
    await agentDoes(first, `why is ${file} missing?`, `echo 1 > ${file}`)
    await agentDoes(first, request, `git add ${file} && git commit -qm "Add a ${file} module"`)
  }
  // These always get the same message, so they need no model.
  const second = await web.session(workspace)
  for (const line of [1, 2]) {
    sh(workspace, `git checkout -q b; echo ${line} >> a`)
    await agentDoes(second, 'stash it as a commit', 'git commit -qam WIP')
  }
  rig.model.reset()
  await first.command('/crystra crystallize')
  expect(workspace.read('.crystra/workflows/commit.yaml')).toContain(
    '[save my work, "checkpoint", "commit", git commit,',
  )
  expect(workspace.read('.crystra/workflows/stash-commit.yaml')).toContain('WIP')
  expect(requests()).toEqual([])
  await first.command('/crystra adopt commit --yes')

  const session = await web.session(workspace)
  sh(workspace, 'echo theirs >> b')
  await agentDoes(session, 'add a note', 'echo 1 > "说 明.md"')
  rig.model.reset()
  rig.model.replies(message)
  const { text } = await session.say('save my work')
  expect(text).toContain(`${sh(workspace, 'git rev-parse --short HEAD')} Change it`)
  expect(text).toMatch(/A\t说 明.md\s+Left uncommitted:\n M b/)
  expect(requests().map(({ body }) => JSON.stringify(body).length < 2500)).toEqual([true])
})

test("the session's files outlive a restart, and include a subagent's, a cancelled turn's and the current turn's", async () => {
  const workspace = repository()
  let session = await web.session(workspace)
  await session.command('/crystra new commit --from commit')
  await session.command('/crystra adopt commit --yes')
  sh(workspace, 'echo theirs >> b')

  // The subagent begins its work only once the turn that started it has ended.
  const turnEnded = Promise.withResolvers<void>()
  rig.model.script(async ({ body }) => {
    const last = JSON.stringify(
      body.messages.slice(body.messages.findLastIndex(({ role }) => role === 'assistant') + 1),
    )
    if (last.includes('have a subagent'))
      return { toolCalls: [call('subagent', { description: 'Write', prompt: 'Your task.', run_in_background: true })] }
    if (last.includes('"role":"tool"')) return { text: 'Done.' }
    if (last.includes('Your task.')) return turnEnded.promise.then(() => ({ toolCalls: [bash('echo 1 > delegated')] }))
    return last.includes('begin something') ? { toolCalls: [bash('echo 1 > cancelled; sleep 60')] } : { text: 'Seen.' }
  })
  // This comes first: its changes are stored behind it, by a git that stopping DSH at once would kill.
  const cancelled = session.say('begin something')
  await waitUntil(() => existsSync(join(workspace.dir, 'cancelled')))
  await session.cancel()
  await cancelled
  await session.say('have a subagent write it')
  turnEnded.resolve()
  await session.nextTurn()
  rig.model.reset()
  await web.stop()
  web = await rig.web()
  session = web.resume(session.id)
  const run = call('crystra_run', { workflow: 'commit', inputs: {} })
  rig.model.replies({ toolCalls: [bash('echo 1 > now')] }, { toolCalls: [run] }, message, { text: 'Done.' })
  await session.say('write one more, and record all that')
  expect(sh(workspace, 'git show --name-only --format=%s')).toBe('Change it\n\ncancelled\ndelegated\nnow')
})
