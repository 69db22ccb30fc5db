import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { memoryLog } from '@crystra/workflow/engine/memory-log'
import type { Executor } from '@crystra/workflow/engine/ports'
import type { AgentRequest, CommandRequest, Outcome } from '@crystra/workflow/engine/protocol'
import { drive } from '@crystra/workflow/engine/runner'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { changeFound, fileValue, type Found } from '@crystra/workflow/language/change/index'
import { resolveInputs } from '@crystra/workflow/language/inputs'
import { createMatcher } from '@crystra/workflow/language/match/index'
import type { CommandPiece } from '@crystra/workflow/language/shell/command'
import { showCommand } from '@crystra/workflow/language/shell/script'
import { toBashResult } from '../../evidence/lessons/bash-result.ts'
import { SAFE_WORD } from '../../evidence/lessons/command.ts'
import { nowOf } from '../../evidence/trace.ts'

export interface World {
  request: string
  at: string
  callTool(tool: string, args: Json): Promise<Json>
  /** Stands in for the model. Without it, an agent step hands back. */
  judge?(request: AgentRequest): Json
  /** Runs a command that looks at a file before a write. No turn made those, so without it they find nothing amiss. */
  look?(command: string): Promise<Json>
  /** Told of each call, before it is made, that the workflow does not declare a read. */
  onWrite?(tool: string, args: Json): void
}

export interface Rehearsal {
  status: 'succeeded' | 'handed-back' | 'failed'
  detail?: string
}

/** The command as an agent would have typed it: a value is quoted only where it needs to be. */
export function commandOf({ command, env, stdin }: CommandRequest): string {
  const pieces = command.map((piece, index): CommandPiece => {
    if (typeof piece === 'string') return piece
    const [before, after] = [command[index - 1], command[index + 1]].map((text) =>
      typeof text === 'string' ? text : '',
    )
    if (piece.slot === 'heredoc') return String(piece.value).replace(/[$`\\]/g, '\\$&')
    const isLoose = /[$~{][\w,]*$/.test(before ?? '') || /^[<>]/.test(after ?? '')
    const isSafe = (word: string): boolean =>
      word !== '' && (piece.slot === 'double' ? !/[$`\\"]/.test(word) : SAFE_WORD.test(word))
    return !isLoose && [piece.value].flat().every(isSafe) ? [piece.value].flat().join(' ') : piece
  })
  const quoted = (value: string): string => showCommand([{ slot: 'word', value }])
  const exports = Object.entries(env)
    .map(([name, value]) => `export ${name}=${quoted(value)}; `)
    .join('')
  return (
    exports + (stdin === undefined ? showCommand(pieces) : `printf %s ${quoted(stdin)} | {\n${showCommand(pieces)}\n}`)
  )
}

/** What the world's `read` tool finds at a path. A world reports a missing file as DSH does, by its error's words. */
async function lookAt(path: string, callTool: World['callTool']): Promise<Found> {
  let value: Json
  try {
    value = await callTool('read', { file_path: path })
  } catch (error) {
    if (/: not found$|\bENOENT\b/.test(messageOf(error))) return undefined
    if (/: (?:not a regular file|binary file|invalid UTF-8 text)$|\bEISDIR\b/.test(messageOf(error))) return 'folder'
    throw error
  }
  if (typeof value === 'string') return new TextEncoder().encode(value)
  if (!isObject(value) || !Array.isArray(value.lines) || value.lines.length < Number(value.totalLines)) {
    throw new Error(`The read tool did not give the whole of ${path}.`)
  }
  const lines = value.lines as { text: string }[]
  return new TextEncoder().encode(lines.map(({ text }) => `${text}\n`).join(''))
}

function executorFor({ callTool: call, judge, look, onWrite }: World): Executor {
  return async ({ request, step, effect }): Promise<Outcome> => {
    const callTool = (tool: string, args: Json): Promise<Json> => {
      if (effect !== 'read') onWrite?.(tool, args)
      return call(tool, args)
    }
    if (request.kind === 'agent')
      return judge ? { kind: 'done', value: judge(request) } : { kind: 'failed', message: 'It needs a model.' }
    try {
      if (request.kind === 'tool') return { kind: 'done', value: (await callTool(request.tool, request.args)) ?? null }
      if (request.kind === 'file') return { kind: 'done', value: fileValue(await lookAt(request.path, call)) }
      if (request.kind === 'change') {
        const { content, value } = changeFound(request.path, await lookAt(request.path, call), request.edits)
        if (value.changed) await callTool('write', { file_path: request.path, content })
        return { kind: 'done', value }
      }
      const args = {
        command: commandOf(request),
        description: `Workflow step ${step}`,
        ...(request.cwd && { workdir: request.cwd }),
      }
      const isLook = effect === 'read' && step.includes(SHELL_LOOK)
      const value = toBashResult(isLook ? ((await look?.(args.command)) ?? '') : await callTool('bash', args))
      const isAllowed = request.exitCodes === 'any' || request.exitCodes.includes(value.exitCode)
      return isAllowed
        ? { kind: 'done', value }
        : { kind: 'failed', message: `The command exited with code ${value.exitCode}.` }
    } catch (error) {
      return { kind: 'failed', message: messageOf(error) }
    }
  }
}

export async function inputsFor(
  bundle: Bundle,
  { request, at }: Pick<World, 'request' | 'at'>,
): Promise<JsonObject | undefined> {
  const { match = [], inputs = {} } = workflowIn(bundle)
  const [claim] = await createMatcher([{ phrases: match, inputs }])(request, nowOf(at))
  try {
    return claim && !claim.ambiguous ? resolveInputs(inputs, claim.inputs) : undefined
  } catch (error) {
    if (error instanceof UsageError) return undefined
    throw error
  }
}

/** Matches the request and runs the workflow on the real engine, in memory, with the world's tools. */
export async function rehearseBundle(bundle: Bundle, world: World): Promise<Rehearsal> {
  const inputs = await inputsFor(bundle, world)
  if (!inputs) return { status: 'handed-back', detail: 'The request does not match.' }
  const run = { id: 'rehearsal', startedAt: world.at, timeZone: nowOf(world.at).timeZone }
  const rest = await drive({ spec: { bundle, inputs, run }, log: memoryLog(), execute: executorFor(world) })
  if (rest.status === 'succeeded') return { status: 'succeeded' }
  if (rest.status !== 'failed') return { status: 'handed-back', detail: 'It waits for a person.' }
  return { status: workflowIn(bundle).fallback === 'agent' ? 'handed-back' : 'failed', detail: rest.error }
}

/** Ends the id of a look that is a command. It prints only what is amiss. No learned id has two underscores together. */
export const SHELL_LOOK = '__look'
