import { isRandom } from './random.ts'
import { MARGIN } from './settings.ts'
import type { Shape } from './shapes.ts'

const NAME = String.raw`[\w.:-]{0,64}(?:pass(?:word|wd|phrase)|[_-]pass|[_-]pwd|secret|token|(?:api|access|secret|private)[_-]?key)`
const GAP = String.raw`(?:[ \t]{1,16}|\r?\n${MARGIN})`
const pattern = (source: string, flags = 'i'): RegExp => new RegExp(source, `dgm${flags}`)
const isValue = (value: string): boolean => !/^(?:true|false|null|string)$/i.test(value)
const isLogin = (value: string): boolean => /^[ -~]+:[ -~]+$/.test(Buffer.from(value, 'base64').toString('latin1'))

/** Files that label a credential in some other way than `name=value`. */
export const FORMATS: Shape[] = [
  // .netrc
  {
    pattern: pattern(
      String.raw`(?:\bmachine \S{1,253}${GAP}(?:login \S{1,100}${GAP})?|^${MARGIN}(?:default )?login \S{1,100}${GAP})(?:account \S{1,100}${GAP})?password[ \t]{1,16}("[^"\n]{1,256}"|\S{1,256})(?=[ \t]{0,16}$| (?:login|account|machine) )`,
      '',
    ),
  },
  // .pgpass. The port tells it from other lines with colons.
  {
    pattern: pattern(
      String.raw`^${MARGIN}(?:[A-Za-z/][\w./-]{0,252}|\d{1,3}(?:\.\d{1,3}){3}|\*):(?:\d{4,5}|\*):(?:[A-Za-z_][\w-]{0,62}|\*):(?:[A-Za-z_][\w.@-]{0,62}|\*):((?:[^\s:\\]|\\.){4,256})$`,
    ),
  },
  // XML
  {
    pattern: pattern(
      String.raw`<${NAME}(?: [^<>\n]{0,200})?>\s{0,64}(?:<!\[CDATA\[)?([^\s<][^<\n]{2,1023}?)(?:\]\]>)?\s{0,64}</`,
    ),
    accepts: isValue,
  },
  { pattern: pattern(String.raw`\b(?:key|name)="${NAME}" value="([^"\n]{4,1024})"`), accepts: isValue },
  // A name and then a value, as Kubernetes and ECS list variables.
  {
    pattern: pattern(
      String.raw`\bname: ["']?${NAME}["']?\r?\n${MARGIN}value: ["']?(\S.{2,1023}?)["']?(?: #.{0,200})?$`,
    ),
    accepts: (value) => isValue(value) && !value.endsWith(','),
  },
  { pattern: pattern(String.raw`"name": ?"${NAME}",\s{0,2}${MARGIN}"value": ?"([^"\n]{4,1024})"`), accepts: isValue },
  // Docker's and npm's `user:password`.
  { pattern: pattern(String.raw`(?:\b|_)auth\\?"? ?[:=] ?\\?"?([A-Za-z\d+/]{8,4096}={0,2})`), accepts: isLogin },
  { pattern: pattern(String.raw`key["']? ?[:=] ?["']?(base64:[A-Za-z\d+/]{16,4096}={0,2})`) },
  // Any other variable that is named a key or a salt, if a machine made its value.
  {
    pattern: pattern(String.raw`(?<!PUBLIC|PUBLISHABLE|CACHE)_(?:KEY|KEY_BASE|SALT)=["']?([\w+/=-]{16,4096})`, ''),
    accepts: isRandom,
  },
]
