import type { JsonObject } from '@crystra/host-kit/json'
import { trimNewlines } from '@crystra/host-kit/text'
import type { CommandRequest, Outcome } from '@crystra/workflow/engine/protocol'
import { LIMITS } from '@crystra/workflow/language/limits'
import { formatBytes } from '@crystra/host-kit/text'
import { STEP_VARIABLE, stepMark, stopOrphans } from '../../runs/guards/orphans.ts'
import { deliverVariables, type SearchPath } from '@crystra/workflow/language/shell/environment'
import { describeFailure } from '@crystra/workflow/language/shell/failure'
import { buildScript } from '@crystra/workflow/language/shell/script'
import { announcedScript, strictScript } from '@crystra/workflow/language/shell/strict'
import { markUndecodable, REPLACEMENT } from '@crystra/workflow/language/undecodable'
import type { SubprocessHandle } from '@deepseek-ai/dsh-subprocess'
import { type ShellExtras, wasUtf8 } from './shell-bridge.ts'
import type { StepContext } from './step-context.ts'

interface Stream {
  text: string
  truncated: boolean
}

interface BashValue {
  exitCode: number | null
  signal: string | null
  timedOut: boolean
  stdout: Stream
  stderr: Stream
  sandbox?: { mode: string; denied: boolean }
}

interface BashOptions {
  /** What bash runs, once the host's rules have passed the command. */
  script?: string
  exitCodes?: CommandRequest['exitCodes']
  variables?: Record<string, string>
  searchPaths?: Record<string, SearchPath> | undefined
  stdin?: string
}

/** Linux refuses a longer argument or variable. */
const ARGUMENT_BYTES = 131_000

/** Does a `run` step through the host's tools. */
export async function runCommand(request: CommandRequest, step: StepContext): Promise<Outcome> {
  const { secrets } = step.parent
  const script = buildScript(request.command, (text) => secrets.isIn(text))
  const env = {
    ...request.env,
    ...Object.fromEntries([...secrets.values].filter(([name]) => request.secrets.includes(name))),
  }
  const stdin = script.input === '' ? request.stdin : script.input + (request.stdin ?? '')
  const args = {
    command: announcedScript(script.text),
    description: `Workflow step ${step.step}`,
  }
  const outcome = await callBash(request.cwd === undefined ? args : { ...args, workdir: request.cwd }, step, {
    script: strictScript(script.text),
    exitCodes: request.exitCodes,
    variables: env,
    searchPaths: request.searchPaths,
    stdin,
  })
  if (outcome.kind !== 'done') return outcome
  const { stdout, stderr, exitCode } = outcome.value as unknown as BashValue
  return { kind: 'done', value: { stdout: trimNewlines(stdout.text), stderr: trimNewlines(stderr.text), exitCode } }
}

/** Calls the host's bash tool, which takes neither a bad exit code nor a timeout for an error. */
export async function callBash(args: JsonObject, step: StepContext, options: BashOptions = {}): Promise<Outcome> {
  const command = String(args.command)
  const { script = command, exitCodes = [0], variables = {}, stdin } = options
  const refusal = refuse(script, variables, args.workdir, step)
  if (refusal) return { kind: 'failed', message: refusal, refused: true }
  const { prefix, variables: carried } = deliverVariables(variables, options.searchPaths)
  // Without SHLVL, bash takes the socket on its standard input for a remote login and reads ~/.bashrc.
  const env = { SHLVL: '1', ...carried, [STEP_VARIABLE]: stepMark(step.run, step.step) }
  const timeoutMs = typeof args.timeoutMs === 'number' ? args.timeoutMs : 0
  let child: SubprocessHandle | undefined
  const extras: ShellExtras = {
    command,
    script: prefix + script,
    env,
    stdin,
    timeoutMs,
    onSpawn: (handle) => (child = handle),
  }
  const outcome = await step.shell.with(extras, () => step.call('bash', args))
  // The host ends the command's process group, which a child such as `timeout` has left.
  if (step.signal.aborted) await stopOrphans(step.run, [step.step])
  if (outcome.kind === 'failed' && args.workdir && outcome.message.includes('ENOENT')) {
    return { kind: 'failed', message: `The folder "${String(args.workdir)}" does not exist.`, hadNoEffect: true }
  }
  if (outcome.kind !== 'done') return outcome

  const { exitCode, signal, timedOut, stdout, stderr, sandbox } = outcome.value as unknown as BashValue
  if (stdout.truncated || stderr.truncated) {
    const message = `The command printed more than ${formatBytes(LIMITS.outputBytes)}. Write that to a file instead.`
    return { kind: 'failed', message, uncertain: true }
  }
  if (exitCode !== null && (exitCodes === 'any' || exitCodes.includes(exitCode))) {
    const marked = (name: 'stdout' | 'stderr', stream: Stream): JsonObject => ({
      ...stream,
      text: stream.text.includes(REPLACEMENT) && !wasUtf8(child, name) ? markUndecodable(stream.text) : stream.text,
    })
    const streams = { stdout: marked('stdout', stdout), stderr: marked('stderr', stderr) }
    return { kind: 'done', value: { ...(outcome.value as JsonObject), ...streams } }
  }
  const end = { exitCode, endedBy: timedOut ? 'its timeout' : signal, stdout: stdout.text, stderr: stderr.text }
  const denial = sandbox?.denied ? `The sandbox (${sandbox.mode}) denied it access to a file.` : undefined
  return { kind: 'failed', message: describeFailure(end, denial), uncertain: exitCode === null }
}

function refuse(
  command: string,
  env: Record<string, string>,
  workdir: unknown,
  { ctx, parent }: StepContext,
): string | undefined {
  if (ctx.tools.get('bash', parent.agent)?.output.schema.type === 'string') {
    return "This session's preset has a bash tool that reports no exit code. Use the standard preset."
  }
  if (workdir === '') return '"cwd" is empty.'
  if (Buffer.byteLength(command) > ARGUMENT_BYTES) return 'The command is over 128 KiB. Move it to a script file.'
  const [name] =
    Object.entries(env).find(([, value]) => value.includes('\0') || Buffer.byteLength(value) > ARGUMENT_BYTES) ?? []
  return name && `The variable ${name} is over 128 KiB or holds a NUL byte. Pass the value as "stdin".`
}
