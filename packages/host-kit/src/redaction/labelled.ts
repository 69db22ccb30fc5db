// Finds a secret by a label near a value that looks like one, whatever the syntax between them.
import { findInColumn } from './columns.ts'
import { isFactAbout, labelsIn, type PlacedLabel } from './labels.ts'
import type { Span } from './span.ts'
import { DIGIT_FOR_LETTER, isName, isScrambled, isSecret, type Tie } from './values.ts'

/** What `read`, `grep`, `cat -n` or a diff puts before a line. */
export const MARGIN = String.raw`(?:(?:Line )?\d{1,9}: | {0,8}\d{1,9}\t|[\w./-]{1,200}:(?:\d{1,9}:)?|[+-])?[ \t]{0,64}`
const OPENS_LINE = new RegExp(String.raw`^\uFEFF?${MARGIN}(?:(?:export|ENV|ARG|set|-|#) )?$`)
const NEXT_LINE = new RegExp(String.raw`\r?\n${MARGIN.replace(String.raw`|[\w./-]{1,200}:(?:\d{1,9}:)?`, '')}`, 'y')
/** How far a value may be from its label, in characters and in words that say something else. */
const REACH = 200
const MOST_WORDS = { password: 9, key: 9, login: 6, hint: 2 }

const CLOSES_LABEL = /\\{0,3}["'`”」]/y
const QUOTED =
  /(?:[bruN@]|""|'')?(?:"((?:[^"\\\r\n]|\\.){0,4096})"|'([^'\r\n]{0,4096})'|`([^`\r\n]{0,4096})`|\\{1,3}"([^"\\\r\n]{0,4096})\\{1,3}"|[“「‘]([^”」’\r\n]{0,256})[”」’]|&quot;([^&\r\n]{0,256})&quot;|(?<=[Dd]=)\{([^{}\s]{0,256})\}(?=;)|<!\[CDATA\[([^\]\r\n]{0,1024})\]\]>)/dy
const SIGN = /[!=]==?|:=|::|=>|->|<-|[?+]=|\|\||\?\?|[=＝:：]-?(?=\s)|:-|[=＝:：]|[|>][-+]?|[,(]|\?(?= )/y
const WORD = /[A-Za-z_][\w-]{0,63}|\d{1,64}|[^\P{L}\p{sc=Latin}]{1,8}/uy
/** These lead to the value in some syntax or language, and say nothing else. */
const FILLER =
  /^(?:is|was|to|be|now|set|as|(?:parameter)?value|val|default|content|string|str|text|const|char|ist|est|es|lautet|null|plain|encrypted|[是为為改设成就已は는은]+)$/i
const VALUE_FIELD =
  /(?:- )?["'<]?(?:(?:Parameter)?value|default|string)\b|(?:type|description|sensitive) *[=:].{0,80}(?=\r?$)/imy
const UP_TO_SPACE =
  /[\w+/=.~%-]{128,4096}|[^\s"'`，。；、）\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{1,128}/uy
const NEXT_SETTING = /[;&,][A-Za-z_][\w.-]{0,32}(?:=|:(?!\S))|;[A-Z][a-z]+$|<\/|\\+$/
const NAME = String.raw`[A-Za-z_$][\w$]*`
const CODE = new RegExp(
  String.raw`^[-@&*!(.[{]*(?:${NAME}(?:(?:[?!]?\.|->|::)${NAME})+(?:$|[!?]?[([<,;)}\]]|[!?]$)|${NAME}!?(?:[([<]$|[([](?:[\w$.,*&-]*$|.*[)\]][,;:.\w]*$)|<.*>))`,
)
const ENDS_EXPRESSION =
  /[,;({[]$| (?:[|&?=+]{1,3}|=>|as|\/\/) |^(?:new|await|typeof|lambda) |^[!&|>*]\w*(?: |$)|\w\(.*\)/
// `PGPASSWORD=x psql` sets a variable for a command, and `A=x B=y` goes on to another.
const GOES_ON =
  /\s+#|;? (?:&&|\||\\$|\w+=|\.{0,2}\/|(?:npm|npx|pnpm|yarn|node|python3?|psql|pg_\w+|mysql\w*|docker|make|sh|bash|sudo|java|go|cargo|git|curl)\b|\S{1,40} (?:\S{1,40} )?--?[a-z])|;[A-Z][A-Za-z ]{2,32}=|; /
const CLOSES_BLOCK = new RegExp(String.raw`\r?\n${MARGIN}[})]`, 'y')
const AFTER_LOGIN = new RegExp(String.raw`\blogin \S+(?:[ \t]+|\r?\n${MARGIN})$`)
const DIGIT_IN_REACH = /[^\d\n]{0,160}(?:\d|[(,]\r?\n)/y
/** In the host or the path of a URL, or in an ARN, a word labels nothing. */
const IN_ADDRESS = /(?:https?:\/\/[^?#"'\s,;]*|\barn:[\w:/-]*)$/
const BEFORE_LABEL =
  /(?:^|[\s:=])["'`]?([^\s"'`]{8,128}?)["'`]?[,;]? {1,8}(?:(?:is|as)(?: \w+){1,3}|(?:#|\/\/)(?: \w+){0,3}|\|(?: [^\s|]+){0,8}) $/d

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** A password may have a dot or a bracket too, but it does not begin with a word as code does. */
const isCode = (word: string, isVariable = false): boolean =>
  CODE.test(word) &&
  !DIGIT_FOR_LETTER.test(word) &&
  (!isVariable ||
    /^(?:process|os|env|settings|config|self|this|args|var|secrets)\.|^[a-z_.]{2,}[([](?:.*[)\]])?,?$/.test(word))

/** What has been passed on the way from a label to a value. */
interface Way {
  /** The last sign, such as `=`, `:` or `(`. */
  sign: string
  /** Words that are not filler. */
  words: number
  /** The label is the first thing on its line, as in a file of settings. */
  opensLine: boolean
  /** Only a `=`, with no spaces, lies between. */
  isTight: boolean
}

const ASSIGNS = /^(?:[:?+]?[=＝]|[:：]-?|=>|<-|[|>][-+]?|\|\||\?\?)$/

/** In a file of settings a value takes the rest of its line, spaces and punctuation included. */
function restOfLine(text: string, at: number, label: PlacedLabel, way: Way): Span | undefined {
  const [line = ''] = matchAt(/[^\r\n]{1,4096}/y, text, at) ?? []
  const value = (line.split(GOES_ON, 1)[0] ?? '').trimEnd()
  const isVariable = way.isTight && /^[^a-z]+$/.test(text.slice(label.start, label.end))
  const [first = ''] = value.split(/[\s"']/, 1)
  if (isCode(first, isVariable)) return undefined
  if (!isVariable && (ENDS_EXPRESSION.test(value) || matchAt(CLOSES_BLOCK, text, at + line.length))) return undefined
  // With spaces around the sign, one word is most often a variable.
  if (!way.isTight && way.sign.includes('=') && isName(value) && !/\d/.test(value)) return undefined
  if (!isVariable && value.includes(' ') && (label.kind !== 'password' || isSecret(label, first, 'next')))
    return undefined
  const tie = isVariable || (way.isTight && label.isSetting) ? 'variable' : 'literal'
  return isSecret(label, value, tie) ? [at, at + value.length] : undefined
}

/** A value with no quotes around it, which must be told from code and from prose. */
function bareWord(text: string, at: number, label: PlacedLabel, way: Way): Span | undefined {
  if (/^(?:\W*$|\$\{|\{\{)/.test(text.slice(at, at + 6))) return undefined
  const [run] = matchAt(UP_TO_SPACE, text, at) ?? []
  // A run of code that is longer than any password is passed over quickly.
  if (!run || run.length < 4 || (run.length === 128 && !way.isTight && /[,(|]/.test(run))) return undefined
  const whole = run.split(NEXT_SETTING, 1)[0] ?? ''
  const isVariable = way.isTight && label.isSetting
  if (isCode(whole, isVariable)) return undefined
  if (/^(?:[!=]=|\?$)/.test(way.sign)) return undefined
  if (way.sign === '' && /^-[A-Za-z-]/.test(whole)) return undefined
  // Code with no spaces in it has brackets and commas between its values.
  const isDense =
    (way.words > 0 && /[,;]./.test(whole) && !isScrambled(whole)) ||
    /[,;({.]/.test(text.charAt(label.start - 1)) ||
    whole.length > 100
  const part = isDense && !isVariable ? (whole.split(/[,;(){}[\]<>|]/, 1)[0] ?? '') : whole
  const value = part.replace(/(?:[,;.:)\]}>|]|\*\*){1,8}$/, '')
  const after = text.charAt(at + value.length)
  // Brackets are code's, unless the value is a variable's or is plainly random.
  if (!isVariable && (/[([]/.test(after) || /[()[\]{}<>]|&&|\|\|/.test(value)) && !isScrambled(value)) return undefined
  const isArgument = way.sign !== '' && /[,;)}(]/.test(after)
  if (/^[A-Za-z_][\w.-]*=[^=]/.test(value) && !way.isTight) return undefined
  if (after === ':' && isName(value)) return undefined
  let tie: Tie =
    way.words > 0 || (way.sign === '' && !label.isExact) || way.sign === '(' || way.sign === ',' ? 'near' : 'next'
  if (tie === 'next') {
    const endsLine = matchAt(/[ \t]*(?:\r?\n|$)/y, text, at + value.length)
    const isDirective = way.sign === '' && endsLine && way.opensLine && label.isSetting
    const before = text.slice(Math.max(0, label.start - REACH), label.start)
    if (way.isTight && !way.opensLine && !/[,)}(]/.test(after) && (!isDense || after !== ';' || run !== whole))
      tie = 'variable'
    else if (isDirective || after === '<' || (way.sign === '' && AFTER_LOGIN.test(before))) tie = 'literal'
    else if (isArgument && isName(value)) return undefined
  }
  if (tie === 'variable' && !isVariable && isName(value) && /pass|pwd|token|secret|key/i.test(value)) return undefined
  return isSecret(label, value, tie) ? [at, at + value.length] : undefined
}

/** Such a value may begin with any sign, so it is looked for before the signs are read as syntax. */
function scrambledAt(text: string, at: number, label: PlacedLabel, way: Way): Span | undefined {
  const isOwnWord = way.isTight || /[\s>]/.test(text.charAt(at - 1))
  if (
    !isOwnWord ||
    !(label.isExact || ASSIGNS.test(way.sign)) ||
    label.kind === 'login' ||
    /[,;({.]/.test(text.charAt(label.start - 1))
  )
    return undefined
  const [value] = matchAt(/[^\s"'`]{10,64}?(?=<\/|\s|$)/y, text, at) ?? []
  const isAlone = value && isScrambled(value) && !/[;&,][A-Za-z]{3,}=/.test(value)
  return isAlone && isSecret(label, value, 'next') ? [at, at + value.length] : undefined
}

/** Walks from a label over signs, words and quoted texts, to the first that is a secret. */
function valueAfter(text: string, label: PlacedLabel, before: string): Span | undefined {
  const way: Way = { sign: '', words: 0, opensLine: OPENS_LINE.test(before), isTight: false }
  // A quote right after a label closes it, unless none was opened.
  const closing = /["'`“「]/.test(before) ? matchAt(CLOSES_LABEL, text, label.end) : null
  let at = label.end + (closing?.[0].length ?? 0)
  // In `"Password: " + typed + "!"` the next quote ends a text, and opens none.
  const isInString = !closing && before.split(/["'`]/).length % 2 === 0
  // In minified code only a quoted text can be a value.
  const isMinified = /[({][^\s'"]*$/.test(before.slice(-40)) && !/\s/.test(before.slice(-40)) && before.length >= 40
  let mayBeValue = true
  const mostWords = label.kind === 'login' || label.isExact ? MOST_WORDS[label.kind] : 2
  let [lines, endsWithSign] = [0, false]
  const isCall = /^(?:::new|=)?\(/.test(text.slice(label.end, label.end + 6))
  while (at < Math.min(text.length, label.end + REACH) && way.words <= mostWords) {
    const character = text.charAt(at)
    if (character === '\r' || character === '\n') {
      at += matchAt(NEXT_LINE, text, at)?.[0].length ?? 1
      const field = matchAt(VALUE_FIELD, text, at)?.[0]
      const isAwaited = endsWithSign && !way.isTight && (way.sign !== ',' || isCall)
      if (++lines > 5 || !(isAwaited || field)) return undefined
      // A declaration may have a type and a description before its value.
      if (field && /[=:]/.test(field)) at += field.length
      way.opensLine = /^[|>]/.test(way.sign) || /\bname\W+$/.test(before)
      mayBeValue = true
      continue
    }
    if (character === ' ' || character === '\t' || character === '\u3000') {
      if (way.isTight) way.isTight = false
      mayBeValue = true
      at++
      continue
    }
    endsWithSign = false
    const scrambled = !isMinified && way.words === 0 && at > label.end && scrambledAt(text, at, label, way)
    if (scrambled) return scrambled
    const quoted = matchAt(QUOTED, text, at)
    const inside = quoted?.indices?.slice(1).find(Boolean)
    if (quoted && inside && !(isInString && /^[\s,;)+.]/.test(text.slice(...inside)))) {
      const value = text.slice(...inside)
      at += quoted[0].length
      if (FILLER.test(value)) continue
      if (text.charAt(at) === ':' && isName(value)) return undefined
      const tie = isCall && way.sign === ',' ? 'argument' : tieOfQuoted(label, way, before)
      // The first argument of a method is whom or what it acts on.
      const isSubject = isCall && way.sign === '(' && label.kind === 'login' && !label.isExact
      if (!isSubject && isSecret(label, value, tie)) return inside
      if (way.words === 0 && ASSIGNS.test(way.sign) && label.kind !== 'login') return undefined
      way.words++
      continue
    }
    const isAfterSign = way.sign !== '' && way.words === 0 && (way.isTight || /\s/.test(text.charAt(at - 1)))
    const sign = matchAt(SIGN, text, at)?.[0]
    if (sign && !(isAfterSign && /[\w(]/.test(text.charAt(at + sign.length)) && ASSIGNS.test(way.sign))) {
      way.isTight = sign === '=' && at === label.end
      // What follows a comma is another value, unless the label is itself an argument.
      if (sign === ',' && !closing) way.words++
      if (sign === '::' || (sign === '->' && at === label.end)) way.words++
      way.sign = sign
      endsWithSign = true
      mayBeValue = true
      at += sign.length
      continue
    }
    const word = matchAt(WORD, text, at)?.[0]
    const isFiller = word !== undefined && FILLER.test(word) && !/[!#$%&+@^~]/.test(text.charAt(at + word.length))
    if (
      mayBeValue &&
      !isFiller &&
      !matchAt(/\*\*(?!\*)|[[\]){}](?![\w!#$%&*+@^~]{8})|<(?![\w!#$%&*+@^~]{8}|%)|<\/?[a-z]+>/y, text, at)
    ) {
      const isSetting = way.opensLine && way.words === 0 && ASSIGNS.test(way.sign)
      const found = (isSetting && restOfLine(text, at, label, way)) || bareWord(text, at, label, way)
      if (found) return found
      // A mark or a template's hole is the value.
      if (way.words === 0 && /^(?:\*{8}|<%)/.test(text.slice(at, at + 8))) return undefined
      // The label has its value, and that is no secret. Only a fallback or a type's value can still follow.
      if (way.words === 0 && way.isTight && !/[([{]/.test(text.slice(at, at + 32).split(/\s/, 1)[0] ?? ''))
        return undefined
    }
    if (character === ';' || (character === '}' && !isCall)) return undefined
    // A value that has a name of its own, as in `request_id=X`, is not this label's.
    const other = isFiller ? null : matchAt(/[\w.-]{1,64}=(?:"[^"\n]{0,200}"|[^\s=,;)\]]{1,200})/y, text, at)
    const tag = matchAt(/<\/?[a-z]+>/y, text, at)?.[0]
    if (word && way.words === 0 && way.sign === '' && isFactAbout(word)) return undefined
    if (word && !isFiller) way.words++
    // Another field begins, on a line of its own or after a comma.
    if (word && !isFiller && (lines > 0 || way.sign === ',') && matchAt(/ ?[:=]/y, text, at + word.length))
      return undefined
    if (tag && !tag.startsWith('</')) way.sign = '>'
    way.isTight = false
    mayBeValue = isFiller || tag !== undefined || /[^\w$./\\@#%&![-]/.test(character)
    at += (other?.[0] ?? tag ?? word ?? character).length
  }
  return undefined
}

function tieOfQuoted(label: PlacedLabel, { sign, words, isTight }: Way, before: string): Tie {
  if (words > 0) return words <= 2 && sign === '=' ? 'next' : 'near'
  if (isTight && label.isSetting) return 'variable'
  // In `'password' | 'radio'` and `hasSecret ? 'a' : 'b'` nothing is given to the label.
  if (sign === '|' || sign === '?') return 'near'
  if (ASSIGNS.test(sign)) return 'literal'
  // `define('DB_PASSWORD', 'x')` and `PASSWORD 'x'` give a value, while `['password', 'email']` lists names.
  const isPair =
    sign === ','
      ? label.isSetting && /\(\s*["']$/.test(before)
      : sign === '' && (label.isFlag || /[A-Z] $/.test(before))
  return isPair || (sign === '' && label.isSetting) ? 'literal' : 'next'
}

/** As in "use X as the password", `X  # the token` and `echo X | login --with-token`. */
function valueBefore(label: PlacedLabel, before: string): Span | undefined {
  const span = / (?:is|as|#|\/\/|\|) /.test(before) ? BEFORE_LABEL.exec(before)?.indices?.[1] : undefined
  if (!span) return undefined
  // Of `user:X`, only the second part is secret.
  const value = before.slice(...span).replace(/^[a-z]+:/, '')
  const end = label.start - before.length + span[1]
  return !isCode(value) && isSecret(label, value, 'near') ? [end - value.length, end] : undefined
}

export function findLabelled(text: string): Span[] {
  const spans: Span[] = []
  let [readUpTo, tableEnd] = [0, 0]
  for (const label of labelsIn(text)) {
    const isStrong = label.kind === 'password' || label.kind === 'key'
    // Weak labels are common in code, and most have no value in reach that could pass.
    if (label.start < readUpTo || !(isStrong || matchAt(DIGIT_IN_REACH, text, label.end))) continue
    const near = text.slice(Math.max(0, label.start - REACH), label.start)
    const before = near.slice(near.lastIndexOf('\n') + 1)
    // `${PASSWORD:?message}` only refers to a secret.
    if (IN_ADDRESS.test(before.slice(before.lastIndexOf(' ') + 1)) || text.startsWith(':?', label.end)) continue
    const found = valueAfter(text, label, before) ?? (isStrong ? valueBefore(label, before) : undefined)
    if (found) {
      spans.push(found)
      readUpTo = found[1]
    } else if (
      isStrong &&
      before.length < REACH &&
      (label.start >= tableEnd || label.start - before.length < readUpTo)
    ) {
      const cells = findInColumn(text, label, before)
      for (const cell of cells.spans) spans.push(cell)
      if (cells.end > 0) [readUpTo, tableEnd] = [label.start - before.length + 1, cells.end]
    }
  }
  return spans
}
