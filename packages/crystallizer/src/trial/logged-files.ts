// No snapshot holds an ignored file such as .env, but an agent mostly reads a file before it changes it.
import { basename, normalize } from 'node:path'
import { isObject } from '@crystra/host-kit/json'
import { toBashResult } from '../evidence/lessons/bash-result.ts'
import type { Trace, TraceCall } from '../evidence/trace.ts'

/** Texts by path. Null for a file that was not there. */
export type LoggedFiles = Map<string, string | null>

/** The file whose whole content, or absence, a call shows. */
function shownBy({ tool, args, result, partial, failed }: TraceCall): [path: string, text: string | null] | undefined {
  if (partial || failed || !isObject(args) || !isObject(result)) return undefined
  if (tool === 'write' && result.operation === 'create') return [String(args.file_path), null]
  if (tool === 'read' && Array.isArray(result.lines) && result.lines.length === result.totalLines)
    return [String(args.file_path), result.lines.map((line) => `${isObject(line) ? line.text : ''}\n`).join('')]
  const [, path] = (tool === 'bash' && !args.workdir && /^cat ([\w./-]+)$/.exec(String(args.command))) || []
  if (!path) return undefined
  const { stdout, exitCode } = toBashResult(result)
  return exitCode === 0 ? [path, stdout && `${stdout}\n`] : undefined
}

/** What files held when the turn began, as far as it saw them before any write of its own named them. */
export function loggedFilesOf({ calls }: Trace): LoggedFiles {
  const files: LoggedFiles = new Map()
  let writes = ''
  for (const call of calls) {
    const [path, text = null] = shownBy(call) ?? []
    if (path && !files.has(normalize(path)) && !writes.includes(basename(path))) files.set(normalize(path), text)
    if (call.effect === 'write' && !call.failed) writes += JSON.stringify(call.args)
  }
  return files
}
