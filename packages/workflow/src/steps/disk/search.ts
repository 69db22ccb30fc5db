// The glob and grep tools. They choose files as DSH's do, which run ripgrep.
import { isUtf8 } from 'node:buffer'
import { basename, isAbsolute, join, relative, resolve } from 'node:path'
import { CrystraError } from '@crystra/host-kit/errors'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import { isInside } from '@crystra/host-kit/paths'
import { UNDECODABLE } from '../../language/undecodable.ts'
import { UNDECODABLE_LINE } from '../tool-result.ts'
import { nameIn, textIn } from './arguments.ts'
import type { Disk } from './disk.ts'
import { decidingRule, type IgnoreRules, type Rule, ruleOf, rulesAround, rulesInside } from './ignore-rules.ts'
import { compileLinePattern } from './line-pattern.ts'

const VERSION_CONTROL = new Set(['.git', '.svn', '.hg', '.bzr', '.jj', '.sl'])
/** A search of a folder leaves a file at the first block of this size that holds a NUL byte. */
const BLOCK_BYTES = 65_536

interface Search {
  disk: Disk
  /** The tool's `path`, as it was written. */
  start: string | undefined
  /** The tool's own pattern for names, which wins over every ignore file. */
  wanted: Rule | undefined
  /** Grep passes over hidden and ignored files. Glob passes over only the folders of version control. */
  skipsIgnored: boolean
  signal: AbortSignal | undefined
}

function isChosen({ wanted, skipsIgnored }: Search, path: string, isFolder: boolean, rules?: IgnoreRules): boolean {
  if (!skipsIgnored && VERSION_CONTROL.has(basename(path))) return false
  if (wanted?.matches(path, isFolder)) return !wanted.isNegated
  if (wanted && !wanted.isNegated && !isFolder) return false
  if (!rules) return true
  return decidingRule(rules, path, isFolder)?.isNegated ?? !basename(path).startsWith('.')
}

async function* walk(search: Search, folder: string, outer: IgnoreRules | undefined): AsyncGenerator<string> {
  search.signal?.throwIfAborted()
  const rules = outer && (await rulesInside(search.disk, folder, outer))
  for (const { name, kind } of (await search.disk.list(folder)).toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, name)
    if (kind === 'other' || !isChosen(search, path, kind === 'folder', rules)) continue
    if (kind === 'folder') yield* walk(search, path, rules)
    else yield path
  }
}

function shown(root: string, path: string): string {
  return isAbsolute(path) && isInside(resolve(path), root) ? relative(root, path) || '.' : path
}

/** Gives each file with the name that the result has for it, which begins with `path` as that was written. */
async function* filesOf(search: Search): AsyncGenerator<{ path: string; name: string; isNamed: boolean }> {
  const { disk, start, skipsIgnored } = search
  const top = resolve(disk.root, start ?? '.')
  const entry = await disk.stat(top)
  if (entry?.kind === 'file') return yield { path: top, name: shown(disk.root, start ?? ''), isNamed: true }
  if (entry?.kind !== 'folder') throw new CrystraError(`Cannot search "${start}": there is no such file or folder.`)
  const prefix = start === undefined ? '' : start.replace(/\/?$/, '/')
  for await (const path of walk(search, top, skipsIgnored ? await rulesAround(disk, top) : undefined))
    yield { path, name: shown(disk.root, prefix + relative(top, path)), isNamed: false }
}

/** A pattern with a slip in it would match nothing, which must not pass for an empty result. */
function wantedBy(pattern: string, root: string): Rule {
  if (/\{[^}]*$|\[/.test(pattern.replace(/\\.|\[[^\]]+\]/g, '')))
    throw new CrystraError(`The pattern ${JSON.stringify(pattern)} has a "{" or a "[" that is never closed.`)
  return ruleOf(pattern, root)
}

const optionalName = (args: JsonObject, key: string): string | undefined =>
  args[key] === undefined ? undefined : nameIn(args, key)

/** Lists the files that fit a pattern, the one that was changed longest ago first. */
export async function glob(disk: Disk, args: JsonObject, signal?: AbortSignal): Promise<Json> {
  const start = optionalName(args, 'path')
  const wanted = wantedBy(nameIn(args, 'pattern'), disk.root)
  const files: { name: string; modifiedAt: number }[] = []
  for await (const { path, name } of filesOf({ disk, start, wanted, skipsIgnored: false, signal }))
    files.push({ name, modifiedAt: (await disk.stat(path))?.modifiedAt ?? 0 })
  const paths = files.toSorted((a, b) => a.modifiedAt - b.modifiedAt).map(({ name }) => name)
  return { root: shown(disk.root, start ?? '.'), paths }
}

/** A file's bytes as UTF-8, without a BOM. */
function withoutMark(bytes: Buffer): Buffer {
  const mark = bytes.toString('hex', 0, 3)
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark.slice(0, 4)]
  if (encoding) return Buffer.from(new TextDecoder(encoding).decode(bytes))
  return mark === 'efbbbf' ? bytes.subarray(3) : bytes
}

function* matchingLines(
  file: Uint8Array,
  isNamed: boolean,
  isMatch: (line: string) => boolean,
): Generator<{ lineNumber: number; line: string }> {
  const bytes = withoutMark(Buffer.from(file.buffer, file.byteOffset, file.length))
  const firstNul = isNamed ? -1 : bytes.indexOf(0)
  const size = firstNul < 0 ? bytes.length : firstNul - (firstNul % BLOCK_BYTES)
  for (let start = 0, lineNumber = 1; start < size; lineNumber++) {
    const lineEnd = bytes.indexOf('\n', start)
    const raw = bytes.subarray(start, lineEnd < 0 ? undefined : lineEnd)
    const text = raw.toString()
    start += raw.length + 1
    if (!isMatch(text)) continue
    const line = lineEnd < 0 ? text : text.replace(/\r$/, '')
    yield { lineNumber, line: isUtf8(raw) ? line : UNDECODABLE_LINE + UNDECODABLE }
  }
}

/** Lists the lines that match a regular expression, by file and then by line. */
export async function grep(disk: Disk, args: JsonObject, signal?: AbortSignal): Promise<Json> {
  const pattern = textIn(args, 'pattern')
  if (pattern === '') throw new CrystraError('"pattern" is empty.')
  const isMatch = compileLinePattern(pattern)
  const include = optionalName(args, 'include')
  if (include?.startsWith('!') || include?.replace(/\{.*\}/, '').includes(','))
    throw new CrystraError('"include" must be one pattern that is not negated. For several, write {a,b}.')
  const wanted = include === undefined ? undefined : wantedBy(include, disk.root)
  const search = { disk, start: optionalName(args, 'path'), wanted, skipsIgnored: true, signal }
  const matches: Json[] = []
  for await (const { path, name, isNamed } of filesOf(search)) {
    signal?.throwIfAborted()
    for (const match of matchingLines(await disk.read(path), isNamed, isMatch)) matches.push({ path: name, ...match })
  }
  return { matches }
}
