import { randomUUID } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Ended, runScript } from '@crystra/workflow/steps/command'
import { expect, onTestFinished, test } from 'vitest'
import { startCommand } from '../no-host/start-command.ts'
import { findProcesses, signalFor, STEP_VARIABLE, stopProcesses } from './stop.ts'

/** Runs a script, and stops it once it has printed "ready". */
async function run(text: string): Promise<Ended & { mark: string }> {
  const mark = randomUUID()
  const stop = new AbortController()
  let end: Ended | undefined
  await runScript(
    async ({ script, announced, env }) =>
      (end = await startCommand({
        script,
        command: announced,
        cwd: tmpdir(),
        env: { ...process.env, ...env, [STEP_VARIABLE]: mark },
        stdin: undefined,
        mark,
        signal: stop.signal,
        onOutput: (_, chunk) => void (Buffer.from(chunk).includes('ready') && stop.abort()),
      })),
    { announced: text, script: text, env: {}, cwd: undefined, stdin: undefined, exitCodes: 'any' },
  )
  if (!end) throw new Error('The script did not start.')
  return { ...end, mark }
}

test('a step can open its own output by name, and still wait for its children', async () => {
  const end = await run('echo a > /dev/stderr; echo b | tee /dev/stderr > /dev/stdout; true & wait; echo "$0"; exit 3')
  expect(end).toMatchObject({ stdout: 'b\nbash\n', stderr: 'a\nb\n', exitCode: 3 })
})

test("a later command gets nothing of an earlier one's background process", async () => {
  const server = await run('while :; do echo noise > /dev/stderr; echo noise; sleep 0.01; done &')
  onTestFinished(() => stopProcesses([server.mark]))
  for (const text of ['a', 'b'])
    expect(await run(`sleep 0.05; echo ${text}`)).toMatchObject({ stdout: `${text}\n`, stderr: '' })
  expect(findProcesses([server.mark])).not.toEqual([])
})

test('the late output of a process substitution is kept', async () => {
  expect((await run('echo a > >(sleep 0.4; cat)')).stdout).toBe('a\n')
})

test('a flood from the background neither fails its step nor dies', async () => {
  const end = await run('yes &')
  const left = findProcesses([end.mark])
  await stopProcesses([end.mark])
  expect(end).toMatchObject({ exitCode: 0, printedTooMuch: false })
  expect(left).toHaveLength(1)
})

test.each([
  [
    "an inner script's trap",
    `bash -c 'trap "sleep 0.4 && echo clean; exit" TERM; echo ready; while :; do sleep 0.05; done'; :`,
  ],
  ['a trap on INT alone', `trap 'echo clean; exit' INT; sleep 60 & echo ready; while :; do sleep 0.05; done`],
  ['a trap that prints by name', `trap 'echo clean > /dev/stdout' EXIT; echo ready; while :; do sleep 0.05; done`],
  ['a child outside the group', `trap 'echo clean' EXIT; set -m; sleep 60 & set +m; sleep 0.1; echo ready; wait`],
])('a stopped step waits for %s, and leaves no process', async (_, script) => {
  const { stdout, mark } = await run(script)
  expect(stdout).toBe('ready\nclean\n')
  expect(findProcesses([mark])).toEqual([])
})

test.runIf(process.platform === 'linux').each(['bash', 'sh'])(
  "a trap in %s's script file chooses the signal",
  async (shell) => {
    const file = join(tmpdir(), `${randomUUID()}.sh`)
    onTestFinished(() => rmSync(file))
    writeFileSync(file, `trap 'echo clean; exit' INT; echo ready; while :; do sleep 0.05; done`)
    expect((await run(`${shell} ${file}; :`)).stdout).toBe('ready\nclean\n')
  },
)

test.each([
  ['sleep 1', 'SIGINT', 'SIGINT'],
  ['trap clean EXIT', 'SIGTERM', 'SIGTERM'],
  ['trap clean INT TERM', 'SIGINT', 'SIGINT'],
  [`trap 'sleep 2; exit 15' SIGTERM`, 'SIGINT', 'SIGTERM'],
  ['trap "rm \\"$lock\\"" 0 2', 'SIGTERM', 'SIGINT'],
  [`trap '' TERM`, 'SIGINT', 'SIGINT'],
] as const)('"%s", which would get %s, gets %s', (script, usual, expected) => {
  expect(signalFor(script, usual)).toBe(expected)
})
