import type { JsonObject } from '@crystra/host-kit/json'
import { hasSeveralWords, isOneWord } from '../../workflow/match/words.ts'
import { defined, distinct, escapeRegex } from '../leaves.ts'
import type { Lesson } from '../lessons/lesson.ts'
import { gapsBetween, outlineOf } from './differences.ts'
import type { Slot } from './slots.ts'
import type { Span } from './spans.ts'

/** Signs that free text has run on into another clause. */
const CLAUSE_SIGNS = [
  '[,;，；]',
  '[.!?。！？]\\s*\\S',
  '\\s[-–—(]',
  ...'and but then unless except without if also only'.split(' ').map((word) => `\\s${word} [a-z]`),
  '但|然后|并且|不要|顺便',
  '^[的了]|怎么|为什么|如何|[吗呢]$',
]
/** Words that point at a value, or fill its place, without being one. */
const STAND_INS = [
  ...'it them this that these those him her me us all both again another please now none'.split(' '),
  '(?:every|some|any|no)(?:thing|one|body)',
  '[他她它我你]们?|[这那][个些]|所有人?|全部|大家',
]
const COURTESY = /^(?:(?:please|(?:can|could|would) you) )+|^(?:请|帮我)+/i

const spansIn = (slot: Slot): Span[] => defined(slot.spans)
const valuesIn = (slot: Slot): string[] => distinct(spansIn(slot).map(({ value }) => String(value)))

export const isFreeText = (slot: Slot): boolean =>
  slot.kind === 'text' && spansIn(slot).some(({ quoted, value }) => !quoted && !isOneWord(String(value)))

/** `choices` are the values that the workflow can look up, if it does. */
export function schemaOf(slot: Slot, choices: string[] | undefined): JsonObject {
  const values = valuesIn(slot)
  if (slot.kind === 'number') return { type: values.every((value) => /^\d+$/.test(value)) ? 'integer' : 'number' }
  if (slot.kind === 'clock') return { type: 'string', pattern: '^\\d{1,2}(:\\d\\d)?( ?[ap]m)?$' }
  if (slot.kind !== 'text') return { type: 'string', format: slot.kind }
  if (choices) return { type: 'string', enum: choices }
  if (values.some((value) => /^\d+\.\d*0$/.test(value)) && values.every((value) => /^\d+(\.\d\d)?$/.test(value)))
    return { type: 'string', pattern: '^\\d+(\\.\\d\\d)?$' }
  const [shape, otherShape] = distinct(values.map((value) => escapeRegex(value).replace(/\d+/g, '\\d+')))
  if (shape?.includes('\\d') && !otherShape) return { type: 'string', pattern: `^${shape}$` }
  const standIns = STAND_INS.filter((word) => !values.some((value) => new RegExp(`^(?:${word})$`).test(value)))
  const noValue = `^(?:\\s*|${standIns.join('|')})$`
  if (isFreeText(slot)) {
    const unseen = CLAUSE_SIGNS.filter((sign) => !values.some((value) => new RegExp(sign).test(value)))
    const words = unseen.flatMap((sign) => /^\\s(\w+) /.exec(sign)?.[1] ?? [])
    const signs = [...unseen.filter((sign) => !sign.endsWith('[a-z]')), `\\s(?:${words.join('|')}) [a-z]`]
    return { type: 'string', not: { pattern: [...signs, noValue].join('|') } }
  }
  if (values.some((value) => hasSeveralWords(value) && !isOneWord(value)))
    return { type: 'string', not: { pattern: noValue } }
  const marks = distinct(values.join('').replace(/[\p{L}\p{N}_-]/gu, '')).join('')
  const oddCharacter = `[^\\p{L}\\p{N}_${marks.replace(/[\\\]^[]/g, '\\$&')}-]`
  return {
    type: 'string',
    not: { pattern: [oddCharacter, ...(marks.includes('.') ? ['\\.\\.'] : []), noValue].join('|') },
  }
}

/** A lesson's request with `show` in place of each slot. Nothing when it lacks one of them. */
export function fillRequest(
  { request }: Lesson,
  index: number,
  slots: Slot[],
  show: (slot: Slot) => string,
  escape: (text: string) => string,
): string | undefined {
  const placed = slots.map((slot) => ({ slot, span: slot.spans[index] }))
  let text = ''
  let position = 0
  for (const { slot, span } of placed.toSorted((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0))) {
    if (!span) return undefined
    text += escape(request.slice(position, span.start)) + show(slot)
    position = span.end
  }
  return (text + escape(request.slice(position).replace(/[\s.?!。？！]+$/, ''))).replace(/\s+/g, ' ')
}

/** The lessons' wordings, and each with and without a courtesy before it. */
export function phrasesOf(lessons: Lesson[], slots: Slot[], isChoice: (slot: Slot) => boolean): string[] {
  const show = (slot: Slot): string => `{${slot.name}${isFreeText(slot) && !isChoice(slot) ? '...' : ''}}`
  const seen = defined(
    lessons.map((lesson, index) => fillRequest(lesson, index, slots, show, (text) => text.replace(/[{}]/g, '$&$&'))),
  )
  const polite = seen.flatMap((phrase) => {
    const bare = phrase.replace(COURTESY, '')
    if (/^\{|^(?:I|we|if)\b|[.?!。？！] /i.test(bare)) return []
    const order = bare.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())
    return /^\p{sc=Han}/u.test(bare) ? [bare, `请${bare}`] : [bare, `please ${order}`, `can you ${order}`]
  })
  return [...Map.groupBy([...seen, ...polite], (phrase) => phrase.toLowerCase()).values()].flatMap(
    ([first]) => first ?? [],
  )
}

/** Words that change from one request to another of the same wording, outside the slots that the workflow uses. */
export function unusedVariation(lessons: Lesson[], used: Slot[], unused: Slot[]): string[] | undefined {
  for (const slot of unused) {
    const values = distinct(
      lessons.flatMap(({ request }, index) => {
        const span = slot.spans[index]
        return span ? request.slice(span.start, span.end).toLowerCase() : []
      }),
    )
    if (values.length > 1 && (slot.kind !== 'text' || spansIn(slot).length === lessons.length)) return values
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
