// How a value looks, whatever stands around it.
import { wordsOf } from './labels.ts'
import { isRandom } from './random.ts'

/** Hexadecimal digits, or consonants as no word has them. */
const UNSPOKEN = /^[a-f]+$|[^aeiouy]{5}|q[^ul]|^[^aeiouys][^aeiouyhlrw][^aeiouy]/i
const CAMEL_CASE = /^[A-Za-z][a-z]+(?:\d{0,3}[A-Z][a-z]+){2,}(?:\d[A-Z]?)?$/
const NAMES_A_SECRET = /^[A-Za-z_]*(?:[Tt]oken|[Ss]ecret|Pass|password|[Cc]redential)[A-Za-z_]*$/
const TECHNICAL_NUMBER = /^(?:\d|16|32|64|128|256|384|509|512|25519)$/
/** As in `passw0rd`. */
export const DIGIT_FOR_LETTER = /[A-Za-z][013457][a-z]/

/** Made of words, and unlike the output of a generator. */
export function isWordy(value: string): boolean {
  if (/^[a-z\d]+$/.test(value) && /\d[a-z]+\d/.test(value)) return false
  const pieces = wordsOf(value)
  if (NAMES_A_SECRET.test(value) || (CAMEL_CASE.test(value) && value.length >= 3.5 * pieces.length)) return true
  // Random text changes between capitals, small letters and digits every two characters or so.
  if (pieces.length > Math.max(3, value.length / 2.6)) return false
  const words = pieces.filter((piece) => !/\d/.test(piece))
  const spoken = words.filter((word) => word.length > 2 && /[aeiouy]/i.test(word) && !UNSPOKEN.test(word))
  return spoken.join('').length >= 0.7 * Math.max(1, words.join('').length)
}

/** A name in a program, such as `password2`, `utf8Bytes` or `x-amz-sha256`, and unlike `Summer2026`. */
export const isName = (value: string): boolean =>
  /^[\w$./:-]+$/.test(value) &&
  isWordy(value) &&
  !DIGIT_FOR_LETTER.test(value) &&
  (value.match(/\d+/g) ?? []).every((digits) => TECHNICAL_NUMBER.test(digits))

const changesCase = (value: string): boolean =>
  /^[\w+/-]{10,}={0,2}$/.test(value) && /\d[A-Za-z]|[a-z][A-Z].*[a-z][A-Z]|[a-z][A-Z]{2}/.test(value)

/** A key or a token that a machine made. */
export const isGenerated = (value: string): boolean => (isRandom(value) || changesCase(value)) && !isWordy(value)

/** A password manager's work, whose signs and brackets are no syntax. */
export const isScrambled = (value: string): boolean =>
  /^(?=.*[a-z])(?=.*[A-Z])(?=.*[!#$%&*+?@^~\d])(?=.*[^\w$.])[!-~]{10,64}$/.test(value) &&
  !isWordy(value) &&
  !/[a-z]{4}.*[a-z]{4}|[A-Z]{3}_|\$\{|\]\(.*\/|^[a-z]{4,}\./.test(value)

/** Letters with digits, or with a sign that no word or name holds. */
export const isMixed = (value: string): boolean =>
  /[A-Za-z]/.test(value) && /\d|\w[!#$%&*+=?@^~]+\w|^[A-Z][a-z]+[A-Z].*[!#$*]$/.test(value)

/** How many it has of small letters, capitals, digits and signs. */
export const kindsOfCharacter = (value: string): number =>
  [/[a-z]/, /[A-Z]/, /\d/, /[!#$%&*+?@^~]/].filter((kind) => kind.test(value)).length
