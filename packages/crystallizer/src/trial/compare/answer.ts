// A chore that only reads has no effect but its answer. The agent's wording varies, so only the facts in it count.
import { shorten } from '@crystra/host-kit/text'
import { textOf } from '../../evidence/leaves.ts'
import type { Trace } from '../../evidence/trace.ts'

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const LIST_ITEM = /^\s*(?:[-*+|]|\d+[.)])\s+/
const NONE = /\b(?:no|none)\b|没有/i
/** As in "Of her 25 bugs, 17 are open", where the first number is not the answer. */
const TOTAL = /^(?:out of|of|among|across)\b[^,]*,|^[^，]*中，/i
/** A reply may give this many facts beyond those of the answer, such as a total before a list. */
const SPARE_FACTS = 2

function wordsOf(text: string): string[] {
  const words =
    text
      .replace(/(?<=\d),(?=\d{3}\b)/g, '')
      // A size's unit and a path's line number are words of their own.
      .replace(/(?<=(?<![\w.-])[\d.]+)(?=[KMGT]i?B?\b|m?s\b)|(?<=\p{L}):(?=\d)/gu, ' ')
      .match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}_]|[./@:-](?=[\p{L}\p{N}]))+/gu) ?? []
  return words
    .map((word) => word.toLowerCase().replace(/^[./@:-]+/, ''))
    .map((word) => (/^\d+\.\d+$/.test(word) ? String(Number(word)) : word))
}

const isNumber = (word: string): boolean => /^[\d.]+$/.test(word)
const shapeOf = (word: string): string => word.replace(/\p{L}+/gu, 'a').replace(/\d+/g, '9')

/** The facts that a reply must state: the answer's first, the others of its kind in that sentence, and each item of a list. */
function factsOwed({ request, calls, answer = '' }: Trace): string[] {
  const asked = new Set(wordsOf(request))
  const typed = new Set(wordsOf(textOf(calls.map(({ args }) => args))))
  const seen = new Set(wordsOf(textOf(calls.map(({ result }) => result))))
  const stressed = new Set(wordsOf((answer.match(/`[^`]+`|\*\*[^*]+\*\*|"[^"]+"/g) ?? []).join(' ')))
  const isFound = (word: string): boolean => !asked.has(word) && !typed.has(word) && seen.has(word)
  const isPlainFact = (word: string): boolean =>
    isNumber(word) ? !asked.has(word) : isFound(word) && (stressed.has(word) || /[\d_./@]/.test(word))

  const lines = answer.replace(/\([^)]*\)|（[^）]*）/g, '').split('\n')
  // The first row of a table names its columns.
  const items = lines.filter((line, index) => LIST_ITEM.test(line) && !/^[\s|:-]+$/.test(lines[index + 1] || 'x'))
  const listed = items.flatMap(
    (line) => wordsOf(line.replace(LIST_ITEM, '')).find((word) => isPlainFact(word) || isFound(word)) ?? [],
  )
  if (listed.length > 0) return listed

  const asDigits = (word: string): string => (NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word)
  const wordsIn = (text: string): string[] => wordsOf(text.replace(TOTAL, '')).map(asDigits)
  const sentences = lines
    .join('\n')
    .trim()
    .split(/(?<=[.!?])\s|[。\n]/)
  const sentence = sentences.find((each) => NONE.test(each) || wordsIn(each).some(isPlainFact)) ?? sentences[0] ?? ''
  // What the agent put in bold is what it was asked for.
  const bold = wordsIn((sentence.match(/\*\*[^*]+\*\*/g) ?? []).join(' '))
  const words = bold.some(isPlainFact) ? bold : wordsIn(sentence)
  const plain = words.filter(isPlainFact)
  const facts =
    plain.length > 0
      ? plain
      : words.filter(
          (word) => isFound(word) && word.length > 1 && !/^(?:the|is|are|has|have|in|of|and|no|to|by|on)$/.test(word),
        )
  const lead = facts.find((word) => !isNumber(word)) ?? facts[0]
  if (!lead) return NONE.test(sentence) ? ['0'] : []
  if (isNumber(facts[0] ?? ''))
    return [
      facts[0] ?? '',
      ...(plain.length > 0 ? facts.filter((word) => !isNumber(word) && shapeOf(word) === shapeOf(lead)) : []),
    ]
  return facts.filter((word) => shapeOf(word) === shapeOf(lead))
}

/** The items of a listing reply that are of the same kind as the owed ones, and are not in the answer. */
function surplusItems(reply: string, owed: string[], extra: string[]): string[] {
  const owedIn = (text: string): number => wordsOf(text).filter((word) => owed.includes(word)).length
  const shapes = new Set(owed.filter((fact) => !isNumber(fact)).map(shapeOf))
  const lines = reply.split('\n')
  const isOneLine = lines.some((line) => owedIn(line) >= owed.length)
  return (isOneLine ? reply.split(/[\n,;，、]/) : lines)
    .filter(
      (item) => owedIn(item) === 0 && wordsOf(item).some((word) => extra.includes(word) && shapes.has(shapeOf(word))),
    )
    .map((item) => item.trim())
}

export type AnswerCheck = { kind: 'same' } | { kind: 'unknown' } | { kind: 'other'; why: string; quote?: string }

/** `wording` is the workflow's own text, whose words are not facts that it found. */
export function compareAnswer(turn: Trace, reply: string, wording: string): AnswerCheck {
  const owed = factsOwed(turn)
  if (owed.length === 0) return { kind: 'unknown' }
  const said = new Set(wordsOf(reply))
  const own = new Set(wordsOf(`${wording} ${turn.request}`))
  const answered = new Set([...wordsOf(turn.answer ?? ''), ...owed])
  const found = [...said].filter((word) => !own.has(word))
  const extra = found.filter((word) => !answered.has(word))
  const saysNone = found.length === 0 && NONE.test(reply)
  const lacking = owed.filter((fact) => !said.has(fact) && !(fact === '0' && saysNone))
  if (lacking.length > 0) return { kind: 'other', why: `Its reply does not say ${lacking.slice(0, 5).join(', ')}.` }
  const isFixed = !/\bsteps\b/.test(wording) && owed.some((fact) => isNumber(fact) && fact !== '0' && own.has(fact))
  if (isFixed) return { kind: 'other', why: 'Its reply is a fixed text, and not what a step has found.' }
  const [surplus] = owed.length > 1 ? surplusItems(reply, owed, extra) : []
  if (surplus)
    return { kind: 'other', why: 'Its reply lists an item that the answer does not.', quote: shorten(surplus, 200) }
  // Each line of a list may carry more than the agent passed on, but a reply may not bury the answer in other lines.
  const isBuried =
    reply.trim().split('\n').length > owed.length + SPARE_FACTS * 2 ||
    extra.length > owed.length * (owed.length > 1 ? 12 : 0) + SPARE_FACTS * 2
  return isBuried ? { kind: 'other', why: 'Its reply says much that the answer does not.' } : { kind: 'same' }
}
