import { appendFileSync, writeFileSync } from 'node:fs'
import { zstdCompressSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { temporaryFolder } from '../../testing.ts'
import { readSessions, type SessionReading, sessionsFolder } from './sessions.ts'
import { callEvents, type FakeCall, turnEvents, userMessage, writeSession } from './testing.ts'

const bash = (command: string, text = '(no output)'): FakeCall => ({
  name: 'bash',
  args: { command, description: 'x' },
  text,
})
const run = (status: string, nested: FakeCall[]): FakeCall => ({
  name: 'crystra_run',
  id: 'crystra_1',
  args: { workflow: 'chore' },
  text: JSON.stringify({ id: 'r', workflow: 'chore', status }),
  nested,
})

function read(...turns: object[][]): Promise<SessionReading> {
  const home = temporaryFolder()
  writeSession(home, '/app', 's1', turns.flat())
  return readSessions(home, '/app')
}

test("names a workspace's folder as DSH does", () => {
  expect(sessionsFolder('/h', '/my app/项~')).toBe('/h/sessions/--my~0020app-~9879~007E--')
})

test('reads a turn with its local time and cost, less the bookkeeping and pruned copies', async () => {
  vi.stubEnv('TZ', 'Asia/Shanghai')
  onTestFinished(() => void vi.unstubAllEnvs())
  const pruned = { ...callEvents(bash('', 'short')).at(-1), surfaceOp: { op: 'replace' } }
  const calls = [{ name: 'todo_write', args: {}, text: '' }, bash('cd /app && ls', 'a\n')]
  const { turns } = await read(turnEvents('list', calls, { extra: [userMessage('reminder', 'plugin'), pruned] }))
  expect(turns).toEqual([
    {
      id: 'list',
      time: 1773518400000,
      origin: 's1',
      request: 'list',
      at: '2026-03-15T04:00:00+08:00',
      calls: [
        { tool: 'bash', args: { command: 'ls' }, result: { stdout: 'a', stderr: '', exitCode: 0 }, effect: 'read' },
      ],
      answer: 'Done.',
      modelCalls: 3,
      tokens: 222,
    },
  ])
})

test('leaves out the turns that teach nothing, and says why', async () => {
  const { turns, leftOut } = await read(
    turnEvents('a', [bash('ls')], { kind: 'aborted' }),
    turnEvents('b', [bash('ls')], { extra: [userMessage('not that')] }),
    turnEvents('c', [run('succeeded', [bash('ls')])]),
    turnEvents('d', []),
    turnEvents('e', [run('handed-back', [bash('echo a … (900 characters left out) … z')])]),
    turnEvents('unfinished', [bash('ls')]).slice(0, -1),
  )
  expect(turns).toEqual([])
  expect(leftOut).toEqual({
    'cancelled or failed': 1,
    steered: 1,
    'run by a workflow': 1,
    'no tool call': 1,
    'logged in part': 1,
  })
})

test("joins a workflow's calls to the agent's, and looks inside run_code", async () => {
  const code = { name: 'run_code', args: {}, text: '', nested: [bash('touch b')] }
  const { turns } = await read(turnEvents('go', [run('handed-back', [bash('set -eo pipefail; touch a')]), code]))
  expect(turns).toMatchObject([
    { wasHandedBack: true, modelCalls: 2, calls: [{ args: { command: 'touch a' } }, { args: { command: 'touch b' } }] },
  ])
})

test('reads on past damage, and takes no turn of a subagent, a neighbour or a fork twice', async () => {
  const home = temporaryFolder()
  const save = (id: string, header = {}, request = id): string =>
    writeSession(home, '/a/b', id, turnEvents(request, [bash('ls')]), header)
  writeFileSync(save('1-broken'), 'not a log at all')
  save('2-newer', { version: 7 })
  appendFileSync(save('3-torn'), zstdCompressSync('{"type":"turn/start"}\n').subarray(0, 12))
  save('4-child', { origin: 'subagent' })
  save('5-neighbour', { cwd: '/a-b' })
  save('6-fork', {}, '3-torn')
  const progress = vi.fn()
  const { turns, damaged } = await readSessions(home, '/a/b', progress)
  expect(turns.map(({ origin }) => origin)).toEqual(['3-torn'])
  expect(damaged).toMatchObject([
    { file: expect.stringContaining('1-broken') },
    { error: expect.stringContaining('version 7') },
  ])
  expect(progress).toHaveBeenLastCalledWith(6, 6)
})
