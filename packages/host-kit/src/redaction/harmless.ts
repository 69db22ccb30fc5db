// Values that often stand beside a label, and are no secret.
import { isPlaceholder } from './placeholders.ts'

const KEYWORD =
  /^(?:true|false|null|nil|none|undefined|empty|unset|string|str|text|bytes|bool|boolean|number|int|integer|object|any|unknown|never|buffer|invalid|missing|incorrect|void|required|optional|include|omit|same-origin|value|default|enabled|disabled|prompt|auto|always|read|write|bearer|basic|(?:current|new)-password)$/i
const STANDARD =
  /^(?:sha|aes|rsa|md|sm|hs|rs|es|ed|base|utf|argon|pbkdf|bcrypt|scrypt|scram|hmac|oauth|pkcs|x|u?int|varchar|tlsv?|wpa|ecdsa|rfc|cve|iso)[-_]?(?:sha-?)?\d[\d.]*(?:id|url|mb4|[-_/#][a-z\d]{1,9}){0,3}$/i
const HEADER = /^x(?:-[a-z]+\d?)+$/i
/** Such as `32-byte`, `500ms` and `0o700`. */
const QUANTITY =
  /^\d+(?:-[a-z]+)+$|^\d+(?:[mun]?s|sec|min|[hdwkm]|[kmg]i?b|days?|hours?|bits?|bytes?|chars?|px|r?em|st|nd|rd|th)$|^0[xob][\da-f]{1,8}$/i
const PATH_OR_URL =
  /^(?:\/(?:[a-z_.-]{2,}\d*|Users)(?:\/[\w.@-]*)*$|\/\/[a-z]+\.|\.{1,2}[/\\]|~\/|[A-Z]:\\|[a-z+]+:\/\/)/
const FILE_OR_HOST =
  /^[\w./@-]+\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|php|md|json|ya?ml|html|css|pem|key|txt|com|org|net|io|p12|jks|sh)(?::\d+)*$/
const VERSION_DATE_COLOUR_OR_HASH =
  /^(?:[~^v>=]{0,2}\d+\.\d+[.\w-]*$|\d{4}-\d\d-\d\d(?:$|T)|#[\da-f]{8}$|(?:sha|SHA)\d+[-:])/
const FLAG_OR_YAML_TAG = /^(?:--?[a-z]+(?:$|[-=])|![a-z]+$)/
/** A form's validation, such as `required|min:8`, and the sources that nsswitch.conf lists after `passwd:`. */
const LIST_OF_RULES = /^[a-z]+(?:[|,][a-z_]+(?::[\w,]+)?){2,}$|^required\||^(?:files|compat)\b/
const REGULAR_EXPRESSION = /\(\?[:<!=]|\[\^?[^\]]{0,8}(?:a-z|A-Z|[01]-9|\\[xdws])|^\/\^/
const FORMAT_STRING = /^\W*(?:%[sd]\W*)+$|^\{?\w+![rs]\}?$/
/** A comparison, a method's call, a generic type, a comment or a sum. */
const CODE = /[!=]==|\.[a-z]{2}\w*\(|^[A-Z][a-z]\w+<[A-Z][a-z]|\/\*.*\*\/|^[a-z]+\.\w+[+-]\d$/

const FORMS = [
  KEYWORD,
  STANDARD,
  HEADER,
  QUANTITY,
  PATH_OR_URL,
  FILE_OR_HOST,
  VERSION_DATE_COLOUR_OR_HASH,
  FLAG_OR_YAML_TAG,
  LIST_OF_RULES,
  REGULAR_EXPRESSION,
  FORMAT_STRING,
  CODE,
]

export const isHarmless = (value: string): boolean => isPlaceholder(value) || FORMS.some((form) => form.test(value))

/** A mail address or a package's version. A password such as `p@ss.word` looks the same. */
export const isAddress = (value: string): boolean =>
  /^[\w.+/@-]+@(?:[a-z][\w-]*(?:\.[a-z][\w-]*)+|localhost|[v^~]?\d+\.[\w.-]+)(?::\d+)?$/.test(value)

/** A piece of something else: an escape, a setting, a link, an encoded URL or the end of a path. */
export const isFragment = (value: string): boolean =>
  /\\[^\\]|^[a-z][a-z_.-]*=[^=]|\]\(.*[/#]|(?:%[\dA-F]{2}.*){2}|^[/#][a-z]|^\?\./.test(value)
