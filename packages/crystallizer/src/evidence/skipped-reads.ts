// An agent that has seen a file earlier in its session changes it without reading it again. Its turn then shows no source
// for what it knew, such as the old version number. The snapshot still has the file, and a workflow can read it.
import { isObject } from '@crystra/host-kit/json'
import type { Effect, Snapshots } from '@crystra/snapshots'
import { decodeText } from '@crystra/workflow/language/change/file-value'
import type { Trace, TraceCall } from './trace.ts'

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
export async function skippedReadsOf({ calls }: Trace, effect: Effect, snapshots: Snapshots): Promise<TraceCall[]> {
  const changes = await snapshots.changes(effect.before.files, effect.after.files)
  const wasRead = calls.flatMap(({ tool, args }) => (tool === 'read' && isObject(args) ? args.file_path : []))
  const reads: TraceCall[] = []
  for (const { path, before, after } of changes.length <= MOST_FILES ? changes : []) {
    if (!before || !after || wasRead.includes(String(path))) continue
    const bytes = await snapshots.read(before)
    const text = bytes.length <= MOST_BYTES ? decodeText(bytes) : undefined
    if (text !== undefined) reads.push(readOf(String(path), text))
  }
  return reads
}
