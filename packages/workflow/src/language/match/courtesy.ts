// The words that people put around a request without changing it. None of them negates, puts off or sets a condition.
import { findQuotes } from './quotes.ts'
import { cutsWord } from './words.ts'

const anyOf = (words: string): string => `(?:${words.trim().replace(/\s*\n\s*/g, '|')})`

/** A request in the form of a question. */
export const ASKING = String.raw`(?:can|could|would|will)\s+(?:you|u)`

const OPENERS = anyOf(String.raw`
  please|pls|plz|kindly|${ASKING}
  ok|okay|alright|all\s+right|yes|yeah|yep|sure|hey|hi|thanks|thank\s+you|thx
  now|just|so|and|then|also|let['’]?s|let\s+us|go\s+ahead(?:\s+and)?
  (?:i['’]d\s+like|i\s+would\s+like|i\s+want|i\s+need)\s+you\s+to`)
/** These need a mark after them, since "nice commit" is praise and "next release" is a noun. */
const REMARKS = anyOf(String.raw`
  great|good|nice|cool|perfect|awesome|excellent|lgtm|next|finally|well\s+done
  (?:good|great|nice)\s+(?:job|work)|(?:(?:that|this|it)\s+)?(?:looks|sounds)\s+(?:good|great|fine)(?:\s+to\s+me)?`)
const CHINESE_OPENERS = anyOf(`
  [请請]你?|麻[烦煩][你您]?|[帮幫][我忙]|[劳勞][驾駕]
  [现現]在|那就|那[么麼]|然[后後]|接下[来來]|直接|先`)
const CHINESE_REMARKS = '(?:好的|好了|好|很好|行|可以了?|嗯+|不[错錯]|[没沒][问問][题題]|[谢謝]{2}|辛苦了)'

const LEADING = new RegExp(
  String.raw`^\s*(?:${OPENERS}(?:[.!]*[\s,，。！]+|(?=\p{sc=Han}))(?:[-–—]\s+)?` +
    String.raw`|${REMARKS}(?:[.!]+\s|\s*[,，。！—]|\s[-–]\s)\s*` +
    String.raw`|${CHINESE_OPENERS}[\s,，]*|${CHINESE_REMARKS}[\s,，。!！]+|[👍🙏]\s*)`,
  'iu',
)

const CLOSERS = anyOf(String.raw`
  please|pls|plz|thx|cheers|(?:many\s+)?thanks(?:\s+a\s+lot)?|thank\s+you(?:\s+(?:very|so)\s+much)?
  (?:right\s+)?now|for\s+me`)
/** After one of these, a closing word belongs to the sentence: "not now", "no thanks". */
const BINDING = String.raw`(?:^|\s)(?:no|not|for|until|till|by|from|right|just)[\s,]+`
/** After 了 or 的, 吧 makes a guess of a statement. */
const CHINESE_CLOSERS = '(?:[谢謝]{2}[你啦]?|多[谢謝]|[谢謝]了|辛苦了|麻[烦煩]了|一下|(?<![了的])[吧呗])'
// An English word must stand apart, so that the name in "open say-thanks" stays whole.
const TRAILING = new RegExp(
  String.raw`(?:(?<=[\s,，])(?<!${BINDING})${CLOSERS}|${CHINESE_CLOSERS}|[👍🙏])[\s,.!?，。！？~～]*$`,
  'iu',
)

/** As many as in "ok, great, thanks! now could you please". */
const MOST_COURTESIES = 6

export interface Wording {
  text: string
  /** What was taken off the start of the message. */
  opening: string
  /** The cut went through a Chinese word, as 先 off 先锋 does, so what follows it is no value. */
  startsInsideWord: boolean
}

/** The message as it was typed, and then without more and more of its courtesies. */
export function wordingsOf(message: string): Wording[] {
  const wordings = peel(message, LEADING)
    .flatMap((rest) => {
      const opening = message.slice(0, message.length - rest.length)
      const startsInsideWord = cutsWord(message, opening.length)
      return peel(rest, TRAILING).map((text) => ({ text, opening, startsInsideWord }))
    })
    .toSorted((a, b) => b.text.length - a.text.length)
  const softened = wordings.filter(({ text }) => text.includes(SOFTENER))
  return [...wordings, ...softened.map((wording) => ({ ...wording, text: withoutSoftener(wording.text) }))]
}

/** The request that is left once every courtesy is gone. */
export function withoutCourtesy(message: string): string {
  const shortest = wordingsOf(message).findLast(({ startsInsideWord }) => !startsInsideWord)
  return (shortest?.text ?? message).replace(/^\s+|[\s,，]+$/g, '')
}

/** Whether a text is nothing but closing courtesies, as "pls" and 一下吧 are. */
export function isCourtesy(text: string): boolean {
  return peel(` ${text}`, TRAILING).some((rest) => /^[\s,，]*$/.test(rest))
}

const PLEASE = new RegExp(String.raw`\b(?:please|pls|plz|${ASKING})\b|[请請]|[帮幫]我|麻[烦煩]`, 'i')

/** Whether the message has a courtesy that only a request has. */
export function saysPlease(message: string): boolean {
  return PLEASE.test(message)
}

function peel(text: string, courtesy: RegExp): string[] {
  const layers = [text]
  while (layers.length <= MOST_COURTESIES) {
    const rest = layers.at(-1) ?? ''
    const found = courtesy.exec(rest)
    // The 吧 of 酒吧 is part of a word.
    if (!found || (found[0].startsWith('吧') && cutsWord(rest, found.index))) break
    layers.push(rest.replace(courtesy, ''))
  }
  return layers
}

/** It also stands between a verb and its object, as in 提交一下代码. */
const SOFTENER = '一下'

function withoutSoftener(text: string): string {
  const start = text.indexOf(SOFTENER)
  const end = start + SOFTENER.length
  const isQuoted = findQuotes(text).some(({ open, close }) => open < start && start < close)
  return isQuoted || cutsWord(text, start) || cutsWord(text, end) ? text : text.slice(0, start) + text.slice(end)
}
