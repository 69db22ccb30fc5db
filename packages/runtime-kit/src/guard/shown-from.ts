// Traces a line of a result back to its file. Names in a result or a command are only leads: the file must have the line.
import { globSync } from 'node:fs'
import { resolve } from 'node:path'
import { entryAt } from '@crystra/host-kit/paths'
import { occurrencesOf, type Span } from '@crystra/host-kit/redaction/span'
import { type Line, lineAt, NUMBER, partsOf } from './hits.ts'
import type { QuotationTest } from './passages.ts'
import { type Source, TrackedFiles } from './tracked-files.ts'

const MOST_NAMES = 500
const FILE_TOOL = /^(?:read|edit|write|str_replace_editor)$/
/** What `grep` puts before a line: a file's name, perhaps after a revision, and perhaps a number. */
const NAMED = [/^((?:[^:\s]+:)?[^:]+):\d+:/, /^(.+?)-\d+-/, /^([^:]+):/, /^([^:\s]+:[^:]+):/, /^(\S+?\.\w+)-/]
/** What `git blame`, `diff`, `grep -C` and a test runner's excerpt put before a line. */
const MARGIN = /^(?:\^?[\da-f]{7,40} [^()]*\([^()]*\d\)|[\s>]*\d+ ?[|│-]|[-+<>]{1,2})/
/** Where a line was cut short or redacted. */
const GAP = /\[redacted[:\w]*\]|(?:\.\.\.|…)? ?[([][^()[\]]*\b(?:truncated|cut|omitted)\b.*/

export interface ShownBy {
  tool: string
  args: Record<string, unknown>
  workspace: string
}

const wordsOf = (command: string): string[] =>
  (command.match(/(?:"[^"]*"|'[^']*'|\\.|[^\s"'`;|&<>()])+/g) ?? []).map((word) => word.replace(/["']|\\(?= )/g, ''))

/** Gives the test of whether a hit in a call's result is a quotation in a file that the workspace's repository tracks. */
export function trackedQuotations(text: string, { tool, args, workspace }: ShownBy): QuotationTest {
  const files = new TrackedFiles(workspace)
  const command = tool === 'bash' || tool === 'pwsh' ? String(args.command) : ''
  const words = wordsOf(command).slice(0, MOST_NAMES)
  const usesGit = words.includes('git') && !words.includes('--no-index')
  const folders = [resolve(workspace, command && typeof args.workdir === 'string' ? args.workdir : '.')]
  for (const [at, word] of words.entries())
    if (/^(?:cd|pushd|-C)$/.test(word) && !/^\d*$/.test(words[at + 1] ?? ''))
      folders.unshift(resolve(folders[0] ?? '', words[at + 1] ?? ''))

  function sourcesNamed(name: string): Source[] {
    const [, path] = (usesGit && /^[^:]*:(.+)/.exec(name)) || []
    return folders.flatMap((cwd) => (path ? files.stored(cwd, name, path) : files.onDisk(resolve(cwd, name))) ?? [])
  }

  let ofCommand: Source[] | undefined
  function sourcesOfCommand(): Source[] {
    // A pattern that goes through every folder could take long.
    const expand = (word: string): string[] =>
      /^[^*]*(?:\*[^*]+){0,2}\*?$/.test(word) && /[*?{]/.test(word) ? globSync(word, { cwd: folders[0] }) : [word]
    return (ofCommand ??= words.flatMap(expand).slice(0, MOST_NAMES).flatMap(sourcesNamed))
  }

  /** The versions of the file whose diff holds a position. */
  function sourcesOfDiff(position: number): Source[] {
    const start = text.lastIndexOf('diff --git ', position)
    if (start < 0 || !usesGit) return []
    const header = text.slice(start, text.indexOf('\n@@', start))
    const name =
      /^\+\+\+ "?(?!\/dev\/null)(?:\w\/)?(.*?)"?\t?$/m.exec(header) ?? /^--- "?(?:\w\/)?(.*?)"?\t?$/m.exec(header)
    const path = name?.[1] ?? ''
    const ids = /^index (\w+)\.\.(\w+)/m.exec(header)?.slice(1) ?? []
    const versions = ids.flatMap((id) => files.stored(folders[0] ?? workspace, id, path) ?? [])
    return versions.length === 2 ? versions : [...versions, ...[files.onDisk(resolve(files.root(), path)) ?? []].flat()]
  }

  /** Each guess at where the file's own line starts, with the files that it may be from. The surest is first. */
  function* leadsOf(lines: Line[], at: number, line: Line): Generator<[start: number, sources: Source[]]> {
    const shown = text.slice(line.start, line.end)
    if (FILE_TOOL.test(tool)) {
      const start = line.start + (/^(?:\d+: | *\d+(?:\t| {2}))/.exec(shown)?.[0].length ?? 0)
      yield [start, sourcesNamed(String(args.file_path ?? args.path))]
    }
    if (tool !== 'grep' && !command) return
    for (const [prefix, name] of NAMED.map((pattern) => pattern.exec(shown.slice(0, 500)) ?? []))
      if (prefix && name) yield [line.start + prefix.length, sourcesNamed(name)]
    if (NUMBER.test(shown)) {
      const heading = lines.slice(0, at).findLast(({ start, own }) => start === own)
      if (heading) yield [line.own, sourcesNamed(text.slice(heading.start, heading.end).replace(/:$/, ''))]
    }
    if (!command) return
    const starts = [line.own, line.start + (MARGIN.exec(shown)?.[0].length ?? 0)]
    for (const start of starts) yield [start, sourcesOfDiff(line.start)]
    for (const start of starts) yield [start, sourcesOfCommand()]
    // These print files that neither the command nor its output names.
    if (!/\b(?:grep|rg|xargs|find|for)\b|\*\*/.test(command) || /:\/\/|\b(?:curl|wget|gh)\b/.test(command)) return
    const [cwd = workspace] = folders
    const searched = words.filter((word) => word && entryAt(resolve(cwd, word))?.isDirectory())
    yield [line.own, files.holding(cwd, searched, text.slice(line.own, line.end).trim())]
  }

  function isQuotedPart(lines: Line[], [from, to]: Span): boolean {
    const at = lineAt(lines, from)
    const line = lines[at]
    if (!line || files.isLate()) return false
    for (const [start, sources] of leadsOf(lines, at, line)) {
      if (start > from) continue
      const before = text.slice(start, from).split(GAP).at(-1)?.trimStart() ?? ''
      const after = text.slice(to, line.end).split(GAP)[0] ?? ''
      const piece = before + text.slice(from, to) + after
      // Another program of the same command could print the quoted words alone, and give them a payload on the next line.
      if (command && piece.length <= to - from + 1 && !/^\s*(?:git )?(?:grep|rg)\b[^;&\n]*$/.test(command)) {
        const hasLine = ({ text: file }: Source): boolean => file.split('\n').some((each) => each.trim() === piece)
        if (!sources.some(hasLine)) continue
      }
      const verdicts = sources.flatMap((source) =>
        occurrencesOf([piece], source.text).map(([found]) => {
          const span: Span = [found + before.length, found + before.length + to - from]
          return source.quotes(span)
        }),
      )
      if (verdicts.length > 0) return verdicts.every(Boolean)
    }
    return false
  }

  // People do not see invisible characters when they review a file, so those are no quotation of theirs.
  return (lines, hit) =>
    !/[\u{e0020}-\u{e007e}]/u.test(text.slice(...hit)) && partsOf(lines, hit).every((part) => isQuotedPart(lines, part))
}
