// DSH's file tools, as a workflow's steps see them, on the files of a cell.
import { dirname, matchesGlob, relative, resolve } from 'node:path'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import { editedText, plainText, writtenText } from '@crystra/workflow/language/change/file-tools'
import { decodeText, type Found, withoutBom } from '@crystra/workflow/language/change/file-value'
import type { Cell } from './cell/cell.ts'

type FileTool = (cell: Cell, args: JsonObject) => Promise<Json>

const linesOf = (text: string): string[] =>
  text === ''
    ? []
    : withoutBom(text)
        .replace(/\r?\n$/, '')
        .split(/\r?\n/)

export function lookAt(cell: Cell, path: string): Promise<Found> {
  return cell.read(resolve(cell.root, path)).catch((error: Error & { code?: string }) => {
    if (error.code === 'EISDIR') return 'folder' as const
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return undefined
    throw error
  })
}

async function textIfAny(cell: Cell, path: string): Promise<string | undefined> {
  const found = await lookAt(cell, path)
  if (found === undefined) return undefined
  const text = found === 'folder' ? undefined : decodeText(found)
  if (text === undefined) throw new Error(`cannot read "${path}": not a text file`)
  return text
}

async function textAt(cell: Cell, path: string): Promise<string> {
  const text = await textIfAny(cell, path)
  if (text === undefined) throw new Error(`cannot read "${path}": not found`)
  return text
}

export async function writeText(cell: Cell, path: string, text: string): Promise<void> {
  const target = resolve(cell.root, path)
  await cell.change('mkdir', dirname(target), { recursive: true })
  await cell.change('writeFile', target, text)
}

const read: FileTool = async (cell, { file_path, offset = 1, limit = Infinity }) => {
  const path = String(file_path)
  const all = linesOf(await textAt(cell, path)).map((text, index) => ({ number: index + 1, text }))
  const lines = all.slice(Number(offset) - 1, Number(offset) - 1 + Number(limit))
  return { path: resolve(cell.root, path), offset, lines, totalLines: all.length }
}

const write: FileTool = async (cell, { file_path, content }) => {
  const path = String(file_path)
  const before = (await textIfAny(cell, path)) ?? null
  await writeText(cell, path, writtenText(before ?? undefined, String(content)))
  return {
    path: resolve(cell.root, path),
    operation: before === null ? 'create' : 'update',
    before,
    after: String(content),
  }
}

const edit: FileTool = async (cell, args) => {
  const path = String(args.file_path)
  const saved = await textAt(cell, path)
  const edited = editedText(path, saved, args)
  await writeText(cell, path, edited)
  return { path: resolve(cell.root, path), before: plainText(saved), after: plainText(edited) }
}

/** As in ripgrep, a pattern with no slash matches a name at any depth, and a wildcard matches a leading dot. */
function fits(path: string, pattern: string): boolean {
  const undotted = (text: string): string => text.replace(/(^|\/)\./g, '$1\u2024')
  return matchesGlob(undotted(path), undotted(pattern.includes('/') ? pattern.replace(/^\.\//, '') : `**/${pattern}`))
}

const glob: FileTool = async (cell, { pattern, path: root = '.' }) => {
  const folder = resolve(cell.root, String(root))
  const found = await cell.run(['find', folder, '-name', '.git', '-prune', '-o', '-type', 'f', '-print0'])
  if (found.exitCode !== 0) throw new Error(found.stderr)
  const files = found.stdout.split('\0').slice(0, -1).toSorted()
  const paths = files.filter((file) => fits(relative(folder, file), String(pattern)))
  return { root, paths: paths.map((file) => relative(cell.root, file)) }
}

const grep: FileTool = async (cell, { pattern, path = '.', include }) => {
  const start = relative(cell.root, resolve(cell.root, String(path))) || '.'
  const search = [
    'git',
    'grep',
    '--no-index',
    '--exclude-standard',
    '--no-color',
    '-IPnz',
    '-e',
    String(pattern),
    '--',
    start,
  ]
  const found = await cell.run(search)
  if (found.exitCode !== 0 && found.exitCode !== 1) throw new Error(found.stderr)
  const isHidden = (file: string): boolean => /(?:^|\/)\./.test(relative(start, file))
  const matches = linesOf(found.stdout)
    .map((row) => row.split('\0'))
    .map(([file = '', number, line = '']) => ({ path: file, lineNumber: Number(number), line }))
  return { matches: matches.filter((match) => (include ? fits(match.path, String(include)) : !isHidden(match.path))) }
}

export const FILE_TOOLS: ReadonlyMap<string, FileTool> = new Map(Object.entries({ read, write, edit, glob, grep }))

/** Whether a call works on this machine's files, where a trial can really make it. */
export const isLocalTool = (tool: string): boolean => tool === 'bash' || FILE_TOOLS.has(tool)
