// Whether a value is a secret depends on its label, on how closely it is tied to the label, and on how it looks.
import { type Label, wordsOf } from './labels.ts'
import { isPlaceholder } from './placeholders.ts'
import { isRandom } from './random.ts'

/**
 * How a value is tied to its label, from the closest:
 * - `variable`: `NAME=value`, where even a plain word is data.
 * - `literal`: given to the label as data, such as a quoted string or the rest of a YAML line.
 * - `next`: the next word, which may be code or prose.
 * - `argument`: a later quoted argument of a call that the label names, as in `login(user, 'X')`.
 * - `near`: some words away.
 */
export type Tie = 'variable' | 'literal' | 'next' | 'argument' | 'near'

const KEYWORD =
  /^(?:true|false|null|nil|none|undefined|empty|unset|string|str|text|bytes|bool|boolean|number|int|integer|object|any|unknown|never|void|required|optional|include|omit|same-origin|value|default|enabled|disabled|prompt|auto|always|read|write|bearer|basic|(?:current|new)-password)$/i
const TECHNICAL =
  /^(?:sha|aes|rsa|md|sm|hs|rs|es|ed|base|utf|argon|pbkdf|bcrypt|scrypt|scram|hmac|oauth|pkcs|x|u?int|varchar|tlsv?|wpa|ecdsa|rfc|cve|iso)[-_]?(?:sha-?)?\d[\d.]*(?:id|url|mb4|[-_/][a-z\d]{1,9}){0,3}$|^x(?:-[a-z]+\d?)+$|^\d+(?:-[a-z]+)+$|^\d+[a-z]{1,5}$|^0[xob][\da-f]{1,8}$/i
const PLACE_OR_VERSION =
  /^(?:\/(?:[a-z_.-]{2,}\d*|Users)(?:\/[\w.@-]*)*$|\/\/[a-z]+\.|\.{1,2}[/\\]|~\/|[A-Z]:\\|[a-z+]+:\/\/|[~^v>=]{0,2}\d+\.\d+[.\w-]*$|\d{4}-\d\d-\d\d(?:$|T)|#[\da-f]{3,8}$|(?:sha|SHA)\d+[-:]|![a-z]+$|--?[a-z]+(?:$|[-=]))|^[\w./@-]+\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|php|md|json|ya?ml|html|css|pem|key|txt|com|org|net|io|p12|jks|sh)(?::\d+)*$/
/** Words in any script, with the punctuation and the holes of a sentence. */
const SENTENCE = /^[¿¡]?\p{L}[\p{L}\p{M}\u200c'’-]*(?:[\p{P}]*\s[^]*|[.:?!…*：？！。]{0,3})$|[^\P{L}\p{sc=Latin}]{2}/u
const SMALL_WORD = / (?:the|an?|to|of|is|be|for|or|and|not|must|in|with|if|de|la|le|du|des|und|ist|di|da|do) /i
/** Only a translation in lowercase ASCII could be taken for a weak password, so only those words are listed. */
const MEANS_PASSWORD =
  /pass|secret|token|wort|woord|senha|contras|clave|parol|salasana|heslo|haslo|geslo|lozinka|kode|sandi|laluan|sifre|jelszo|losenord|nenosiri|pasahitz|cyfrinair|khau/i
const UNSPOKEN = /^[a-f]+$|[^aeiouy]{5}|q[^ul]|^[^aeiouys][^aeiouyhlrw][^aeiouy]/i
const ADDRESS = /^[\w.+/@-]+@(?:[a-z][\w-]*(?:\.[a-z][\w-]*)+|localhost|[v^~]?\d+\.[\w.-]+)(?::\d+)?$/
const RULES = /^[a-z]+(?:[|,][a-z_]+(?::[\w,]+)?){2,}$|^required\||^(?:files|compat)\b/
export const DIGIT_FOR_LETTER = /[A-Za-z][013457][a-z]/
/** An escape, a setting, a link, an encoded URL or the end of a path. */
const NOT_ALONE = /\\[^\\]|^[a-z][a-z_.-]*=[^=]|\]\(.*[/#]|(?:%[\dA-F]{2}.*){2}|^[/#][a-z]|^\?\./
const SHORTEST = { password: 4, key: 8, hint: 10, login: 8 }
const CAMEL_CASE = /^[A-Za-z][a-z]+(?:\d{0,3}[A-Z][a-z]+){2,}(?:\d[A-Z]?)?$/
/** A regular expression, or operators and calls as only code has them. */
const SYNTAX =
  /\(\?[:<!=]|\[\^?[^\]]{0,8}(?:a-z|A-Z|[01]-9|\\[xdws])|^\/\^|[!=]==|\.[a-z]{2}\w*\(|^[A-Z]\w+<[A-Z]\w+|\/\*.*\*\//
const TECHNICAL_NUMBER = /^(?:\d|16|32|64|128|256|384|509|512|25519)$/

/** Made of words, as a name in a program is, and unlike the output of a generator. */
function isWordy(value: string): boolean {
  const words = wordsOf(value).filter((word) => !/\d/.test(word))
  const spoken = words.filter((word) => word.length > 2 && /[aeiouy]/i.test(word) && !UNSPOKEN.test(word))
  if (/^[a-z\d]+$/.test(value) && /\d[a-z]+\d/.test(value)) return false
  if (CAMEL_CASE.test(value) && value.length >= 3.5 * wordsOf(value).length) return true
  if (wordsOf(value).length > Math.max(3, value.length / 2.6)) return false
  return spoken.join('').length >= 0.7 * Math.max(1, words.join('').length)
}

/** Such as `password2`, `utf8Bytes` or `x-amz-sha256`, and unlike `Summer2026`. */
export const isName = (value: string): boolean =>
  /^[\w$./:-]+$/.test(value) &&
  isWordy(value) &&
  !DIGIT_FOR_LETTER.test(value) &&
  (value.match(/\d+/g) ?? []).every((n) => TECHNICAL_NUMBER.test(n))

const isGenerated = (value: string): boolean =>
  (isRandom(value) ||
    (/^[\w+/-]{10,}={0,2}$/.test(value) && /\d[A-Za-z]|[a-z][A-Z].*[a-z][A-Z]|[a-z][A-Z]{2}/.test(value))) &&
  !isWordy(value)

/** A password manager's work, whose signs and brackets are no syntax. */
export const isScrambled = (value: string): boolean =>
  /^(?=.*[a-z])(?=.*[A-Z])(?=.*(?:[!#$%&*+?@^~]|\d))[!-~]{10,64}$/.test(value) &&
  /[^\w$.]/.test(value) &&
  !isWordy(value) &&
  !/[a-z]{4}.*[a-z]{4}|[A-Z]{3}_|\$\{|\]\(.*\//.test(value)

/** Letters with digits, or with a sign that no word or name holds. */
const isMixed = (value: string): boolean =>
  /[A-Za-z]/.test(value) && /\d|\w[!#$%&*+=?@^~]+\w|^[A-Z][a-z]+[A-Z].*[!#$*]$/.test(value)

const kindsOfCharacter = (value: string): number =>
  [/[a-z]/, /[A-Z]/, /\d/, /[!#$%&*+?@^~]/].filter((kind) => kind.test(value)).length

const isCaption = (value: string): boolean =>
  /^\p{Lu}[\p{Ll} ]+$|^\p{Lo}[\p{L} ]+$/u.test(value) &&
  (/[^ -~]/.test(value) || MEANS_PASSWORD.test(value)) &&
  !/secret|password/i.test(value)

/** Words with nothing random about them are a weak password in settings, and a caption in a translation. */
function arePlainWordsSecret({ kind, isExact, isSetting }: Label, value: string, tie: Tie): boolean {
  if (tie === 'variable') return isExact && (kind === 'password' || isSetting) && !isCaption(value)
  if (tie === 'next') return kind === 'password' && /^[a-z]{12,}$/.test(value) && !isWordy(value)
  if (tie !== 'literal' || !isExact || SMALL_WORD.test(` ${value} `)) return false
  if (kind === 'key') return isSetting && /^[a-z\d_-]{9,}$/.test(value) && !/(?:token|key|secret)$/.test(value)
  if (/^[A-Za-z]{8,}$/.test(value) && /[a-z][A-Z]/.test(value)) return !MEANS_PASSWORD.test(value)
  if (!SENTENCE.test(value)) return !isName(value) || !MEANS_PASSWORD.test(value)
  if (/[^ -~]/.test(value) || (MEANS_PASSWORD.test(value) && !(isSetting && /^[a-z]+$/.test(value)))) return false
  return /^[a-z][a-z -]*$/.test(value) || /^[^A-Z]*-[^ ]*$/.test(value) || (isSetting && !value.includes(' '))
}

/** With a weak label, or far from its label, a value must look like nothing but a secret. */
function speaksForItself({ kind, isSetting }: Label, value: string, tie: Tie): boolean {
  if (value.length < 8 || isName(value) || NOT_ALONE.test(value)) return false
  const kinds = kindsOfCharacter(value)
  // Hashes and ids are random too, but they have letters of one case.
  if (isGenerated(value) && value.length >= 12 && kinds >= 3 && !/^[A-Z][a-z]+-/.test(value)) return true
  const isRandomEnough = isGenerated(value) && value.length >= 16
  if (kind === 'password' && isScrambled(value) && /[!#%@^~]/.test(value)) return true
  const isChosen = /\d/.test(value) && !/[=/:()[\]{}]/.test(value)
  if (tie === 'argument' && isChosen && /[a-z]{4}/i.test(value) && (kinds >= 3 || /\d{2}$/.test(value))) return true
  if (kind === 'password') return isRandomEnough || (isChosen && kinds >= 3)
  const hasSign = isChosen && kinds >= 3 && /[!#$%&*+?@^~]/.test(value) && /[A-Z]|[!@]/.test(value)
  if (kind === 'hint') return isSetting && tie !== 'near' && (isRandomEnough || hasSign)
  return hasSign || (isRandomEnough && (kind === 'key' || (isSetting && tie !== 'near' && value.length >= 32)))
}

export function isSecret(label: Label, value: string, tie: Tie): boolean {
  const { kind, isExact, isSetting } = label
  const isData = tie === 'variable' || tie === 'literal'
  const isSurely = isData && isExact && isSetting && kind === 'key' && isMixed(value)
  if (value.length < (isSurely ? 5 : SHORTEST[kind]) || value.length > 4096) return false
  if (isPlaceholder(value) || [KEYWORD, TECHNICAL, PLACE_OR_VERSION, RULES, SYNTAX].some((form) => form.test(value)))
    return false
  if (ADDRESS.test(value) && !(isData && isExact && kind === 'password')) return false
  const isOneWord = /^[!-~]+$/.test(value) || (tie !== 'near' && /^\S*\d\S*$/.test(value) && !SENTENCE.test(value))
  if (kind === 'hint' || kind === 'login' || tie === 'near' || tie === 'argument')
    return isOneWord && speaksForItself(label, value, tie)
  if (isScrambled(value)) return true
  if (!isData && NOT_ALONE.test(value)) return false
  if (isOneWord && isGenerated(value)) return true
  if (isOneWord && isMixed(value)) {
    if (kind === 'key')
      return isName(value)
        ? isData && isSetting
        : isData || ((isSetting || kindsOfCharacter(value) >= 3) && /\d/.test(value))
    return !isName(value) || (isExact && (isData || /^[A-Za-z]{4,}\d$/.test(value))) || tie === 'variable'
  }
  if (/^\d+$/.test(value)) return kind === 'password' && (isData || value.length >= 6)
  return arePlainWordsSecret(label, value, tie)
}
