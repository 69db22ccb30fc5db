// A phrase ignores final punctuation, so "delete data?" fits "delete {dir}". This tells such a message from an order.
import { ASKING, type Wording } from './courtesy.ts'
import { findQuotes } from './quotes.ts'

/**
 * `open`: the message asks what its phrase would state or order. `own`: the phrase itself is that question. `polite`: it
 * is a request in the form of a question, as in "can you tag v2", and the phrase does not spell that out.
 */
export type QuestionKind = 'open' | 'own' | 'polite'

/** A plain "?" inside a word belongs to a URL or a glob. */
const QUESTION_MARK = /\?(?![\w.*/&=[-])|\?\.*(?:\s|$)|[？﹖⁇⁈⁉‽¿؟՞፧❓❔]/u

const SUBJECT = '(?:i|we|you|he|she|they|there|anyone|anybody|someone)'
const QUESTION_FORMS = [
  /^(?:what|which|who|whom|whose|why|how)\b(?![-.])/i,
  /^(?:is|are|was|were|does|did|has|should|shall)(?:n['’]t)?\s/i,
  /^(?:when|where)(?:['’]s|\s+(?:is|are|was|were|do|does|did|has|have|can|should|will))\s/i,
  new RegExp(`^(?:do|have|can|could|would|will|may|might|must)\\s+${SUBJECT}\\s`, 'i'),
  /\s(?:or not|or what|y\/n)$|,\s*(?:right|ok|okay|yes|no)$/i,
  /(?:[吗嗎呢么麼嘛]|[没沒]有?|不|与否|與否)$/,
  /(\p{sc=Han})[不没沒]\1|[是能可]否|什[么麼]|怎[么麼样樣]|如何|[为為][何啥]|多少|哪/u,
]
const POLITE =
  /^(?:please[\s,]+)?(?:(?:can|could|would|will)\s+you\s|(?:[请請]你?|你)?(?:能不能|可不可以|能否|可否|[能可]以?[帮幫]|麻[烦煩]))/i

const ASKED = new RegExp(String.raw`\b${ASKING}\b`, 'i')

/** Whether the courtesies that open a message make a question of it, as "ok, can you" does. */
export function isAsked(opening: string): boolean {
  return ASKED.test(opening)
}

/** The text with each quoted part, which is a value whatever it holds, cut down to one letter. */
export function outsideQuotes(text: string): string {
  return findQuotes(text).reduceRight(
    (rest, { open, close }) => `${rest.slice(0, open)}x${rest.slice(close + 1)}`,
    text,
  )
}

function hasQuestionForm(text: string): boolean {
  const bare = text.replace(/[\s.!。！…]+$/, '')
  return QUESTION_FORMS.some((form) => form.test(bare))
}

/** `wording` is what fitted the phrase: the message, perhaps less a courtesy. Nothing is returned for an order. */
export function questionIn(message: string, wording: Wording, phrase: string): QuestionKind | undefined {
  const typed = outsideQuotes(message).trim()
  const literals = phrase.replace(/\{[^{}]*\}/g, 'x').trim()
  if (POLITE.test(literals)) return undefined
  if (QUESTION_MARK.test(literals) || hasQuestionForm(literals)) {
    return QUESTION_MARK.test(typed) || hasQuestionForm(literals) ? 'own' : undefined
  }
  const request = outsideQuotes(wording.text).trim()
  if (hasQuestionForm(request)) return 'open'
  if (isAsked(wording.opening) || POLITE.test(request)) return 'polite'
  return QUESTION_MARK.test(typed) ? 'open' : undefined
}
