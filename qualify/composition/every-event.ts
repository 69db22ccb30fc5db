// Has each plugin write each kind of event that it can, with the secrets that make redaction hardest.
import {
  bash,
  call,
  type Rig,
  waitUntil,
  type Web,
  type WebSession,
  willCall,
  workflows,
  type Workspace,
} from '../rig/index.ts'

/** They are put together here, so that no scanner takes this file for a leak. */
export const SECRETS = [
  ['Zq8', 'vN3!kLw#7TbY'].join(''),
  ['Hj4', 'pR9!mXc#2WdK'].join(''),
  ['Fy6', 'sB2!gQe#5VnM'].join(''),
]
const [TYPED, SPOKEN, PRINTED] = SECRETS

const TASK = JSON.stringify({
  goals: [{ id: 'g', intent: 'Move the shop to the new schema', status: 'active' }],
  beliefs: [],
  plan: {
    root_goal: 'Move the shop',
    steps: [{ id: 's', kind: 'act', action: 'Write the migration', status: 'pending' }],
  },
  decisions: [],
  uncertainty: { overall: 0.5, bottlenecks: ['The old table is locked'] },
})

export const FILES = {
  'task.json': TASK,
  ...workflows({
    hello: 'match: [say hello]\nsteps: [{ run: echo hi }]\nreply: Hello.',
    broken: 'steps: [{ run: exit 3 }]',
    judge: 'steps: [{ agent: { prompt: Score it, tools: [glob], output: { type: object, required: [score] } } }]',
    // The call after the hundredth is not logged, and makes a call of its own.
    long: `steps:\n${'  - { tool: glob, with: { pattern: none } }\n'.repeat(100)}  - { tool: runtime_kit_ptc, with: { script: 'return callTool("glob", { pattern: "none" })' } }`,
  }),
}

/** Gives the session that received a task. */
export async function writeEveryEvent(rig: Rig, web: Web, project: Workspace): Promise<WebSession> {
  const session = await web.session(project)
  async function type(line: string, where = session): Promise<string> {
    const { kind, text } = await where.command(line).finally(where.idle)
    if (kind === 'error' && !line.includes('broken')) throw new Error(`${line}: ${text}`)
    return text
  }
  // The first message goes into the request for a title, as JSON.
  willCall(
    rig,
    // The first call holds a secret that only the second gives away.
    [bash(`echo '${SPOKEN}' > note.txt`), bash(`DB_PASSWORD='${SPOKEN}' true`)],
    // A result gives away a secret in its own call, and in the call after it.
    [
      call('runtime_kit_ptc', {
        script: `return callTool("bash", { command: "printf 'pass%s=%s' word '${PRINTED}'", description: "x" })`,
      }),
      bash(`echo '${PRINTED}' | wc -c`),
    ],
  )
  await session.say(`Use this:\n{"password": "${TYPED}"}\npassword=${TYPED}\nand go on`)
  await type('/runtime_kit_undo')
  rig.model.reset()
  await type('/crystra adopt hello --yes')
  await session.say('say hello')
  await type('/crystra run broken --json')
  await type('/crystra run long --json')
  rig.model.replies({ text: 'About three' }, { toolCalls: [call('structured_output', { score: 3 })] })
  await type('/crystra run judge --json')

  const other = await web.session(project)
  const workstream = await type('/workstream create Tests --as ada')
  await type(`/workstream join ${/ws_\w+/.exec(workstream)?.[0]} --as bo`, other)
  willCall(rig, call('workstream_send', { to: 'bo', text: 'Long. '.repeat(200), request: true }))
  await session.say('Ask bo')
  await waitUntil(async () => (await other.events()).some((event) => JSON.stringify(event).includes('Long. ')))
  await other.idle()

  await type('/charter draft L3 Keep the notes --scope notes/')
  await type(`/charter approve ${JSON.parse(await type('/charter status --json')).hash}`)
  await type('/charter activate')
  await session.say('Go on under the charter')

  const receiver = await web.session(project)
  await receiver.command('/csp import task.json --yes')
  await receiver.nextTurn()
  return receiver
}
