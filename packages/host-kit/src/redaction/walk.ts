import { ASSIGNS, nextWord, type Place, restOfLine, scrambledWord } from './bare-values.ts'
import { isFactAbout, type PlacedLabel } from './labels.ts'
import { LINE_BREAK, MARGIN, matchAt } from './lines.ts'
import { isName } from './looks.ts'
import type { Span } from './span.ts'
import { isSecret, type Tie } from './values.ts'

/** How far a value may be from its label: in characters, in lines, and in words that say something else. */
export const REACH = 200
const MOST_LINES = 5
const MOST_WORDS = { password: 9, key: 9, login: 6, hint: 2 }

const OPENS_LINE = new RegExp(String.raw`^\uFEFF?${MARGIN}(?:(?:export|ENV|ARG|set|-|#) )?$`)
const CLOSES_LABEL = /\\{0,3}["'`”」]/y
/** Each has one group, which is the text inside. */
const QUOTINGS = [
  String.raw`"((?:[^"\\\r\n]|\\.){0,4096})"`,
  String.raw`'([^'\r\n]{0,4096})'`,
  String.raw`\x60([^\x60\r\n]{0,4096})\x60`,
  String.raw`\\{1,3}"([^"\\\r\n]{0,4096})\\{1,3}"`,
  String.raw`[“「‘]([^”」’\r\n]{0,256})[”」’]`,
  String.raw`&quot;([^&\r\n]{0,256})&quot;`,
  String.raw`<!\[CDATA\[([^\]\r\n]{0,1024})\]\]>`,
  // ODBC's `PWD={x};`
  String.raw`(?<=[Dd]=)\{([^{}\s]{0,256})\}(?=;)`,
]
const QUOTED = new RegExp(`(?:[bruN@]|""|'')?(?:${QUOTINGS.join('|')})`, 'dy')
const SIGN = /[!=]==?|:=|::|=>|->|<-|[?+]=|\|\||\?\?|[=＝:：]-?(?=\s)|:-|[=＝:：]|[|>][-+]?|[,(]|\?(?= )/y
const WORD = /[A-Za-z_][\w-]{0,63}|\d{1,64}|[^\P{L}\p{sc=Latin}]{1,8}/uy
const ELEMENT_CONTENT = /[^<>\r\n]{1,256}(?=<\/)/y
const TAG = /<\/?[a-z]+>/y
/** These lead to the value in some syntax or language, and say nothing else. */
const FILLER =
  /^(?:is|was|to|be|now|set|as|(?:parameter)?value|val|default|content|string|str|text|const|char|ist|est|es|lautet|null|plain|encrypted|\S*[是为為成は는은])$/i
const VALUE_FIELD = /(?:- )?["'<]?(?:(?:parameter)?value|default|string)\b/iy
/** A declaration may have these on the lines between its name and its value. */
const REMARK_FIELD = /(?:type|description|sensitive) *[=:].{0,80}(?=\r?$)/imy
/** As in `request_id=X`, whose value has a name of its own. */
const OTHER_SETTING = /[\w.-]{1,64}=(?:"[^"\n]{0,200}"|[^\s=,;)\]]{1,200})/y
const MARKUP = /\*\*(?!\*)|[[\]){}](?![\w!#$%&*+@^~]{8})|<(?![\w!#$%&*+@^~]{8}|%)/y

/** A step finds the secret, finds that there is none, or has moved on. */
type Step = Span | 'stop' | 'moved'

/** A walk from a label over the signs, words and quoted texts that follow it, to the first that is a secret. */
export class Walk implements Place {
  readonly text: string
  readonly label: PlacedLabel
  at: number
  sign = ''
  words = 0
  opensLine: boolean
  isTight = false
  /** What stands before the label on its line. */
  private readonly before: string
  /** The label is a whole quoted text, such as a key or an argument. */
  private readonly isQuoted: boolean
  private readonly isCall: boolean
  /** In minified code only a quoted text can be a value. */
  private readonly isMinified: boolean
  private lines = 0
  private endsWithSign = false
  /** The walk is not in the middle of a word, a path or a member's name. */
  private isAtWord = true

  constructor(text: string, label: PlacedLabel, before: string) {
    const closing = /["'`“「]/.test(before) ? matchAt(CLOSES_LABEL, text, label.end) : null
    this.text = text
    this.label = label
    this.before = before
    this.at = label.end + (closing?.[0].length ?? 0)
    this.opensLine = OPENS_LINE.test(before)
    this.isQuoted = closing !== null
    this.isCall = matchAt(/(?:::new|=)?\(/y, text, label.end) !== null
    this.isMinified = /^(?=\S{40}$).*\([^'"]*(?<![?&])$/.test(before.slice(-40))
  }

  findValue(): Span | undefined {
    const { text, label } = this
    const mostWords = label.kind === 'login' || label.isExact ? MOST_WORDS[label.kind] : 2
    while (this.at < Math.min(text.length, label.end + REACH) && this.words <= mostWords) {
      const step =
        this.overSpace() ?? this.atValueWithSigns() ?? this.overQuoted() ?? this.overSign() ?? this.overWord()
      if (step !== 'moved') return step === 'stop' ? undefined : step
    }
    return undefined
  }

  private match(pattern: RegExp): string | undefined {
    return matchAt(pattern, this.text, this.at)?.[0]
  }

  private overSpace(): Step | undefined {
    const lineBreak = this.match(LINE_BREAK)
    const space = lineBreak ?? this.match(/[ \t\u3000]{1,200}/y)
    const { endsWithSign, isTight } = this
    if (space === undefined) return void (this.endsWithSign = false)
    this.at += space.length
    this.isAtWord = true
    this.isTight = false
    if (lineBreak === undefined) return 'moved'
    const remark = this.match(REMARK_FIELD)
    // `NAME=` at the end of a line is empty, while `name:` goes on below.
    const isAwaited = endsWithSign && !isTight && (this.sign !== ',' || this.isCall)
    if (++this.lines > MOST_LINES || !(isAwaited || remark || this.match(VALUE_FIELD))) return 'stop'
    this.at += remark?.length ?? 0
    // A YAML block, or the `value:` below a `name:`, takes the rest of its line.
    this.opensLine = /^[|>]/.test(this.sign) || /\bname\W+$/.test(this.before)
    return 'moved'
  }

  /** A value that may begin with a sign or a bracket. */
  private atValueWithSigns(): Step | undefined {
    if (this.isMinified) return undefined
    // As in `<password>two words</password>`.
    const content = this.sign === '>' && this.at === this.label.end + 1 && this.match(ELEMENT_CONTENT)
    if (content && isSecret(this.label, content, 'literal')) return [this.at, this.at + content.length]
    return (this.isTight && !this.match(QUOTED) ? restOfLine(this) : undefined) ?? scrambledWord(this)
  }

  private overQuoted(): Step | undefined {
    const quoted = matchAt(QUOTED, this.text, this.at)
    const span = quoted?.indices?.slice(1).find(Boolean)
    if (!quoted || !span) return undefined
    const { label } = this
    // Code that writes code quotes a value twice.
    const inside: Span = /^\\".+\\"$/.test(this.text.slice(...span)) ? [span[0] + 2, span[1] - 2] : span
    const value = this.text.slice(...inside)
    // In `"Password: " + typed + "!"` the first quote after the label ends a text, and opens none.
    if (!this.isQuoted && /^[\s,;)+.]/.test(value) && this.before.split(/["'`]/).length % 2 === 0) return undefined
    this.at += quoted[0].length
    if (FILLER.test(value)) return 'moved'
    if (this.match(/:/y) && isName(value)) return 'stop'
    // The first argument of a method such as `credentials.get` is what it acts on.
    const isSubject = this.isCall && this.sign === '(' && label.kind === 'login' && !label.isExact
    if (!isSubject && isSecret(label, value, this.tieOfQuoted())) return inside
    const wasTheValue = this.words++ === 0 && ASSIGNS.test(this.sign) && label.kind !== 'login'
    return wasTheValue ? 'stop' : 'moved'
  }

  private tieOfQuoted(): Tie {
    const { label, sign, words, before } = this
    if (this.isCall && sign === ',') return 'argument'
    // As in `process.env.SESSION_SECRET || 'x'` and `password === 'x'`.
    if ((/^[|?]{2}$/.test(sign) && label.isSetting) || (words === 0 && sign.startsWith('==') && label.isExact))
      return 'literal'
    // A type may stand between, as in `password: Secret = "x"`.
    if (words > 0 && words <= 2 && sign === '=') return 'next'
    // As in `SET PASSWORD FOR app@host = 'x'` and `(name, password) VALUES ('ada', 'x')`.
    if (words > 0) return label.kind === 'password' && label.isExact && /^[=,]$/.test(sign) ? 'argument' : 'near'
    if (this.isTight && label.isSetting) return 'variable'
    // In `'password' | 'radio'` and `hasSecret ? 'a' : 'b'` nothing is given to the label.
    if (sign === '|' || sign === '?') return 'near'
    if (ASSIGNS.test(sign)) return 'literal'
    // `define('DB_PASSWORD', 'x')` and `WITH PASSWORD 'x'` give a value, while `['password', 'email']` lists names.
    if (sign === ',') return label.isSetting && /\(\s*["']$/.test(before) ? 'literal' : 'next'
    return sign === '' && (label.isSetting || label.isFlag || /[A-Z] $/.test(before)) ? 'literal' : 'next'
  }

  private overSign(): Step | undefined {
    const { text, label, at } = this
    // In `NAME==x` at the start of a line, the second sign begins the value.
    const sign = (this.opensLine && at === label.end && this.match(/=(?==[^\s=])/y)) || this.match(SIGN)
    if (!sign) return undefined
    // After `password: `, a sign with a word right behind it is the start of the value.
    const isValueDue = ASSIGNS.test(this.sign) && this.words === 0 && (this.isTight || /\s/.test(text.charAt(at - 1)))
    if (isValueDue && /[\w(]/.test(text.charAt(at + sign.length))) return undefined
    // A member follows, or another item of a list. Only a label that is itself an argument has its value after a comma.
    if (sign === '::' || (sign === '->' && at === label.end) || (sign === ',' && !this.isQuoted)) this.words++
    this.isTight = sign === '=' && at === label.end
    this.sign = sign
    this.endsWithSign = this.isAtWord = true
    this.at += sign.length
    return 'moved'
  }

  private atBareValue(): Step | undefined {
    if (!this.isAtWord || this.isMinified || this.match(MARKUP) || this.match(TAG)) return undefined
    const found = restOfLine(this) ?? nextWord(this)
    if (found || this.words > 0) return found
    // The label has its value, and that is no secret. Only a fallback in brackets could still be one.
    const isMarkOrHole = this.match(/\*{8}|<%/y)
    return isMarkOrHole || (this.isTight && !this.match(/\S{0,31}[([{]/y)) ? 'stop' : undefined
  }

  private overWord(): Step {
    const { text, at } = this
    const [character, word, tag] = [text.charAt(at), this.match(WORD), this.match(TAG)]
    const isFiller = word !== undefined && FILLER.test(word) && !/[!#$%&+@^~]/.test(text.charAt(at + word.length))
    const step = isFiller || (character === ';' && this.sign === '') ? undefined : this.atBareValue()
    if (step) return step
    if (character === ';' || (character === '}' && !this.isCall)) return 'stop'
    const other = isFiller ? undefined : this.match(OTHER_SETTING)
    if (word && !isFiller) {
      const isNextField = (this.lines > 0 || this.sign === ',') && matchAt(/ ?[:=]/y, text, at + word.length)
      if (
        isNextField ||
        (this.words === 0 && this.sign === '' && text.charAt(at - 1) === ' ' && !other && isFactAbout(word))
      )
        return 'stop'
      this.words++
    }
    if (tag && !tag.startsWith('</')) this.sign = '>'
    this.isTight = false
    // After "the password is", the value may be on a line of its own.
    this.endsWithSign = word === 'is' && this.words === 0
    this.isAtWord = isFiller || (/[^\p{sc=Latin}\w$./\\@#%&![-]/u.test(character) && !text.startsWith('${', at - 1))
    this.at += (other ?? tag ?? word ?? character).length
    return 'moved'
  }
}
