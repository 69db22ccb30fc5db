import { resolve } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import { trimNewlines } from '@crystra/host-kit/text'
import { standInAnswer } from './replay/any-text.ts'
import { toBashResult } from '../evidence/lessons/bash-result.ts'
import type { Recording } from './replay/recording.ts'
import { commandOf } from './replay/rehearse.ts'
import { guardCommits } from '@crystra/workflow/commits/guard'
import type { Machine } from '@crystra/workflow/commits/new-secrets'
import type { Executor } from '@crystra/workflow/engine/ports'
import type { Call, CommandRequest, Outcome } from '@crystra/workflow/engine/protocol'
import { changeFound, fileValue } from '@crystra/workflow/language/change/index'
import { describeFailure } from '@crystra/workflow/language/shell/failure'
import { deliverVariables } from '@crystra/workflow/language/shell/environment'
import { buildScript } from '@crystra/workflow/language/shell/script'
import { strictScript } from '@crystra/workflow/language/shell/strict'
import { markUndecodable } from '@crystra/workflow/language/undecodable'
import type { Cell, Printed, RunOptions } from './cell/cell.ts'
import { FILE_TOOLS, lookAt, writeText } from './file-tools.ts'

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

function check(printed: Printed, exitCodes: CommandRequest['exitCodes']): Printed {
  const { exitCode } = printed
  if (exitCode !== null && (exitCodes === 'any' || exitCodes.includes(exitCode))) {
    // A cell gives only text, so a U+FFFD that was really printed is taken for lost bytes too.
    return { exitCode, stdout: markUndecodable(printed.stdout), stderr: markUndecodable(printed.stderr) }
  }
  throw new Error(describeFailure({ ...printed, endedBy: 'its time limit or a signal' }))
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

async function runStep(cell: Cell, request: CommandRequest, recording: Recording, signal: AbortSignal): Promise<Json> {
  const { command, cwd, env, stdin = '', exitCodes } = request
  const script = buildScript(command, () => false)
  const { prefix, variables } = deliverVariables(env, request.searchPaths)
  const printed = await runBash(cell, prefix + strictScript(script.text), {
    cwd,
    env: variables,
    stdin: script.input + stdin,
    signal,
  })
  const { stdout, stderr, exitCode } = check(recordedResult(request, recording) ?? printed, exitCodes)
  return { stdout: trimNewlines(stdout), stderr: trimNewlines(stderr), exitCode }
}

async function bashTool(cell: Cell, { command, workdir = '.' }: JsonObject, signal: AbortSignal): Promise<Json> {
  const { stdout, stderr, exitCode } = check(
    await runBash(cell, String(command), { cwd: String(workdir), signal }),
    [0],
  )
  return { stdout: { text: stdout }, stderr: { text: stderr }, exitCode }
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
  async function perform({ request, effect }: Call, signal: AbortSignal): Promise<Json> {
    if (request.kind === 'agent') return standInAnswer(request)
    if (request.kind === 'run') return runStep(cell, request, recording, signal)
    if (request.kind === 'file') return fileValue(await lookAt(cell, request.path))
    if (request.kind === 'change') {
      const { content, value } = changeFound(request.path, await lookAt(cell, request.path), request.edits)
      if (value.changed) await writeText(cell, request.path, content)
      return value
    }
    const { tool, args } = request
    if (tool === 'bash') return bashTool(cell, args, signal)
    const fileTool = FILE_TOOLS.get(tool)
    if (fileTool) return fileTool(cell, args)
    if (effect !== 'read') recording.noteWrite(tool, args)
    return recording.answer(tool, args)
  }
  const execute: Executor = (call, { signal, onDispatch }) => {
    onDispatch()
    return perform(call, signal).then(
      (value): Outcome => ({ kind: 'done', value }),
      (error): Outcome =>
        signal.aborted ? { kind: 'aborted', started: true } : { kind: 'failed', message: messageOf(error) },
    )
  }
  return guardCommits(execute, machineIn(cell))
}
