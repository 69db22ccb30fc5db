// The control run: the turn's own calls, made again in the copy. It shows what a snapshot cannot, such as what the turn
// did to ignored files and outside the machine, and whether the copy is a fair place to try a workflow at all.
import { isDeepStrictEqual } from 'node:util'
import { isObject, type JsonObject } from '@crystra/host-kit/json'
import { trimNewlines } from '@crystra/host-kit/text'
import { toBashResult } from '../evidence/lessons/bash-result.ts'
import { isCheck, tidyArguments } from '../evidence/lessons/lesson.ts'
import type { Trace, TraceCall } from '../evidence/trace.ts'
import type { Cell } from './cell/cell.ts'
import { NAMES_OUTSIDE_PROGRAM, RECORDED_CODE, RECORDED_OUTPUT } from './cell/stand-ins.ts'
import { runBash } from './executor.ts'
import { runOnDisk } from '@crystra/workflow/steps/disk/tools'
import { isFileTool, isLocalTool } from '@crystra/workflow/steps/tool-names'
import type { Outcome } from '../evidence/outcome.ts'
import type { Stage, Start } from './stage.ts'

export interface Control {
  outcome: Outcome
  answers: string
  /** The commands that worked in the turn and not here, mostly for want of the network or a file outside the workspace. */
  blocked: TraceCall[]
  /** Every write of the turn was made again, and worked unless the cell's walls stopped it. */
  isFaithful: boolean
  /** How many calls gave another result than in the turn. */
  disagreements: number
}

/** `writes` leaves out test runs, which are slow and seldom matter. */
export type Extent = 'writes' | 'writes and checks' | 'writes and reads'

/** A variable holds no more than 128 KiB. */
const OUTPUT_CHARACTERS = 30_000

const argumentsOf = ({ args }: TraceCall): JsonObject => (isObject(args) ? args : {})

/** DSH's other ways to change this machine's files. A snapshot shows what they did, and a control run cannot repeat them. */
export const isOtherLocalTool = (tool: string): boolean =>
  /^(?:str_replace_editor|pwsh|subagent\w*|terminal_\w+|job_\w+)$/.test(tool)

export const isTestRun = ({ tool, args }: TraceCall): boolean => isCheck({ tool, args: tidyArguments(tool, args) })

const isUnrepeatable = (call: TraceCall): boolean =>
  isOtherLocalTool(call.tool) || argumentsOf(call).run_in_background === true

function isWanted(call: TraceCall, extent: Extent): boolean {
  if (call.failed || isUnrepeatable(call) || !isLocalTool(call.tool)) return false
  if (isTestRun(call)) return extent === 'writes and checks'
  return (
    call.effect === 'write' ||
    extent === 'writes and reads' ||
    NAMES_OUTSIDE_PROGRAM.test(String(argumentsOf(call).command))
  )
}

async function repeat(cell: Cell, call: TraceCall): Promise<'agrees' | 'differs' | 'fails' | 'blocked'> {
  const args = argumentsOf(call)
  if (isFileTool(call.tool)) {
    const outcome = await runOnDisk({ kind: 'tool', tool: call.tool, args }, cell.disk)
    const value = outcome.kind === 'done' ? outcome.value : undefined
    if (!isObject(value)) return 'fails'
    const recorded = isObject(call.result) && !call.partial ? call.result : {}
    const sorted = (list: unknown): string[] =>
      Array.isArray(list) ? list.map((item) => JSON.stringify(item)).toSorted() : []
    const agrees = (key: string): boolean =>
      !(key in recorded) || isDeepStrictEqual(sorted(value[key]), sorted(recorded[key]))
    return ['lines', 'paths', 'matches'].every(agrees) && (recorded.operation ?? value.operation) === value.operation
      ? 'agrees'
      : 'differs'
  }
  const recorded = toBashResult(call.result)
  const env = {
    [RECORDED_OUTPUT]: recorded.stdout.slice(0, OUTPUT_CHARACTERS).replaceAll('\0', ''),
    [RECORDED_CODE]: String(recorded.exitCode),
  }
  const triedBefore = await cell.connectionsTried()
  const { stdout, stderr, exitCode } = await runBash(cell, String(args.command), {
    cwd: String(args.workdir ?? '.'),
    env,
  })
  // A pipe into `tail` hides the exit code, so a command that printed something else counts as failed too.
  const isSame = trimNewlines(stdout) === recorded.stdout
  const hasFailed = exitCode !== 0 && recorded.exitCode === 0
  const hitsWall = (await cell.connectionsTried()) > triedBefore || /read-only file system/i.test(stdout + stderr)
  if (hitsWall && (hasFailed || !isSame)) return 'blocked'
  if (hasFailed) return 'fails'
  return call.partial || isSame ? 'agrees' : 'differs'
}

/** An agent whose call fails puts it right and calls again. A workflow has to make only the second call. */
function withoutFalseStarts(made: { call: string[]; hasFailed: boolean }[]): string[][] {
  const kindOf = (call: string[]): string => call.slice(0, 3).join(' ')
  return made
    .filter(
      ({ call, hasFailed }, at) =>
        !hasFailed || !made.slice(at + 1).some((later) => kindOf(later.call) === kindOf(call)),
    )
    .map(({ call }) => call)
}

export function runControl(stage: Stage, start: Start, { calls }: Trace, extent: Extent): Promise<Control> {
  return stage.visit(start, {}, async ({ cell, answers, outsideCalls, observe }) => {
    const outside: { call: string[]; hasFailed: boolean }[] = []
    const blocked: TraceCall[] = []
    let isFaithful = !calls.some((call) => call.effect === 'write' && isUnrepeatable(call))
    let disagreements = 0
    for (const call of calls.filter((each) => isWanted(each, extent))) {
      const result = await repeat(cell, call)
      const hasFailed = call.tool === 'bash' && toBashResult(call.result).exitCode !== 0
      for (const made of (await outsideCalls()).slice(outside.length)) outside.push({ call: made, hasFailed })
      if (result !== 'agrees') disagreements++
      const isLostWrite = result === 'fails' && call.effect === 'write'
      if (isLostWrite) isFaithful = false
      if (result === 'blocked' || (isLostWrite && call.tool === 'bash')) blocked.push(call)
    }
    return {
      outcome: { ...(await observe()), outside: withoutFalseStarts(outside) },
      answers,
      blocked,
      isFaithful,
      disagreements,
    }
  })
}
