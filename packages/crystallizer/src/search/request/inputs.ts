import { mentions } from '@crystra/workflow/language/expression/words'
import { claimName, defined, distinct, escapeRegex, leavesOf, mostCommon, textOf } from '../../evidence/leaves.ts'
import { type Lesson, writesOf } from '../../evidence/lessons/lesson.ts'
import { differingSpans, outlineOf } from './differences.ts'
import { echoedSpans, echoes, exactSpans, joinSpans } from './grounded.ts'
import { inOrder, overlaps, type InputKind, type Span } from './spans.ts'
import { tokenise } from '../../evidence/words.ts'
import { quotedSpans, typedSpans } from './typed.ts'

/** One input of the chore, and where each lesson's request has it. */
export interface Input {
  name: string
  kind: InputKind
  spans: (Span | undefined)[]
  /** Some lesson's calls never repeat it, so it must choose or decide something. */
  isUnrepeated: boolean
}

/** One value in one request. */
interface Mention {
  lesson: number
  span: Span
  /** Where it stands in its request, and where its value goes. */
  marks: Set<string>
}

const NAMED_DAY = /^(?:today|tomorrow|yesterday|[今明昨]天)$/i

/** Where every request counts in days, or every one in weeks, the count is the value and the unit is wording. */
function asCounts(lessons: Lesson[], spans: Span[][]): Span[][] {
  const countOf = (span: Span, at: number): RegExpExecArray | null =>
    span.kind === 'duration'
      ? /^(\d+)[ -]?(day|week|天|周)/i.exec(lessons[at]?.request.slice(span.start, span.end) ?? '')
      : null
  const units = spans.flatMap((own, at) =>
    own.flatMap((span) =>
      span.kind === 'duration' && !String(span.value).includes('T') ? [countOf(span, at)?.[2]] : [],
    ),
  )
  if (distinct(units.map((unit) => unit?.replace('天', 'day').replace('周', 'week'))).length > 1) return spans
  return spans.map((own, at) =>
    own.map((span): Span => {
      const [, count] = countOf(span, at) ?? []
      return count ? { start: span.start, end: span.start + count.length, kind: 'number', value: Number(count) } : span
    }),
  )
}

async function spansOf(lessons: Lesson[]): Promise<Span[][]> {
  let spans: Span[][] = []
  for (const lesson of lessons) {
    const quoted = quotedSpans(lesson.request)
    const typed = await typedSpans(lesson.request, lesson.at, quoted)
    const isPartOfTyped = (span: Span): boolean =>
      typed.some(({ start, end }) => start <= span.start && span.end <= end)
    const exact = exactSpans(lesson, lessons, quoted).filter((span) => !isPartOfTyped(span))
    spans.push([...quoted, ...exact, ...typed.filter((span) => !exact.some((other) => overlaps(span, other)))])
  }

  spans = asCounts(lessons, spans)
  const add = (more: Span[][]): void => {
    spans = lessons.map((lesson, index) => joinSpans(lesson, [...(spans[index] ?? []), ...(more[index] ?? [])]))
  }
  add(echoedSpans(lessons, spans))
  add(
    differingSpans(
      lessons.map(({ request }) => request),
      spans,
    ),
  )
  return spans.map(inOrder)
}

/** The arguments that a value reaches. */
function usesOf({ calls }: Lesson, value: string): string[] {
  const counts = new Map<string, number>()
  return calls.flatMap(({ tool, args, isWrite, shape }) => {
    const occurrence = counts.set(shape, (counts.get(shape) ?? 0) + 1).get(shape)
    return leavesOf(args).flatMap(([key, text]) => {
      const word = tool === 'bash' ? text.split('\uE010').findIndex((part) => mentions(part, value)) : ''
      const isWhole = text.toLowerCase() === value.toLowerCase()
      const place = `${shape}.${key}${word}`
      if (mentions(text, value)) return [isWhole ? `=${key} ${tool}` : '=', isWrite ? `${place}#${occurrence}` : place]
      const isEchoed = /^\w+$/.test(text) && value.split(' ').every((part) => echoes(text, part))
      return isEchoed ? [place, `~${key} ${tool}`] : []
    })
  })
}

function mentionsOf(lesson: Lesson, index: number, spans: Span[]): Mention[] {
  const outline = outlineOf(lesson.request, spans)
  const wording = outline.map(({ text }) => text).join(' ')
  return spans.map((span, position) => {
    const at = outline.findIndex(({ start }) => start === span.start)
    const ordinal = spans.slice(0, position).filter(({ kind }) => kind === span.kind).length
    const place = [
      `<${outline[at - 1]?.text}`,
      `>${outline[at + 1]?.text}`,
      `${span.kind} ${ordinal}`,
      `@${position} ${wording}`,
    ]
    return { lesson: index, span, marks: new Set([...place, ...usesOf(lesson, String(span.value))]) }
  })
}

const FAMILIES: Record<InputKind, string> = {
  text: 'text',
  number: 'text',
  clock: 'time',
  time: 'time',
  date: 'date',
  duration: 'duration',
}

function likeness(a: Mention, b: Mention): number {
  if (a.lesson === b.lesson || FAMILIES[a.span.kind] !== FAMILIES[b.span.kind]) return 0
  const weightOf = (mark: string): number => (mark.startsWith('@') ? 100 : mark.includes('(') ? 3 : 1)
  const shared = [...a.marks.intersection(b.marks)].reduce((sum, mark) => sum + weightOf(mark), 0)
  return a.span.kind === 'text' && shared < 2 ? 0 : shared
}

/** Groups the mentions that play one part, the most alike first, with at most one from each lesson. */
function groupByRole(all: Mention[]): Mention[][] {
  const groups = new Map(all.map((mention) => [mention, [mention]]))
  const pairs = all.flatMap((a, index) => all.slice(index + 1).map((b) => ({ a, b, score: likeness(a, b) })))
  for (const { a, b } of pairs.filter(({ score }) => score > 0).toSorted((x, y) => y.score - x.score)) {
    const joined = [...(groups.get(a) ?? []), ...(groups.get(b) ?? [])]
    if (distinct(joined.map(({ lesson }) => lesson)).length === joined.length)
      for (const member of joined) groups.set(member, joined)
  }
  return distinct(groups.values())
}

const SMALL_WORD =
  /^(?:\W*|\w{1,2}|the|our|all|and|for|from|with|into|onto|under|over|about|like|that|than|new|called|named|has|have|does|\w+ing)$/

/** The noun that the request gives a value: "flag" in "the X flag", and "function" in "the function X". */
function nounFor({ request }: Lesson, { start, end, kind }: Span): string | undefined {
  const [before = [], after = []] = [request.slice(0, start), request.slice(end)].map((text) =>
    tokenise(text).map((token) => (/^[a-z]+$/.test(token.text) ? token.text : '')),
  )
  const follows = after.slice(
    0,
    [...after, ''].findIndex((word) => SMALL_WORD.test(word)),
  )
  const isBefore = before.length > 1 && !SMALL_WORD.test(before.at(-1) ?? '')
  const isDescribed = kind === 'number' || before.slice(-2).some((word) => /^(?:the|an?|my|our)$/.test(word))
  return (isDescribed ? follows.slice(0, 2).at(-1) : undefined) ?? (isBefore ? before.at(-1) : undefined)
}

/** The word before a value in a write: "table" for TABLE X. In notes/X the value is a note's name, and not a note. */
function labelFor(lesson: Lesson, { value }: Span): string | undefined {
  const label = new RegExp(`([a-z]{3,}?)(?:(s?/)|[:=]? |=)${escapeRegex(String(value))}(?![a-z])`, 'i')
  const [, word = '', folderEnd] = label.exec(textOf(writesOf(lesson).map(({ args }) => args))) ?? []
  const found = word.toLowerCase()
  if (SMALL_WORD.test(found)) return undefined
  return folderEnd ? `${found}_name` : found
}

function nameOf(group: Mention[], kind: InputKind, lessons: Lesson[], taken: Set<string>): string {
  if (kind !== 'text' && kind !== 'number') return kind === 'clock' ? 'time' : kind
  if (group.every(({ span }) => /^v?\d+\.\d+\.\d+$/.test(String(span.value)))) return 'version'
  const marks = group.flatMap((mention) => [...mention.marks])
  const argument = mostCommon(
    marks.flatMap((mark) => /^[=~](\w+) (?!(?:bash|write|edit|grep|glob)$)/.exec(mark)?.[1] ?? []),
  )
  const [noun, label] = [nounFor, labelFor].map((find) => {
    const words = distinct(group.map(({ lesson, span }) => find(lessons[lesson] as Lesson, span)))
    return words.length > 1 && find === labelFor ? undefined : words[0]
  })
  const isResult = marks.some((mark) => /^<(?:to|as)$/.test(mark)) && taken.size > 0
  const plain =
    kind === 'number'
      ? kind
      : group.some(({ span }) => /\s/.test(String(span.value)))
        ? 'text'
        : isResult
          ? 'new_name'
          : 'name'
  return [argument, noun, label].find((name) => name && !taken.has(name)) ?? plain
}

/** Finds what varies between the requests. */
export async function findInputs(lessons: Lesson[]): Promise<Input[]> {
  const spans = await spansOf(lessons)
  const taken = new Set<string>()
  const groups = groupByRole(lessons.flatMap((lesson, index) => mentionsOf(lesson, index, spans[index] ?? [])))
  return groups.flatMap((group): Input[] => {
    const typed = ({ lesson, span }: Mention): string => lessons[lesson]?.request.slice(span.start, span.end) ?? ''
    const kinds = distinct(group.map(({ span }) => span.kind))
    const kind = kinds.length === 1 ? (kinds[0] ?? 'text') : kinds.includes('clock') ? 'clock' : 'text'
    const texts = distinct(group.map((mention) => typed(mention).toLowerCase()))
    // A date stays an input although it never varied, or it would be frozen.
    const isFixed =
      texts.length === 1 && group.length === lessons.length && (kind !== 'date' || NAMED_DAY.test(texts[0] ?? ''))
    if (isFixed) return []
    const own = lessons.map((_, index) => {
      const mention = group.find(({ lesson }) => lesson === index)
      return mention && (mention.span.kind === kind ? mention.span : { ...mention.span, kind, value: typed(mention) })
    })
    const isUsed = defined(group.map(({ marks }) => [...marks].find((mark) => mark.startsWith('='))))
    return [
      {
        name: claimName(nameOf(group, kind, lessons, taken), taken),
        kind,
        spans: own,
        isUnrepeated: isUsed.length * 2 <= group.length,
      },
    ]
  })
}
