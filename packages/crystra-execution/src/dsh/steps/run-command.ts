import type { JsonObject } from '@crystra/host-kit/json'
import type { CommandRequest, Outcome } from '@crystra/workflow/engine/protocol'
import { type Ended, type Launch, missingFolder, runCommand, runScript } from '@crystra/workflow/steps/command'
import { STEP_VARIABLE, stepMark } from '../../runs/processes/stop.ts'
import type { ShellExtras } from './shell-bridge.ts'
import type { StepContext } from './step-context.ts'

type Stream = { text: string; truncated: boolean }

type BashValue = {
  exitCode: number | null
  signal: string | null
  timedOut: boolean
  stdout: Stream
  stderr: Stream
  sandbox?: { mode: string; denied: boolean }
}

/** Does a `run` step through the host's bash tool. */
export function runInBash(request: CommandRequest, step: StepContext): Promise<Outcome> {
  const shell = (launch: Launch): Promise<Ended | Outcome> => {
    const args = { command: launch.announced, description: `Workflow step ${step.step}` }
    return callBash(launch.cwd === undefined ? args : { ...args, workdir: launch.cwd }, launch, step)
  }
  return runCommand(request, shell, step.parent.secrets)
}

/** Does a `tool: bash` step. The tool itself takes neither a bad exit code nor a timeout for an error. */
export async function runBashTool(args: JsonObject, step: StepContext): Promise<Outcome> {
  const command = String(args.command)
  const cwd = typeof args.workdir === 'string' ? args.workdir : undefined
  const script = { announced: command, script: command, env: {}, cwd, stdin: undefined, exitCodes: [0] }
  const end = await runScript((launch) => callBash(args, launch, step), script)
  if (end.kind !== 'ended') return end
  const { value, stdout, stderr } = end
  const streams = { stdout: { ...value.stdout, text: stdout }, stderr: { ...value.stderr, text: stderr } }
  return { kind: 'done', value: { ...value, ...streams } }
}

/** The host's rules judge `args`, and then bash runs the launch's script. */
async function callBash(
  args: JsonObject,
  { announced, script, env, cwd, stdin }: Launch,
  step: StepContext,
): Promise<(Ended & { value: BashValue }) | Outcome> {
  if (step.ctx.tools.get('bash', step.parent.agent)?.output.schema.type === 'string') {
    const message = "This session's preset has a bash tool that reports no exit code. Use the standard preset."
    return { kind: 'failed', message, refused: true }
  }
  let supervised: Ended | undefined
  const mark = stepMark(step.run, step.step)
  const extras: ShellExtras = {
    command: announced,
    script,
    env: { ...env, [STEP_VARIABLE]: mark },
    mark,
    stdin,
    timeoutMs: typeof args.timeoutMs === 'number' ? args.timeoutMs : 0,
    onEnd: (end) => (supervised = end),
    onOutput: step.onOutput,
  }
  const outcome = await step.shell.with(extras, () => step.call('bash', args))
  if (outcome.kind === 'failed' && cwd && outcome.message.includes('ENOENT')) return missingFolder(cwd)
  if (outcome.kind !== 'done') return outcome

  const value = outcome.value as BashValue
  const { exitCode, signal, timedOut, stdout, stderr, sandbox } = value
  return {
    kind: 'ended',
    value,
    exitCode,
    endedBy: timedOut ? 'its timeout' : signal,
    stdout: stdout.text,
    stderr: stderr.text,
    printedTooMuch: stdout.truncated || stderr.truncated,
    note: sandbox?.denied ? `The sandbox (${sandbox.mode}) denied it access to a file.` : undefined,
    wasUtf8: supervised?.wasUtf8,
  }
}
