import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { gunzipSync } from 'node:zlib'
import type { FileVersion } from '@crystra/snapshots'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { unzipSync } from 'fflate'
import { parseTar } from 'nanotar'
import { textsBehind } from '../replay/any-text.ts'
import { LIMITS } from '@crystra/workflow/language/limits'
import { decodeText } from '@crystra/workflow/language/change/file-value'
import type { Outcome } from '../../evidence/outcome.ts'

export type Read = (version: FileVersion) => Promise<Buffer>

export interface FileDifference {
  path: string
  /** `stray`: only the workflow changed it. `missing`: only the turn did. */
  kind: 'stray' | 'missing' | 'other'
  expected?: FileVersion
  made?: FileVersion
}

const DIFF_CHARACTERS = 3000
const DIFF_MS = 1000

/** An archive holds the time at which it was made, so only the files in it count. */
function unpacked(path: string, bytes: Uint8Array): unknown {
  const listed = (entries: [string, Uint8Array | undefined][]): string[] =>
    entries
      .flatMap(([name, data]) => (data?.length ? `${basename(name)} ${Buffer.from(data).toString('base64')}` : []))
      .toSorted()
  try {
    if (/\.t?gz$/.test(path))
      return unpacked(
        path.replace(/\.gz$/, '').replace(/\.tgz$/, '.tar'),
        gunzipSync(bytes, { maxOutputLength: LIMITS.outputBytes }),
      )
    if (path.endsWith('.tar')) return listed(parseTar(new Uint8Array(bytes)).map(({ name, data }) => [name, data]))
    if (/\.(?:zip|jar)$/.test(path))
      return listed(
        Object.entries(unzipSync(bytes, { filter: ({ originalSize }) => originalSize <= LIMITS.outputBytes })),
      )
  } catch {
    // What cannot be unpacked is compared as it is.
  }
  return bytes
}

/** A model's text may stand for what the turn wrote anew, and never for lines that were there before. */
function fitsWithModelText(made: string, expected: string, before: string): boolean {
  const old = new Set(before.split('\n').filter((line) => /[\p{L}\p{N}]/u.test(line)))
  const madeLines = new Set(made.split('\n'))
  const isOld = (line: string): boolean => old.has(line) && !madeLines.has(line)
  return textsBehind(made, expected)?.every((text) => !text.split('\n').some(isOld)) ?? false
}

async function isSame(
  { path, expected, made }: FileDifference,
  before: FileVersion | undefined,
  read: Read,
): Promise<boolean> {
  if (!expected || !made || expected.id === made.id || expected.mode !== made.mode)
    return isDeepStrictEqual(expected, made)
  const [ours, theirs, old] = await Promise.all([read(made), read(expected), before ? read(before) : ''])
  return (
    isDeepStrictEqual(unpacked(path, ours), unpacked(path, theirs)) ||
    fitsWithModelText(String(ours), String(theirs), String(old))
  )
}

export async function compareFiles(
  expected: Outcome['files'],
  made: Outcome['files'],
  read: Read,
): Promise<FileDifference[]> {
  const differences: FileDifference[] = []
  for (const [key, { path, before }] of new Map([...expected, ...made])) {
    const [theirs, ours] = [expected.get(key), made.get(key)]
    const difference: FileDifference = {
      path: String(path),
      kind: theirs && ours ? 'other' : ours ? 'stray' : 'missing',
      expected: theirs ? theirs.after : before,
      made: ours ? ours.after : before,
    }
    if (!(await isSame(difference, before, read))) differences.push(difference)
  }
  return differences
}

/** A unified diff of two versions of a file, under these labels. */
export async function diffOf(
  path: string,
  versions: (FileVersion | undefined)[],
  labels: [string, string],
  read: Read,
): Promise<string> {
  const [from, to] = await Promise.all(
    versions.map(async (version) => (version ? decodeText(await read(version)) : '')),
  )
  const [fromName = '', toName = ''] = labels.map((label, index) =>
    versions[index] ? `${label}/${path}` : `/dev/null`,
  )
  const header = `--- ${fromName}\n+++ ${toName}\n`
  if (from === undefined || to === undefined) return `${header}The file is not text.`
  if (from === to)
    return `${header}The mode is ${versions[0]?.mode ?? 'none'}, and then ${versions[1]?.mode ?? 'none'}.`
  const options = { context: 3, timeout: DIFF_MS, headerOptions: FILE_HEADERS_ONLY }
  const patch = createTwoFilesPatch(fromName, toName, from, to, undefined, undefined, options)
  const text = patch?.trimEnd() ?? `${header}Too much differs to show.`
  // It is cut between words, since redaction would not know half of a secret.
  return text.length > DIFF_CHARACTERS ? `${text.slice(0, DIFF_CHARACTERS).replace(/[\w+/=.-]{1,500}$/, '')}…` : text
}
