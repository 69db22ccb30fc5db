// DSH's file tools, with the values that a workflow's steps get from them, on a disk that no DSH stands before.
import { resolve } from 'node:path'
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import type { ChangeRequest, FileRequest, Outcome, ToolRequest } from '../../engine/protocol.ts'
import { editedText, plainText, writtenText } from '../../language/change/file-tools.ts'
import { decodeText } from '../../language/change/file-value.ts'
import { withLf } from '../../language/change/splice.ts'
import { type Files, inTurnFor, runChange, runFile } from '../files.ts'
import { type FileToolName, isFileTool } from '../tool-names.ts'
import { boundedResult } from '../tool-result.ts'
import { countIn, nameIn, textIn } from './arguments.ts'
import { type Disk, foundAt } from './disk.ts'

type FileTool = (disk: Disk, args: JsonObject, signal?: AbortSignal) => Promise<Json>

async function textIfAny(disk: Disk, path: string): Promise<string | undefined> {
  const found = await foundAt(disk, path)
  if (found === undefined) return undefined
  const text = found === 'folder' ? undefined : decodeText(found)
  if (text !== undefined) return text
  const why = found === 'folder' ? 'not a regular file' : found.includes(0) ? 'binary file' : 'invalid UTF-8 text'
  throw new CrystraError(`cannot read "${resolve(disk.root, path)}": ${why}`)
}

async function textAt(disk: Disk, path: string): Promise<string> {
  const text = await textIfAny(disk, path)
  if (text === undefined) throw new CrystraError(`cannot read "${resolve(disk.root, path)}": not found`)
  return text
}

const read: FileTool = async (disk, args) => {
  const path = resolve(disk.root, nameIn(args, 'file_path'))
  const [offset = 1, limit = Infinity] = [countIn(args, 'offset'), countIn(args, 'limit')]
  const all = plainText(await textAt(disk, path)).split('\n')
  if (all.at(-1) === '') all.pop()
  if (offset > Math.max(all.length, 1))
    throw new CrystraError(`offset ${offset} is out of range for "${path}" (${all.length} lines)`)
  const lines = all.slice(offset - 1, offset - 1 + limit).map((text, index) => ({ number: offset + index, text }))
  return { path, offset, lines, totalLines: all.length }
}

const write: FileTool = async (disk, args) => {
  const path = resolve(disk.root, nameIn(args, 'file_path'))
  const saved = await textIfAny(disk, path)
  const content = writtenText(saved, textIn(args, 'content'))
  await disk.write(path, content)
  const before = saved === undefined ? null : plainText(saved)
  return { path, operation: before === null ? 'create' : 'update', before, after: withLf(content) }
}

const edit: FileTool = async (disk, args) => {
  const path = resolve(disk.root, nameIn(args, 'file_path'))
  const saved = await textAt(disk, path)
  const edited = editedText(path, saved, args)
  await disk.write(path, edited)
  return { path, before: plainText(saved), after: plainText(edited) }
}

const TOOLS: Record<FileToolName, FileTool> = {
  read,
  write,
  edit,
  // Their libraries are loaded only by a workflow that searches.
  glob: async (...args) => (await import('./search.ts')).glob(...args),
  grep: async (...args) => (await import('./search.ts')).grep(...args),
}

function outcomeOf(work: Promise<Json>): Promise<Outcome> {
  return work.then(
    (value) => ({ kind: 'done', value }),
    (error) => ({ kind: 'failed', message: messageOf(error) }),
  )
}

/** Does a `file` step, a `change` step, or a step that calls one of the file tools. */
export async function runOnDisk(
  request: FileRequest | ChangeRequest | ToolRequest,
  disk: Disk,
  signal?: AbortSignal,
): Promise<Outcome> {
  const files: Files = {
    root: disk.root,
    look: async (path) => ({ kind: 'seen', found: await foundAt(disk, path) }),
    write: (path, content) => outcomeOf(disk.write(resolve(disk.root, path), content).then(() => null)),
  }
  if (request.kind === 'file') return runFile(request, files)
  if (request.kind === 'change') return runChange(request, files)
  const { tool, args } = request
  if (!isFileTool(tool)) return { kind: 'failed', message: `The tool "${tool}" needs DSH.`, refused: true }
  const call = (): Promise<Outcome> => outcomeOf(TOOLS[tool](disk, args, signal))
  if (tool === 'write' || tool === 'edit') return inTurnFor(disk.root, String(args.file_path), call)
  return tool === 'read' ? call() : boundedResult(await call())
}
