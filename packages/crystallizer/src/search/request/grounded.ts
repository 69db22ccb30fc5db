import { mentions, recase } from '@crystra/workflow/language/expression/words'
import { distinct, leavesOf } from '../../evidence/leaves.ts'
import { type Lesson, writesOf } from '../../evidence/lessons/lesson.ts'
import { inOrder, isFree, runsOf, type Span, textSpan } from './spans.ts'
import { isWord, tokenise } from '../../evidence/words.ts'

const LONGEST_VALUE_TOKENS = 60
const SHORT_FIELD = 60

const argumentsOf = ({ calls }: Lesson): [place: string, text: string][] =>
  calls.flatMap(({ shape, args }) => leavesOf(args).map(([key, text]): [string, string] => [`${shape}.${key}`, text]))

export const echoes = (text: string, word: string): boolean =>
  mentions(text, word) || (word.length > 4 && mentions(text, word.replace(/s$/, '')))

/** Pieces of the request that are a whole argument, unless that argument is the same in every lesson. */
export function exactSpans(lesson: Lesson, lessons: Lesson[], taken: Span[]): Span[] {
  const fold = (text: string): string => (text.length > 2000 ? '' : text.toLowerCase().replace(/[\s_-]+/g, ' '))
  const folded = (other: Lesson): Set<string> =>
    new Set(
      other.calls
        .flatMap(({ args }) => leavesOf(args))
        .flatMap(([, text]) => text.split(/[\uE010\uE011]/))
        .map(fold),
    )
  const own = folded(lesson)
  const others = lessons.filter((other) => other !== lesson && writesOf(other).length > 0).map(folded)
  const spans = [...taken]
  for (const run of runsOf(tokenise(lesson.request), LONGEST_VALUE_TOKENS)) {
    const text = lesson.request.slice(run.start, run.end)
    if (!own.has(fold(text)) || !isFree(run, spans)) continue
    // In "release 1.2", the verb is wording although a commit's message repeats it.
    const [verb = ''] = text.split(' ')
    if (
      /^(?:please |(?:can|could) you )*$/i.test(lesson.request.slice(0, run.start)) &&
      verb !== text &&
      lessons.every(({ request }) => mentions(request, verb))
    )
      continue
    const isFixed = others.length > 0 && others.every((values) => values.has(fold(text)))
    if (!isFixed && !lessons.every(({ request }) => mentions(request, text))) spans.push(textSpan(lesson.request, run))
  }
  return spans.slice(taken.length)
}

/** For each lesson, words that not every request has, where all the lessons show such a word at one place in a call. */
export function echoedSpans(lessons: Lesson[], taken: Span[][]): Span[][] {
  const argumentsByPlace = Map.groupBy(lessons.flatMap(argumentsOf), ([place]) => place)
  const isAlwaysAt = (place: string, word: string): boolean =>
    argumentsByPlace.get(place)?.every(([, text]) => mentions(text, word)) ?? false
  const hits = lessons.map((lesson) => {
    const fields = lesson.calls.flatMap(({ tool, result, isWrite }) =>
      leavesOf(isWrite ? null : result).flatMap(([key, text]): [string, string][] =>
        text.length <= SHORT_FIELD ? [[`${tool}>${key}`, text]] : [],
      ),
    )
    const places = Map.groupBy([...argumentsOf(lesson), ...fields], ([place]) => place)
    const rare = tokenise(lesson.request).filter(
      (token) => isWord(token) && !lessons.every(({ request }) => mentions(request, token.text)),
    )
    return new Map(
      [...places].map(([place, texts]) => [
        place,
        rare.filter((token) => texts.some(([, text]) => echoes(text, token.text)) && !isAlwaysAt(place, token.text)),
      ]),
    )
  })
  const isInputPlace = (place: string): boolean => {
    const seen = hits.flatMap((byPlace) => (byPlace.has(place) ? [byPlace.get(place) ?? []] : []))
    const words = seen.filter((tokens) => tokens.length > 0).map((tokens) => tokens.map(({ text }) => text).join(' '))
    return words.length >= seen.length * 0.75 && distinct(words).length >= Math.max(2, words.length / 3)
  }
  return hits.map((byPlace, index) => {
    const tokens = distinct(
      [...byPlace].flatMap(([place, found]) => (found.length > 0 && isInputPlace(place) ? found : [])),
    )
    return tokens
      .filter((token) => isFree(token, taken[index] ?? []))
      .map((token) => textSpan(lessons[index]?.request ?? '', token))
  })
}

/** Joins neighbours, and the words between them, that the calls only ever use together. */
export function joinSpans(lesson: Lesson, spans: Span[]): Span[] {
  const texts = lesson.calls.flatMap(({ args }) => leavesOf(args)).map(([, text]) => text.toLowerCase())
  const typed = (span: Span): string => lesson.request.slice(span.start, span.end).toLowerCase()
  const joined: Span[] = []
  for (const span of inOrder(spans)) {
    const last = joined.at(-1)
    const whole = last && textSpan(lesson.request, { start: last.start, end: span.end })
    if (!last || !whole || last.quoted || span.quoted) {
      joined.push(span)
      continue
    }
    const isUsedApart = (part: Span): boolean =>
      texts.some((text) => [typed(part), part.value].some((form) => mentions(text.replaceAll(typed(whole), ' '), form)))
    const isQuotedWhole = texts.some((text) => text.includes(typed(whole)))
    const touches =
      lesson.request.slice(last.end, span.start).trim() === '' && last.kind === 'text' && span.kind === 'text'
    const isOneName =
      touches &&
      texts.some(
        (text) =>
          ['kebab', 'snake', 'camel'].some((style) => text.includes(recase(typed(whole), style).toLowerCase())) ||
          (/^\w+$/.test(text) &&
            typed(whole)
              .split(' ')
              .every((word) => echoes(text, word))),
      )
    if (isOneName || (isQuotedWhole && !(isUsedApart(last) && isUsedApart(span)))) joined[joined.length - 1] = whole
    else joined.push(span)
  }
  return joined
}
