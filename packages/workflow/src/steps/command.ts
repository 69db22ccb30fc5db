// What a `run` step means, wherever its command is started: under DSH, without it, or in a trial.
import { formatBytes, trimNewlines } from '@crystra/host-kit/text'
import type { CommandRequest, Outcome } from '../engine/protocol.ts'
import { LIMITS } from '../language/limits.ts'
import { deliverVariables, type SearchPath } from '../language/shell/environment.ts'
import { type CommandEnd, describeFailure } from '../language/shell/failure.ts'
import { buildScript } from '../language/shell/script.ts'
import { announcedScript, strictScript } from '../language/shell/strict.ts'
import { markUndecodable, REPLACEMENT } from '../language/undecodable.ts'

/** A command that is ready for `bash -c`. */
export interface Launch {
  /** The command as rules, approvals and logs see it. */
  announced: string
  script: string
  /** These are added to the environment that every command gets. */
  env: Record<string, string>
  /** It is relative to the workspace. */
  cwd: string | undefined
  stdin: string | undefined
}

/** A command that was started, and has ended. */
export interface Ended extends CommandEnd {
  kind: 'ended'
  printedTooMuch?: boolean
  /** A further sentence on why it may have failed. */
  note?: string | undefined
  /** Without it, every U+FFFD in the output is taken for lost bytes. */
  wasUtf8?(stream: 'stdout' | 'stderr'): boolean
}

/** Starts a command and waits for its end. It gives an outcome instead when the command could not be started. */
export type Shell<End extends Ended = Ended> = (launch: Launch) => Promise<End | Outcome>

export interface Script extends Launch {
  searchPaths?: Record<string, SearchPath> | undefined
  exitCodes: CommandRequest['exitCodes']
}

export interface SecretValues {
  values: ReadonlyMap<string, string>
  isIn(text: string): boolean
}

const NO_SECRETS: SecretValues = { values: new Map(), isIn: () => false }

/** Linux refuses a longer argument or variable. */
const ARGUMENT_BYTES = 131_000

const COPY = 'PATH=/usr/bin:/bin:$PATH exec cat'
/** It outlasts a signal, so that what a trap prints still arrives. */
const RELAY = `trap '' INT TERM HUP; ${COPY}`
/**
 * Node gives a command sockets, which Linux cannot open again as /dev/stdin, /dev/stdout or /dev/stderr. This puts a real
 * pipe before each socket, and starts the script anew, so that a `wait` in it does not wait for those.
 */
const REAL_PIPES = [
  '[[ $OSTYPE == linux* && ( -S /dev/fd/0 || -S /dev/fd/1 ) ]]',
  `{ [[ ! -S /dev/fd/0 ]] || exec < <(${COPY} 2>&-); }`,
  `{ [[ ! -S /dev/fd/1 ]] || exec 2> >(${RELAY} >&2) > >(${RELAY} 2>&-); }`,
  'exec "$BASH" -c "$BASH_EXECUTION_STRING" "$0"; ',
].join(' && ')

/** Does a `run` step. */
export async function runCommand(request: CommandRequest, shell: Shell, secrets = NO_SECRETS): Promise<Outcome> {
  const { text, input } = buildScript(request.command, (value) => secrets.isIn(value))
  const granted = [...secrets.values].filter(([name]) => request.secrets.includes(name))
  const end = await runScript(shell, {
    announced: announcedScript(text),
    script: strictScript(text),
    env: { ...request.env, ...Object.fromEntries(granted) },
    searchPaths: request.searchPaths,
    cwd: request.cwd,
    stdin: input === '' ? request.stdin : input + (request.stdin ?? ''),
    exitCodes: request.exitCodes,
  })
  if (end.kind !== 'ended') return end
  const { stdout, stderr, exitCode } = end
  return { kind: 'done', value: { stdout: trimNewlines(stdout), stderr: trimNewlines(stderr), exitCode } }
}

/** Gives the end of a script that succeeded, with its undecodable output marked. For any other, it gives the outcome. */
export async function runScript<End extends Ended>(
  shell: Shell<End>,
  { searchPaths, exitCodes, ...launch }: Script,
): Promise<End | Outcome> {
  const refusal = reasonToRefuse(launch)
  if (refusal) return { kind: 'failed', message: refusal, refused: true }
  const { prefix, variables } = deliverVariables(launch.env, searchPaths)
  // Without SHLVL, bash takes the socket on its standard input for a remote login and reads ~/.bashrc.
  const end = await shell({ ...launch, script: REAL_PIPES + prefix + launch.script, env: { SHLVL: '1', ...variables } })
  if (end.kind !== 'ended') return end

  if (end.printedTooMuch) {
    const message = `The command printed more than ${formatBytes(LIMITS.outputBytes)}. Write that to a file instead.`
    return { kind: 'failed', message, uncertain: true }
  }
  if (end.exitCode === null || (exitCodes !== 'any' && !exitCodes.includes(end.exitCode)))
    return { kind: 'failed', message: describeFailure(end, end.note), uncertain: end.exitCode === null }
  const marked = (stream: 'stdout' | 'stderr'): string =>
    end[stream].includes(REPLACEMENT) && !end.wasUtf8?.(stream) ? markUndecodable(end[stream]) : end[stream]
  return { ...end, stdout: marked('stdout'), stderr: marked('stderr') }
}

export function missingFolder(cwd: string): Outcome {
  return { kind: 'failed', message: `The folder "${cwd}" does not exist.`, hadNoEffect: true }
}

function reasonToRefuse({ script, env, cwd }: Launch): string | undefined {
  if (cwd === '') return '"cwd" is empty.'
  if (Buffer.byteLength(script) > ARGUMENT_BYTES - REAL_PIPES.length)
    return 'The command is over 128 KiB. Move it to a script file.'
  const [name] =
    Object.entries(env).find(([, value]) => value.includes('\0') || Buffer.byteLength(value) > ARGUMENT_BYTES) ?? []
  return name && `The variable ${name} is over 128 KiB or holds a NUL byte. Pass the value as "stdin".`
}
