import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { trimNewlines } from '@crystra/host-kit/text'
import type { TraceCall } from '../trace.ts'
import type { LoggedCall } from './calls.ts'

type Value = Pick<TraceCall, 'result' | 'partial' | 'failed'>
/** Nothing when the text is not in the tool's form. */
type Rebuild = (text: string, args: JsonObject, meta: JsonObject | undefined) => Value | undefined

/** What `shorten` leaves in a text. */
export const SHORTENED = / … \(\d+ characters left out\) … /
const CUT =
  /\[output truncated; full output: |Full formatted result stored at: |\[\.\.\. tool result middle pruned|\[(?:redacted(?::\w{8})?|withheld)\]/
const CUT_LINE = /\(line truncated(?: to \d+ chars)?\)$|\[(?:redacted(?::\w{8})?|withheld)\]/
const BASH_NOTICE = /^\[(?:exit code: (\d+)|(timed out after|killed by signal:|stopped:|sandbox:) .*)\]$/
/** A newer DSH lets a command that outlasts its limit go on as a background job. */
const STILL_RUNNING = /^\[still running after \d+ms; moved to background job /m

const isCut = (text: string): boolean => CUT.test(text) || SHORTENED.test(text)

export function jsonOrText(text: string): Json {
  try {
    return JSON.parse(text) as Json
  } catch {
    return text
  }
}

const bash: Rebuild = (text, args) => {
  if (args.run_in_background || STILL_RUNNING.test(text)) return undefined
  const lines = text.split('\n')
  let exitCode: number | null = 0
  let failed = false
  for (let notice; lines.length > 1 && (notice = BASH_NOTICE.exec(lines.at(-1) ?? '')); lines.pop()) {
    if (notice[1]) exitCode = Number(notice[1])
    else if (notice[2] !== 'sandbox:') [exitCode, failed] = [null, true]
  }
  const body = lines.join('\n')
  const [stdout = '', ...rest] = body === '(no output)' ? [] : body.split(/(?<=^|\n)\[stderr\]\n/)
  const result = { stdout: trimNewlines(stdout), stderr: trimNewlines(rest.join('[stderr]\n')), exitCode }
  return { result, failed, partial: failed || rest.length > 1 || isCut(text) }
}

type Window = { path: string; offset: number; lines: { number: number; text: string }[]; totalLines: number }

function windowIn(text: string): Window | undefined {
  const [, path, body = ''] =
    /^<path>(.*)<\/path>\n<type>file<\/type>\n<content>\n([^]*)\n<\/content>$/.exec(text) ?? []
  if (path === undefined) return undefined
  const rows = body.split('\n')
  const lines = rows.flatMap((row) => {
    const [, number, line = ''] = /^(\d+): (.*)$/s.exec(row) ?? []
    return number ? { number: Number(number), text: line } : []
  })
  const total = /(?:total|of) (\d+)/.exec(rows.at(-1) ?? '')?.[1]
  // Output that was capped does not say how long the file is, only that there is more.
  return { path, offset: lines[0]?.number ?? 1, lines, totalLines: Number(total ?? (lines.at(-1)?.number ?? 0) + 1) }
}

const read: Rebuild = (text, args, meta) => {
  const window = Array.isArray(meta?.lines) ? (meta as Window) : windowIn(text)
  if (!window) return undefined
  const { path, offset, lines, totalLines } = window
  const wanted = Math.min(Number(args.limit ?? Infinity), totalLines - offset + 1)
  const partial = lines.length < wanted || lines.some((line) => CUT_LINE.test(line.text)) || (!meta && isCut(text))
  return { result: { path, offset, lines, totalLines }, partial }
}

const glob: Rebuild = (text, { path: root = '.' }, meta) => {
  if (Array.isArray(meta?.paths)) return { result: { root, paths: meta.paths }, partial: meta.truncated === true }
  const [list = '', notice] = text.split('\n\n')
  const paths = text === 'No files found' ? [] : list.split('\n')
  return { result: { root, paths }, partial: notice !== undefined || isCut(text) }
}

type FileMatches = { path: string; matches: { lineNumber: number; line: string }[] }

function filesIn(text: string): FileMatches[] {
  return text
    .split('\n\n')
    .slice(1)
    .map((section) => {
      const [path = '', ...rows] = section.split('\n')
      const matches = rows.flatMap((row) => {
        const [, number, line = ''] = /^Line (\d+): (.*)$/s.exec(row) ?? []
        return number ? { lineNumber: Number(number), line } : []
      })
      return { path, matches }
    })
}

const grep: Rebuild = (text, _args, meta) => {
  const listed = Array.isArray(meta?.files) ? (meta.files as FileMatches[]) : undefined
  if (!listed && !/^(?:Found \d|No matches found$)/.test(text)) return undefined
  const matches = (listed ?? filesIn(text)).flatMap(({ path, matches }) => matches.map((match) => ({ path, ...match })))
  const isShort = listed ? meta?.truncated === true : /^Found \d+ of /.test(text) || isCut(text)
  return { result: { matches }, partial: isShort || matches.some(({ line }) => CUT_LINE.test(line)) }
}

// The log does not keep what a file held before, nor what an edit made of it.
const write: Rebuild = (text, { content: after = '' }): Value | undefined => {
  const [, path, verb] = /^<path>(.*)<\/path>\n<type>file<\/type>\n<content>\n(\w+)/.exec(text) ?? []
  if (path === undefined) return undefined
  if (verb === 'Created') return { result: { path, operation: 'create', before: null, after } }
  return { result: { path, operation: 'update', after }, partial: true }
}

const edit: Rebuild = (text) => {
  const [, path] = /^The file (.*) has been updated/.exec(text) ?? []
  return path === undefined ? undefined : { result: { path }, partial: true }
}

const REBUILDS = new Map(Object.entries({ bash, read, glob, grep, write, edit }))

/** The value that a workflow's step would have had from this call. */
export function rebuildValue({ tool, args, text, meta, isError, isPartial }: LoggedCall): Value {
  if (isError) return { result: text, failed: true }
  const rebuild = REBUILDS.get(tool)
  if (!rebuild) return { result: jsonOrText(text), partial: isPartial || isCut(text) }
  const value = rebuild(text, isObject(args) ? args : {}, isObject(meta) ? meta : undefined)
  return value ? { ...value, partial: value.partial || isPartial } : { result: text, partial: true }
}
