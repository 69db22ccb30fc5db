import type { JsonObject } from '@crystra/host-kit/json'
import { TEXT_FORMATS } from '@crystra/workflow/language/formats'
import { plainPhrases } from '@crystra/workflow/language/match/plain-phrases'
import { isStandIn } from '@crystra/workflow/language/match/stand-ins'
import { CLAUSE_SIGNS, isOneWord } from '@crystra/workflow/language/match/words'
import { defined, distinct, escapeRegex } from '../../evidence/leaves.ts'
import type { Lesson } from '../../evidence/lessons/lesson.ts'
import { gapsBetween, outlineOf } from './differences.ts'
import type { Input } from './inputs.ts'
import type { Span } from './spans.ts'

const spansIn = (input: Input): Span[] => defined(input.spans)
const valuesIn = (input: Input): string[] => distinct(spansIn(input).map(({ value }) => String(value)))

export const isFreeText = (input: Input): boolean =>
  input.kind === 'text' && spansIn(input).some(({ quoted, value }) => !quoted && !isOneWord(String(value)))

/** `choices` are the values that the workflow can look up, if it does. */
export function schemaOf(input: Input, choices: string[] | undefined): JsonObject {
  const values = valuesIn(input)
  if (input.kind === 'number') return { type: values.every((value) => /^\d+$/.test(value)) ? 'integer' : 'number' }
  if (input.kind === 'clock') return { type: 'string', pattern: '^\\d{1,2}(:\\d\\d)?( ?[ap]m)?$' }
  if (input.kind !== 'text') return { type: 'string', format: input.kind }
  if (choices) return { type: 'string', enum: choices }
  if (values.some((value) => /^\d+\.\d*0$/.test(value)) && values.every((value) => /^\d+(\.\d\d)?$/.test(value)))
    return { type: 'string', pattern: '^\\d+(\\.\\d\\d)?$' }
  const [shape, otherShape] = distinct(values.map((value) => escapeRegex(value).replace(/\d+/g, '\\d+')))
  if (shape?.includes('\\d') && !otherShape) return { type: 'string', pattern: `^${shape}$` }
  const [format] =
    [...TEXT_FORMATS].find(([, { test }]) => values.every((value) => test(value) && !isStandIn(value))) ?? []
  const unseen = CLAUSE_SIGNS.filter((sign) => !values.some((value) => sign.test(value)))
  // As an input's own format, "text" refuses every sign of another clause, and takes words that are not quoted.
  const anyText = { type: 'string', ...(format && { allOf: [{ format: 'text' }] }) }
  if (isFreeText(input)) {
    if (format && unseen.length === CLAUSE_SIGNS.length) return { type: 'string', format: 'text' }
    return { ...anyText, not: { pattern: [...unseen.map(({ source }) => source), '^$'].join('|') } }
  }
  if (!values.every(isOneWord)) return anyText
  // To a pattern or a program a dot means something, so a name may have one only where some turn's did.
  const marks = distinct(values.join('').replace(/[\p{L}\p{M}\p{N}_-]/gu, '')).join('')
  if (format === 'word' || format === 'path')
    return { type: 'string', format, ...(!marks.includes('.') && { pattern: '^[^.]+$' }) }
  return { ...anyText, not: { pattern: `[^\\p{L}\\p{N}_${marks.replace(/[\\\]^[]/g, '\\$&')}-]|\\.\\.` } }
}

/** A lesson's request with `show` in place of each input. Nothing when it lacks one of them. */
export function fillRequest(
  { request }: Lesson,
  index: number,
  inputs: Input[],
  show: (input: Input) => string,
  escape: (text: string) => string,
): string | undefined {
  const placed = inputs.map((input) => ({ input, span: input.spans[index] }))
  let text = ''
  let position = 0
  for (const { input, span } of placed.toSorted((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0))) {
    if (!span) return undefined
    text += escape(request.slice(position, span.start)) + show(input)
    position = span.end
  }
  return (text + escape(request.slice(position).replace(/[\s.?!。？！]+$/, ''))).replace(/\s+/g, ' ')
}

/** The lessons' wordings. The matcher passes over a courtesy, so they have none. */
export function phrasesOf(lessons: Lesson[], inputs: Input[], isChoice: (input: Input) => boolean): string[] {
  const show = (input: Input): string => `{${input.name}${isFreeText(input) && !isChoice(input) ? '...' : ''}}`
  const worded = lessons.map((lesson, index) =>
    fillRequest(lesson, index, inputs, show, (text) => text.replace(/[{}]/g, '$&$&')),
  )
  return plainPhrases(defined(worded))
}

/** Words that change from one request to another of the same wording, outside the inputs that the workflow uses. */
export function unusedVariation(lessons: Lesson[], used: Input[], unused: Input[]): string[] | undefined {
  for (const input of unused) {
    const values = distinct(
      lessons.flatMap(({ request }, index) => {
        const span = input.spans[index]
        return span ? request.slice(span.start, span.end).toLowerCase() : []
      }),
    )
    if (values.length > 1 && (input.kind !== 'text' || spansIn(input).length === lessons.length)) return values
  }
  const outlines = lessons.map(({ request }, index) =>
    outlineOf(request, defined(used.map(({ spans }) => spans[index]))),
  )
  for (const outline of outlines) {
    const gaps = outlines.flatMap((other) => gapsBetween(outline, other) ?? [])
    const words = (tokens: { text: string }[]): string => tokens.map(({ text }) => text).join(' ')
    const inner = gaps.find(({ opensSentence }) => !opensSentence)
    if (inner && !gaps.some(({ opensSentence }) => opensSentence)) return [words(inner.own), words(inner.other)]
  }
  return undefined
}
