import { isPlaceholder } from './placeholders.ts'
import type { Span } from './span.ts'

/** What `read`, `grep`, `cat -n` or a diff puts before a line. */
export const MARGIN = String.raw`(?:(?:Line )?\d{1,9}: | {0,8}\d{1,9}\t|[\w./-]{1,200}:(?:\d{1,9}:)?|[+-])?[ \t]{0,64}`
const NAME = String.raw`(?:[\w.-]{0,64}(?:pass(?:word|wd|phrase)|[_-]pass|[_-]pwd))`
const SETTING = new RegExp(
  String.raw`^${MARGIN}(?:export |ENV |- )?${NAME}(=|: {1,16}| = )(?:[|>]-?\r?\n${MARGIN})?(\S.{0,1023})$`,
  'dgim',
)
const QUOTED = /^(["'])(.+?)\1(?: +#.*)?$/
const NOT_A_VALUE =
  /^(?:true|false|null|nil|none|undefined|string|str|bytes|bool|boolean|number|unknown|never|void|required|optional|hidden|text|value)\b|^(?:[.~]{0,2}\/|https?:|[!&|>=`"'])|\bpass(?:word|wd|phrase)|^[a-z_]*pass(?:word|wd)?$/i
const CODE =
  /[,;({[]$|\w[([<].*[)\]>]$| (?:[|&?=+]{1,3}|=>|as|\/\/) |^(?:new|await|typeof) |^[A-Za-z_$][\w$]*\??\.[A-Za-z_$][\w$.?]*$/
const PROSE = /^(?:The|An?|Your|Enter|Please|If|Used|Must) |^[A-Z][a-z]+ .*\.$|^(?:[A-Z][a-z]+){2,}$/
// `PGPASSWORD=x psql` sets a variable for a command, and `Password=x;Server=y` goes on to another setting.
const GOES_ON =
  /;? (?:&&|\||\\$|\w+=|\.{0,2}\/|(?:npm|npx|pnpm|yarn|node|python3?|psql|pg_\w+|mysql\w*|docker|make|sh|bash|sudo|java|go|cargo|git|curl)\b|\S{1,40} (?:\S{1,40} )?--?[a-z])|[;&][A-Za-z_ ]{1,32}=|; /
const CLOSES = new RegExp(String.raw`\r?\n${MARGIN}[})]`, 'y')

/** Passwords that take the rest of their line, spaces and punctuation included: in `.env`, YAML and INI files. */
export function findSettings(text: string): Span[] {
  return [...text.matchAll(SETTING)].flatMap(({ 1: separator, 2: rest = '', indices }): Span[] => {
    const [start, end] = indices?.[2] ?? [0, 0]
    const quoted = QUOTED.exec(rest)?.[2]
    let value = quoted ?? rest.split(/\s#/, 1)[0]?.trimEnd() ?? ''
    if (quoted === undefined) {
      if (separator === '=') value = value.split(GOES_ON, 1)[0] ?? ''
      // The last property of an object, or the last argument of a call.
      CLOSES.lastIndex = end
      if (CODE.test(value) || CLOSES.test(text)) return []
      // With spaces around the sign, one word is most often a variable.
      if (separator === ' = ' && /^[A-Za-z_]+$/.test(value)) return []
    }
    if (value.length < 4 || isPlaceholder(value) || NOT_A_VALUE.test(value)) return []
    if (separator !== '=' && PROSE.test(value)) return []
    const from = quoted === undefined ? start : start + 1
    return [[from, from + value.length]]
  })
}
