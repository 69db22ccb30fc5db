import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Json } from '@crystra/host-kit/json'
import { onTestFinished } from 'vitest'
import { crystallize, rehearse } from './library.ts'
import type { Trace, TraceCall } from './evidence/trace.ts'

export const THURSDAY = '2026-03-12T10:30:00+01:00'

export const read = (tool: string, args: Json, result: Json): TraceCall => ({ tool, args, result, effect: 'read' })
export const write = (tool: string, args: Json, result: Json = 'OK'): TraceCall => ({
  tool,
  args,
  result,
  effect: 'write',
})
export const bash = (command: string, stdout?: string): TraceCall =>
  (stdout === undefined ? write : read)('bash', { command }, { stdout: stdout ?? '', stderr: '', exitCode: 0 })

/** A task: its request, and the calls that do it right in a world of its own. */
export const turn = (request: string, calls: TraceCall[], at = THURSDAY): Trace => ({ request, at, calls })

/** Learns from the lessons, then meets the new turn's world. Gives the status and the arguments of each write. */
export async function tryOn(
  lessons: Trace[],
  { request, at, calls }: Trace,
): Promise<[status: string, writes: Json[]]> {
  const { workflow, reason } = await crystallize(lessons)
  if (!workflow) return [`declined: ${reason}`, []]
  const writes: Json[] = []
  const answers = calls.filter(({ effect }) => effect === 'read')
  const callTool = (tool: string, given: Json): Promise<Json> => {
    const args = tool === 'bash' ? { command: (given as { command: string }).command } : given
    const answer = answers.find((call) => call.tool === tool && JSON.stringify(call.args) === JSON.stringify(args))
    if (answer && answers.filter((call) => JSON.stringify(call.args) === JSON.stringify(args)).length > 1)
      answers.splice(answers.indexOf(answer), 1)
    if (answer) return Promise.resolve(answer.result)
    if (tool === 'read') return Promise.reject(new Error('There is no such file.'))
    writes.push(args)
    return Promise.resolve(calls.find((call) => call.tool === tool && call.effect === 'write')?.result ?? 'OK')
  }
  return [(await rehearse(workflow, { request, at, callTool })).status, writes]
}

export const writesIn = ({ calls }: Trace): Json[] =>
  calls.filter(({ effect }) => effect === 'write').map(({ args }) => args)

/** An empty folder that is removed when the test ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'crystra-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}
