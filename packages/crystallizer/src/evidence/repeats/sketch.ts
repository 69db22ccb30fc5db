// A turn in about a kilobyte: enough to tell whether a later turn is the same chore, without its log or its files.
import { crc32 } from 'node:zlib'
import { redact } from '@crystra/host-kit/redaction'
import type { Snapshots } from '@crystra/snapshots'
import { hasShortAnswer } from '../chores.ts'
import { changedLines, MOST_FILES, refKindsOf } from '../effect-marks.ts'
import { distinct, textOf } from '../leaves.ts'
import { programsOf, workOf } from '../lessons/command.ts'
import { type Call, isCheck, toLesson } from '../lessons/lesson.ts'
import { outcomeOf } from '../outcome.ts'
import type { Turn } from '../turns/turn.ts'
import { needsJudgment } from './open-ended.ts'

/** Checksums of words, in rising order. They compare as the words would, and hold no text of a file. */
export type Words = number[]

export interface Sketch {
  /** The request's words. */
  asked: Words
  /** Those of them that the work does not repeat, which are its wording rather than its values. */
  wording: Words
  /** The request leaves it to the agent to work out what is to be done. */
  isOpenEnded: boolean
  /** The kinds of ref that moved, and the programs that work outside the machine. Unknown without a snapshot. */
  moved?: string
  /** The programs and tools that did the work, such as "git commit". */
  programs: string
  /** The words of the commands that did it. None when the agent edited a file itself. */
  commands: Words
  /** What it did to files, unless git did that. */
  edits?: {
    paths: Words
    /** The words of the lines that changed. */
    lines: Words
    /** Those that are new in the file's changed lines. */
    written: Words
    /** A checksum of the changed lines' punctuation. */
    outline: number
  }
  /** For a turn that only read: the words of its short answer that it did not read anywhere. */
  answer?: Words
}

/** What a turn did to one file. */
export interface Edit {
  path: string
  added: string[]
  removed: string[]
}

/** What a turn's snapshots show. */
export interface Seen {
  edits: Edit[]
  refs: string[]
}

const MOST_WORDS = 48
const MOST_LINES = 200
const LONGEST_LINE = 400
const WORD = /\p{sc=Han}|\p{Lu}+(?!\p{Ll})|\p{Lu}?(?:(?!\p{sc=Han})[\p{Ll}\p{Lo}\p{M}])+/gu
const FILE_TOOLS = new Set(['edit', 'write', 'str_replace_editor'])
/** What these write is the repository's history or a message, which differs each time in the most mechanical chore. */
const VERSION_CONTROL = /^(?:git|gh) /
/** Agents use these, or leave them out, as they please. */
const PREPARATION = /^(?:git (?:add|fetch)|cd)\b/

/** "NavBar", "nav-bar" and "NAV_BAR" have the same words. Numbers are values, so they are left out. */
const wordsIn = (text: string): string[] => distinct(text.match(WORD)?.map((word) => word.toLowerCase()) ?? [])

/** Of many words it keeps the lowest checksums, so that two like texts keep like samples. */
const toWords = (words: string[]): Words =>
  distinct(words.map((word) => crc32(word) & 0xffffff))
    .toSorted((a, b) => a - b)
    .slice(0, MOST_WORDS)

const without = (words: string[], known: string): string[] => [...new Set(words).difference(new Set(wordsIn(known)))]

const bounded = (lines: string[]): string =>
  redact(
    lines
      .slice(0, MOST_LINES)
      .map((line) => line.slice(0, LONGEST_LINE))
      .join('\n'),
  )

/** Gives nothing for a turn with no snapshot. */
export async function seenIn({ id }: Turn, snapshots: Snapshots): Promise<Seen | undefined> {
  const effect = await snapshots.find(id)
  if (!effect) return undefined
  const outcome = await outcomeOf(snapshots, effect)
  const edits: Edit[] = []
  for (const change of [...outcome.files.values()].slice(0, MOST_FILES))
    edits.push({ path: String(change.path), ...(await changedLines(change, snapshots)) })
  return { edits, refs: refKindsOf(outcome) }
}

/** Without a snapshot, the file tools' arguments are all that is known of the edits. */
function editOf({ args }: Call): Edit {
  const linesOf = (...keys: string[]): string[] => keys.flatMap((key) => textOf(args[key]).split('\n')).filter(Boolean)
  return {
    path: textOf(args.file_path ?? args.path),
    added: linesOf('new_string', 'content', 'new_str', 'file_text'),
    removed: linesOf('old_string', 'old_str'),
  }
}

function sketchOfEdits(edits: Edit[]): Sketch['edits'] {
  const added = bounded(edits.flatMap((edit) => edit.added))
  const removed = bounded(edits.flatMap((edit) => edit.removed))
  const outlines = `${added}\n${removed}`.split('\n').map((line) => line.replace(/[\p{L}\p{N}\s_.,-]/gu, ''))
  return {
    paths: toWords(wordsIn(edits.map(({ path }) => path).join(' '))),
    lines: toWords(wordsIn(`${added}\n${removed}`)),
    written: toWords(without(wordsIn(added), removed)),
    outline: crc32(distinct(outlines).toSorted().join('\n')),
  }
}

/** Each command of a chain, and each other call, that does work. A check counts only where it is all the work. */
function stepsOf(calls: Call[]): { program: string; text: string }[] {
  const writes = calls.filter(({ isWrite }) => isWrite)
  return (writes.length > 0 ? writes : calls.filter(isCheck))
    .flatMap(({ tool, args, shape }) =>
      tool === 'bash'
        ? workOf(String(args.command)).map((text) => ({ program: programsOf(text), text }))
        : { program: tool, text: shape },
    )
    .filter(({ program }) => !PREPARATION.test(program) || /\b(?:commit|push|merge|rebase)\b/.test(program))
}

/** The turn must be redacted already. */
export function sketchOf(turn: Turn, seen: Seen | undefined): Sketch {
  const { request, calls, answer = '' } = toLesson(turn)
  const steps = stepsOf(calls)
  const programs = distinct(steps.map(({ program }) => program)).toSorted()
  const own = steps.filter(({ program }) => !VERSION_CONTROL.test(program))
  const fileCalls = calls.filter(({ tool, isWrite }) => isWrite && FILE_TOOLS.has(tool))
  const edits = seen?.edits ?? fileCalls.map(editOf)
  const isGitsWork = steps.length > 0 && own.length === 0
  const outside = programs.filter((program) => program.startsWith('gh '))
  const asked = wordsIn(request)
  const said = textOf(calls.map(({ args }) => args))
  const commands = fileCalls.length > 0 ? [] : own.flatMap(({ text }) => wordsIn(text))
  const read = (): string => textOf(calls.map(({ result }) => result ?? null))
  return {
    asked: toWords(asked),
    wording: toWords([...asked.slice(0, 1), ...without(asked, said)]),
    isOpenEnded: needsJudgment(request),
    moved:
      seen &&
      distinct([...seen.refs, ...outside, ...(isGitsWork && edits.length > 0 ? ['files'] : [])])
        .toSorted()
        .join(),
    programs: programs.join().slice(0, LONGEST_LINE),
    commands: toWords(commands),
    ...(edits.length > 0 && !isGitsWork && { edits: sketchOfEdits(edits) }),
    ...(steps.length === 0 && hasShortAnswer(turn) && { answer: toWords(without(wordsIn(answer), read())) }),
  }
}
