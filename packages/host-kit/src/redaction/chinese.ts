import { isPlaceholder } from './placeholders.ts'
import type { Span } from './span.ts'

// Chinese has no spaces, so the value ends where the ASCII does.
const LABELLED =
  /(密[码碼]|口令|授权码|[密秘私][钥鑰]|金鑰|令牌)[\\"'*」”]{0,2}(?:是|[改设]?[为為成])?[ \t\u3000]{0,16}([:：=＝]?)[ \t\u3000]{0,16}[\\"'`「“‘]{0,2}((?:(?!["'`\\,;<>()])[!-~])+)/dg
const PASSWORD = /密[码碼]|口令/
const CODE = /^(?:[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)+|string|required|optional|undefined)$/
const PATH = /^(?:[.~]{0,2}\/|https?:\/\/)/
const ALGORITHM = /^(?:sha|aes|rsa|md|sm|hs|rs|ed|base|utf|argon|pbkdf|bcrypt|scrypt)-?(?:\d+(?:id|-\w+)?)?$/i

/** Values after a Chinese word for a password, a key or a token. */
export function findChineseLabelled(text: string): Span[] {
  return [...text.matchAll(LABELLED)].flatMap(({ 1: label = '', 2: colon, 3: value = '', indices }): Span[] => {
    const span = indices?.[3]
    const isPassword = PASSWORD.test(label)
    if (!span || value.length < (isPassword ? 6 : 8) || text[span[1]] === '(') return []
    if (isPlaceholder(value) || [CODE, PATH, ALGORITHM].some((pattern) => pattern.test(value))) return []
    const hasDigit = /\d/.test(value)
    const isSecret = isPassword
      ? hasDigit || Boolean(colon)
      : (hasDigit && /[A-Za-z]/.test(value)) || value.length >= 24
    return isSecret ? [span] : []
  })
}
