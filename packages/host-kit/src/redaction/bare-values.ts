// A value with no quotes around it has no clear end, and must be told from code and from prose.
import type { PlacedLabel } from './labels.ts'
import { LINE_BREAK, MARGIN, matchAt } from './lines.ts'
import { DIGIT_FOR_LETTER, isName, isScrambled } from './looks.ts'
import type { Span } from './span.ts'
import { isSecret, type Tie } from './values.ts'

/** A place that a walk from a label has reached, and what it passed on the way. */
export interface Place {
  readonly text: string
  readonly label: PlacedLabel
  readonly at: number
  /** The last sign, such as `=`, `:` or `(`. */
  readonly sign: string
  /** How many words said something else than "here comes the value". */
  readonly words: number
  /** The label is the first thing on its line, as in a file of settings. */
  readonly opensLine: boolean
  /** Only a `=`, with no spaces, lies between the label and here. */
  readonly isTight: boolean
}

export const ASSIGNS = /^(?:[:?+]?[=＝]|[:：]-?|=>|<-|[|>][-+]?|\|\||\?\?)$/

const NAME = String.raw`[A-Za-z_$][\w$]*`
const MEMBER = String.raw`${NAME}(?:(?:[?!]?\.|->|::)${NAME})+(?:$|[!?]?[([<,;)}\]]|[!?]$)`
const CALL_OR_TYPE = String.raw`${NAME}!?(?:[([<]$|[([](?:[\w$.,*&(-]*$|.*[)\]](?:[,;:.][,;:.\w]*)?$)|<.*>)`
const CODE = new RegExp(String.raw`^[-@&*!(.[{]*(?:${MEMBER}|${CALL_OR_TYPE})`)
const PLAINLY_CODE = /^(?:process|os|env|settings|config|self|this|args|var|secrets)\.|^[a-z_.]{2,}[([](?:.*[)\]])?,?$/
const EXPRESSION =
  /[,;({[]$| (?:[|&?=+]{1,3}|=>|as|\/\/) |^(?:new|await|typeof|lambda) |^[!&|>*]\w*(?: |$)|\w\(.*\)(?!\w)/
/** A comment ends a setting. `PGPASSWORD=x psql` goes on to a command, and `A=x B=y` to another setting. */
const END_OF_SETTING =
  /\s+#|;? (?:&&|\||\\$|\w+=|\.{0,2}\/|(?:npm|npx|pnpm|yarn|node|python3?|psql|pg_\w+|mysql\w*|docker|make|sh|bash|sudo|java|go|cargo|git|curl)\b|\S{1,40} (?:\S{1,40} )?--?[a-z])|;[A-Z][a-z]{2}[A-Za-z ]{0,30}=|; /
/** Chinese, Japanese and Korean put no space after a value. Only a key is longer than 128 characters. */
const UP_TO_SPACE =
  /[\w+/=.~%-]{128,4096}|[^\s"'`，。；、）\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{1,128}/uy
/** The next setting of a connection string or a query, a closing tag, or the escape of a closing quote. */
const END_OF_WORD = /[;&,][A-Za-z_][\w.-]{0,32}(?:=|:(?!\S))|;[A-Z][a-z]+$|<\/|\\+$/
const CLOSING_PUNCTUATION = /(?:[,;.:)\]}>|]|\*\*){1,8}$/
const AFTER_LOGIN = new RegExp(String.raw`\blogin \S+(?:[ \t]+|\r?\n${MARGIN})$`)

/** A password may have a dot or a bracket too, so a variable's value is code only where that is plain. */
export const isCode = (word: string, isVariable = false): boolean =>
  CODE.test(word) && (word.endsWith('(') || !DIGIT_FOR_LETTER.test(word)) && (!isVariable || PLAINLY_CODE.test(word))

const followsPunctuation = ({ text, label }: Place): boolean => /[,;({.]/.test(text.charAt(label.start - 1))

const spanIfSecret = ({ label, at }: Place, value: string, tie: Tie): Span | undefined =>
  isSecret(label, value, tie) ? [at, at + value.length] : undefined

/** In a file of settings a value takes the rest of its line, spaces and punctuation included. */
export function restOfLine(place: Place): Span | undefined {
  const { text, label, at, sign, words, opensLine, isTight } = place
  if (!opensLine || words > 0 || !ASSIGNS.test(sign)) return undefined
  const [line = ''] = matchAt(/[^\r\n]{1,4096}/y, text, at) ?? []
  const value = (line.split(END_OF_SETTING, 1)[0] ?? '').trimEnd()
  const [firstWord = ''] = value.split(/[\s"']/, 1)
  const isVariable = isTight && !/[a-z]/.test(text.slice(label.start, label.end))
  if (value.startsWith('********') || isCode(firstWord, isVariable)) return undefined
  if (isVariable) return spanIfSecret(place, value, 'variable')
  // The last property of an object, or the last argument of a call, has no comma to give it away.
  const nextLine = at + line.length + (matchAt(LINE_BREAK, text, at + line.length)?.[0].length ?? 0)
  if (EXPRESSION.test(value) || /[})]/.test(text.charAt(nextLine))) return undefined
  // With spaces around the sign, one word is most often a variable.
  if (!isTight && sign.includes('=') && isName(value) && !/\d/.test(value)) return undefined
  // Only a password has spaces, and where its first word is one already, the rest is a remark.
  if (value.includes(' ') && (label.kind !== 'password' || isSecret(label, firstWord, 'next'))) return undefined
  return spanIfSecret(place, value, isTight && label.isSetting ? 'variable' : 'literal')
}

/** What a password manager made may begin with any sign, so it is looked for before signs are read as syntax. */
export function scrambledWord(place: Place): Span | undefined {
  const { text, label, at, sign, words, isTight } = place
  const standsApart = at > label.end && (isTight || /[\s>]/.test(text.charAt(at - 1)))
  const isGiven = words === 0 && label.kind !== 'login' && (label.isExact || ASSIGNS.test(sign))
  if (!standsApart || !isGiven || followsPunctuation(place)) return undefined
  const [value = ''] = matchAt(/[^\s"'`]{10,64}?(?=<\/|\s|$)/y, text, at) ?? []
  return isScrambled(value) && !/[;&,][A-Za-z]{3,}=/.test(value) ? spanIfSecret(place, value, 'next') : undefined
}

/** How closely a word is tied to the label, given the character `after` it. */
function tieOfWord(place: Place, value: string, after: string): Tie {
  const { text, label, at, sign, words, opensLine, isTight } = place
  if (words > 0 || sign === '(' || sign === ',' || (sign === '' && !label.isExact)) return 'near'
  // A keyword argument has a comma or a bracket after it.
  if (isTight && (!opensLine || label.isFlag) && !/[,)}(]/.test(after)) return 'variable'
  if (after === '<') return 'literal'
  if (sign !== '') return 'next'
  // A word after a flag may be prose, as in "pass --token when asked", but not one with a digit.
  if (label.isFlag && /\d/.test(value)) return 'literal'
  // As in `ENV DB_PASSWORD x`, and in .netrc.
  const isDirective = opensLine && label.isSetting && matchAt(/[ \t]*(?:\r?\n|$)/y, text, at + value.length)
  return isDirective || AFTER_LOGIN.test(text.slice(Math.max(0, label.start - 200), label.start)) ? 'literal' : 'next'
}

/** A value that ends at the next space. */
export function nextWord(place: Place): Span | undefined {
  const { text, label, at, sign, words, isTight } = place
  const isCompared = /^(?:[!=]=|\?$)/.test(sign)
  if (isCompared || /^(?:\W*$|\$\{|\{\{)/.test(text.slice(at, at + 6))) return undefined
  const [run = ''] = matchAt(UP_TO_SPACE, text, at) ?? []
  if (run.length < 4 || (run.length === 128 && !isTight && /[,(|]/.test(run))) return undefined
  const word = run.split(END_OF_WORD, 1)[0] ?? ''
  const isVariable = isTight && (label.isSetting || label.isFlag)
  const isOtherSetting = (sign === '' && /^-[A-Za-z-]/.test(word)) || (!isTight && /^[A-Za-z_][\w.-]*=[^=]/.test(word))
  if (isOtherSetting || isCode(word, isVariable)) return undefined

  // Code with no spaces in it has brackets and commas between its values.
  const isDense =
    followsPunctuation(place) || word.length > 100 || (words > 0 && /[,;]./.test(word) && !isScrambled(word))
  const value = (isDense && !isVariable ? (word.split(/[,;(){}[\]<>|]/, 1)[0] ?? '') : word).replace(
    CLOSING_PUNCTUATION,
    '',
  )
  const after = text.charAt(at + value.length)
  const hasBrackets = /[([]/.test(after) || /[()[\]{}<>]|&&|\|\|/.test(value)
  if (hasBrackets && !isVariable && !isScrambled(value)) return undefined
  const tie = tieOfWord(place, value, after)
  // As in `password=new_password`.
  const repeatsLabel = (label.kind === 'password' ? /pass|pwd/i : /token|secret|key/i).test(value) && !/\d/.test(value)
  const isUsedAsName =
    after === ':' ||
    (tie === 'next' && sign !== '' && /[,;)}(]/.test(after)) ||
    (tie === 'variable' && !isVariable && repeatsLabel)
  return isUsedAsName && isName(value) ? undefined : spanIfSecret(place, value, tie)
}
