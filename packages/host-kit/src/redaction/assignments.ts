import { isPlaceholder } from './placeholders.ts'
import type { Span } from './span.ts'

const PASSWORD = 'pass(?:word|wd|phrase)|[_-]pass|[_-]pwd'
const NAME = `${PASSWORD}|secret|token|(?:api|access|secret|private|auth|signing|encryption|account)[_-]?key`
const SEPARATOR = String.raw`\\?["']?[ \t]{0,16}(?::=|=>|[:=：])[ \t]{0,16}| `
const QUOTED = String.raw`"((?:[^"\\\n]|\\.){1,4096})"|'([^'\n]{1,4096})'|\\"([^"\\\n]{1,4096})\\"`
const BARE = String.raw`([^\s"'\x60\\&;,<>(){}[\]=，。；][^\s"'\x60\\&;,<>(){}[\]，。；]*)`
const NAMED = new RegExp(`(${NAME})(${SEPARATOR})`, 'gi')
const VALUE = new RegExp(`${QUOTED}|${BARE}`, 'dy')
const IS_PASSWORD = new RegExp(PASSWORD, 'i')

// A cursor is named like a credential, but grants nothing.
const CURSOR = /(?:page|next|continuation|sync|cancel(?:lation)?)[_-]?$/i
const KEYWORD = /^(?:true|false|null|none|undefined|string|required|optional|include|same-origin|hidden)$/i
const MEMBER = /^[A-Za-z_$][\w$]*(?:[?!]?\.[A-Za-z_$][\w$]*)+!?$/
const PATH_OR_VERSION = /^(?:\.{0,2}\/[\w.-]+\/|\.{1,2}\/|~\/|https?:\/\/|[~^]?\d+\.\d+\.)/
const TYPE = /^[A-Z][a-z]+(?:8|16|32|64|256)(?:[A-Z][a-z]+)+$/
const HEADER = /^x(?:-[a-z]+\d?)+-(?:token|key|secret)$/i
const IDENTIFIER = /^[A-Za-z]+\d{1,3}[A-Za-z]*(?:Token|Secret|Key|Credentials?)$/

interface Assignment {
  /** The text just before the telling part of the name. */
  before: string
  name: string
  separator: string
  value: string
  isQuoted: boolean
  /** The character after the value. */
  next: string
}

function isSecret({ before, name, separator, value, isQuoted, next }: Assignment): boolean {
  const isPassword = IS_PASSWORD.test(name)
  if (value.length < (isPassword ? 4 : 8) || CURSOR.test(before)) return false
  if (isPlaceholder(value) || KEYWORD.test(value) || PATH_OR_VERSION.test(value) || HEADER.test(value)) return false
  const looksRandom = /\d/.test(value) && /[A-Za-z]/.test(value) && !/\s/.test(value)
  if (separator === ' ') return /(?:^|\s)--?[\w-]*$/.test(before) && looksRandom
  if (isQuoted) return looksRandom || (isPassword ? /^[!-~]+$/.test(value) : /^[\w+/=]{20,}$/.test(value))
  if (/[([<]/.test(next) || MEMBER.test(value) || TYPE.test(value) || IDENTIFIER.test(value)) return false
  // With no spaces and no comma it is a setting, not code, where a bare word would be a variable.
  const isSetting = separator === '=' && !/[,)]/.test(next) && !IS_PASSWORD.test(value)
  return looksRandom || (isSetting && (isPassword || /^[A-Z_-]+$/.test(name)))
}

/** Values given to a name such as `password` or `api_key`: in settings, code, JSON, URLs and flags. */
export function findAssignments(text: string): Span[] {
  const spans: Span[] = []
  let readUpTo = 0
  for (const { 0: head, 1: name = '', 2: separator = '', index } of text.matchAll(NAMED)) {
    // A bare value is read once, however many names it holds.
    if (index < readUpTo) continue
    VALUE.lastIndex = index + head.length
    const match = VALUE.exec(text)
    const span = match?.indices?.slice(1).find(Boolean)
    if (!match || !span) continue
    const isQuoted = match[4] === undefined
    if (!isQuoted) readUpTo = span[1] - 32
    const before = text.slice(Math.max(0, index - 32), index)
    if (isSecret({ before, name, separator, value: text.slice(...span), isQuoted, next: text.charAt(span[1]) }))
      spans.push(span)
  }
  return spans
}
