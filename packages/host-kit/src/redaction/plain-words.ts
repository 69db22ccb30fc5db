// Words with nothing random about them are a weak password in a file of settings, and a caption in a translation.
import type { Label } from './labels.ts'
import { isName } from './looks.ts'

/** Words in any script, with the punctuation of a sentence. */
export const SENTENCE =
  /^[¿¡]?\p{L}[\p{L}\p{M}\u200c'’-]*(?:\p{P}*\s[^]*|[.:?!…*：？！。]{0,3})$|[^\P{L}\p{sc=Latin}]{2}/u
const SMALL_WORD = / (?:the|an?|to|of|is|be|for|or|and|not|must|in|with|if|de|la|le|du|des|und|ist|di|da|do) /i
/** A caption is known by its capital or its script. Only one in lowercase ASCII needs this list. */
const TRANSLATION =
  /wort|woord|passord|passe\b|senha|contras|clave|parol|salasana|heslo|haslo|geslo|lozinka|kode|sandi|laluan|sifre|jelszo|losenord|nenosiri|pasahitz|cyfrinair|khau/i
const MENTIONS_SECRET = /pass|secret|token/i

/** For the value of `NAME=value`, which is a secret unless it is plainly the word "password" in some language. */
export const isTranslation = (value: string): boolean =>
  /^\p{Lu}[\p{Ll} ]+$|^\p{Lo}[\p{L} ]+$/u.test(value) && (/[^ -~]/.test(value) || TRANSLATION.test(value))

/** For a quoted text or the rest of a YAML line, which are as often a caption or a description. */
export function isWeakSecret({ kind, isExact, isSetting }: Label, value: string): boolean {
  if (!isExact || SMALL_WORD.test(` ${value} `) || TRANSLATION.test(value)) return false
  if (kind === 'key') return isSetting && /^[a-z\d_-]{9,}$/.test(value) && !/(?:token|key|secret)$/.test(value)
  if (/^[a-z]+$/.test(value) || (/^[a-z-]+$/.test(value) && !value.includes('password'))) return true
  if (!SENTENCE.test(value)) return !isName(value) || !MENTIONS_SECRET.test(value)
  if (/[^ -~]/.test(value)) return false
  if (/^[A-Za-z]{8,}$/.test(value) && /[a-z][A-Z]/.test(value)) return !/password/i.test(value)
  return !MENTIONS_SECRET.test(value) && (/^[a-z ]+\d*$/.test(value) || (isSetting && !value.includes(' ')))
}
