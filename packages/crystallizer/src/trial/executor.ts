import { resolve } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import { standInAnswer } from './replay/any-text.ts'
import { toBashResult } from '../evidence/lessons/bash-result.ts'
import type { Recording } from './replay/recording.ts'
import { commandOf } from './replay/rehearse.ts'
import { guardCommits } from '@crystra/workflow/commits/guard'
import type { Machine } from '@crystra/workflow/commits/new-secrets'
import type { Executor } from '@crystra/workflow/engine/ports'
import type { Call, CommandRequest, Outcome } from '@crystra/workflow/engine/protocol'
import { type Ended, runCommand, runScript, type Shell } from '@crystra/workflow/steps/command'
import { runOnDisk } from '@crystra/workflow/steps/disk/tools'
import { isFileTool } from '@crystra/workflow/steps/tool-names'
import type { Cell, Printed, RunOptions } from './cell/cell.ts'

/** A command that takes longer is stopped, since nobody watches a trial. */
const COMMAND_MS = 5 * 60_000

export function runBash(
  cell: Cell,
  script: string,
  { cwd = '.', signal, ...options }: RunOptions = {},
): Promise<Printed> {
  const signals = [AbortSignal.timeout(COMMAND_MS), ...(signal ? [signal] : [])]
  return cell.run(['bash', '-c', script], {
    ...options,
    cwd: resolve(cell.root, cwd),
    signal: AbortSignal.any(signals),
  })
}

/** `recorded` stands in for what the command prints. */
function shellIn(cell: Cell, signal: AbortSignal, recorded?: () => Printed | undefined): Shell {
  return async ({ script, cwd, env, stdin = '' }): Promise<Ended> => {
    const printed = await runBash(cell, script, { cwd, env, stdin, signal })
    return { kind: 'ended', ...(recorded?.() ?? printed), endedBy: 'its time limit or a signal' }
  }
}

/** What the turn got from this very command, if it is one that cannot work in a cell. */
function recordedResult(request: CommandRequest, recording: Recording): Printed | undefined {
  try {
    return toBashResult(
      recording.answer('bash', { command: commandOf(request), ...(request.cwd && { workdir: request.cwd }) }),
    )
  } catch {
    return undefined
  }
}

async function bashTool(cell: Cell, { command, workdir = '.' }: JsonObject, signal: AbortSignal): Promise<Outcome> {
  const script = String(command)
  const launch = { announced: script, script, env: {}, cwd: String(workdir), stdin: undefined }
  const end = await runScript(shellIn(cell, signal), { ...launch, exitCodes: [0] })
  if (end.kind !== 'ended') return end
  return { kind: 'done', value: { stdout: { text: end.stdout }, stderr: { text: end.stderr }, exitCode: end.exitCode } }
}

function machineIn(cell: Cell): Machine {
  return {
    root: cell.root,
    run: (argv, cwd, stdin) =>
      cell.run(argv, { cwd, stdin }).then(
        ({ exitCode, stdout }) => (exitCode === 0 ? stdout : undefined),
        () => undefined,
      ),
    read: (path) =>
      cell.read(path).then(
        (bytes) => new TextDecoder().decode(bytes),
        () => undefined,
      ),
  }
}

/** Does a workflow's steps in a cell. A tool that reaches outside is not called: it gets the turn's recorded result. */
export function executorIn(cell: Cell, recording: Recording): Executor {
  async function perform({ request, effect }: Call, signal: AbortSignal): Promise<Outcome> {
    if (request.kind === 'agent') return { kind: 'done', value: standInAnswer(request) }
    if (request.kind === 'run')
      return runCommand(
        request,
        shellIn(cell, signal, () => recordedResult(request, recording)),
      )
    if (request.kind !== 'tool' || isFileTool(request.tool)) return runOnDisk(request, cell.disk, signal)
    const { tool, args } = request
    if (tool === 'bash') return bashTool(cell, args, signal)
    if (effect !== 'read') recording.noteWrite(tool, args)
    return { kind: 'done', value: recording.answer(tool, args) }
  }
  const execute: Executor = async (call, { signal, onDispatch }) => {
    onDispatch()
    const outcome = await perform(call, signal).catch((error): Outcome => ({
      kind: 'failed',
      message: messageOf(error),
    }))
    if (outcome.kind !== 'failed') return outcome
    // Nobody could settle a doubt in a trial, so each failure is a plain one.
    return signal.aborted ? { kind: 'aborted', started: true } : { kind: 'failed', message: outcome.message }
  }
  return guardCommits(execute, machineIn(cell))
}
