// An agent that has seen a file earlier in its session changes it without reading it again. Its turn then shows no source
// for what it knew, such as the old version number. The snapshot still has the file, and a workflow can read it.
import { isObject } from '@crystra/host-kit/json'
import { decodeText } from '@crystra/workflow/language/change/file-value'
import type { Declined, Learned, TraceCall } from '../evidence/trace.ts'
import type { Turn } from '../evidence/turns/turn.ts'
import type { Trial } from '../trial/trial.ts'
import { learn, MOST_LESSONS } from './learn.ts'

/** A turn that changed more files than these ran a tool over them, and knew none by heart. */
const MOST_FILES = 10
/** DSH's `read` gives about this much at once. */
const MOST_BYTES = 50_000

function readOf(path: string, text: string): TraceCall {
  const lines = text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line, index) => ({ number: index + 1, text: line }))
  const result = { path, offset: 1, lines, totalLines: lines.length }
  return { tool: 'read', args: { file_path: path }, result, effect: 'read' }
}

/** The reads that a turn would have made of the files that it edited, had it begun a new session. */
async function skippedReadsOf(turn: Turn, trial: Trial): Promise<TraceCall[]> {
  const changes = [...((await trial.sceneOf(turn))?.expected.files.values() ?? [])]
  const wasRead = turn.calls.flatMap(({ tool, args }) => (tool === 'read' && isObject(args) ? args.file_path : []))
  const reads: TraceCall[] = []
  for (const { path, before, after } of changes.length <= MOST_FILES ? changes : []) {
    if (!before || !after || wasRead.includes(String(path))) continue
    const bytes = await trial.read(before)
    const text = bytes.length <= MOST_BYTES ? decodeText(bytes) : undefined
    if (text !== undefined) reads.push(readOf(String(path), text))
  }
  return reads
}

/** Searches the turns as they were made and, if that finds nothing, once more with the reads that they skipped. */
export async function searchTurns(turns: Turn[], trial: Trial): Promise<Learned | Declined> {
  const searchIn = (traces: Turn[]): Promise<Learned | Declined> =>
    learn(traces, { judge: (bundle) => trial.judge(bundle, turns) })
  const asMade = await searchIn(turns)
  if (asMade.workflow !== null) return asMade

  const filledIn: Turn[] = []
  for (const [index, turn] of turns.entries()) {
    const reads = index < turns.length - MOST_LESSONS ? [] : await skippedReadsOf(turn, trial)
    filledIn.push(reads.length > 0 ? { ...turn, calls: [...reads, ...turn.calls] } : turn)
  }
  if (filledIn.every((turn, index) => turn === turns[index])) return asMade
  const found = await searchIn(filledIn)
  return found.workflow === null ? asMade : found
}
