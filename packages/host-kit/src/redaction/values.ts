// Whether a value is a secret depends on its label, on how closely it is tied to the label, and on how it looks.
import { isPhrase, isTranslation, SENTENCE } from './captions.ts'
import { isAddress, isFragment, isHarmless } from './harmless.ts'
import type { Label } from './labels.ts'
import { DIGIT_FOR_LETTER, isGenerated, isMixed, isName, isScrambled, isWordy, kindsOfCharacter } from './looks.ts'

/**
 * How a value is tied to its label, from the closest:
 * - `variable`: `NAME=value`, where even a plain word is data.
 * - `literal`: given to the label as data, such as a quoted string or the rest of a YAML line.
 * - `next`: the next word, which may be code or prose.
 * - `argument`: a later quoted value of the call or the statement that has the label, as in `login(user, 'X')`.
 * - `near`: some words away.
 */
export type Tie = 'variable' | 'literal' | 'next' | 'argument' | 'near'

const SHORTEST = { password: 4, key: 8, hint: 10, login: 8 }
const LONGEST = 4096
/** As in `bananaphone7` and `Kiosk-Lobby1`, which a program's names seldom are. */
const WORDS_AND_DIGIT = /^(?!.*(?:pass|user))(?:[a-z]{9,}|[A-Z][a-z]+(?:-[A-Z][a-z]+)+)\d$/

/** A type or a variable, such as `SecretStr` or `db_password`. */
const NAMES_ITS_KIND = /^Secret[A-Z]|Pass(?:word)?(?![a-z])|password|[_.](?:pass|secret|token)$/

const isData = (tie: Tie): boolean => tie === 'variable' || tie === 'literal'

/** With a weak label, or far from its label, a value must look like nothing but a secret. */
function speaksForItself({ kind, isExact, isSetting }: Label, value: string, tie: Tie): boolean {
  if (value.length < 8 || isFragment(value)) return false
  // A quoted argument is no variable, so a word and a digit are enough there.
  if (isName(value)) return isExact && (tie === 'argument' || kind === 'password') && WORDS_AND_DIGIT.test(value)
  const kinds = kindsOfCharacter(value)
  // Hashes and ids are random too, but they have letters of one case.
  if (isGenerated(value) && value.length >= 12 && kinds >= 3 && !/^[A-Z][a-z]+-/.test(value)) return true
  const isLongAndRandom = isGenerated(value) && value.length >= 16
  const couldBeChosen = /\d/.test(value) && !/[=/:()[\]{}]/.test(value)
  if (tie === 'argument' && couldBeChosen && /[a-z]{4}/i.test(value) && (kinds >= 3 || /\d{2}$/.test(value)))
    return true
  if (kind === 'password')
    return isLongAndRandom || (couldBeChosen && kinds >= 3) || (isScrambled(value) && /[!#%@^~]/.test(value))
  const isStrongPassword = couldBeChosen && kinds >= 3 && /[!#$%&*+?@^~]/.test(value) && /[A-Z!@]/.test(value)
  const hasDigitForLetter = kinds >= 3 && DIGIT_FOR_LETTER.test(value) && /^(?!.*[\da-f]{8})[A-Za-z\d-]+$/.test(value)
  if (kind === 'key') return isLongAndRandom || isStrongPassword || hasDigitForLetter
  const isGivenToSetting = isSetting && tie !== 'near'
  if (kind === 'hint')
    return (isGivenToSetting && (isLongAndRandom || isStrongPassword)) || (tie === 'next' && hasDigitForLetter)
  return isStrongPassword || (isGivenToSetting && isLongAndRandom && value.length >= 32)
}

/** For letters with digits or signs, right after a label. `password2` may be a variable, and `hunter2` a password. */
function isMixedSecret({ kind, isExact, isSetting }: Label, value: string, tie: Tie): boolean {
  if (kind === 'password')
    return (
      !isName(value) ||
      tie === 'variable' ||
      WORDS_AND_DIGIT.test(value) ||
      (isExact && (isData(tie) || /^[A-Za-z]{4,}\d$/.test(value)))
    )
  if (isName(value)) return isData(tie) && isSetting
  return (
    isData(tie) || (/\d/.test(value) && (isSetting || kindsOfCharacter(value) >= 3 || (isExact && /\d{3}/.test(value))))
  )
}

/** For words in quotes or on the rest of a YAML line, which may also be a caption, a description or a type. */
function isWordySecret({ kind, isExact, isSetting }: Label, value: string): boolean {
  if (!isExact || isPhrase(value) || isTranslation(value)) return false
  if (kind === 'password') return !NAMES_ITS_KIND.test(value) || !isName(value)
  if (/^[A-Za-z]{20,}$/.test(value) && !isWordy(value)) return true
  return isSetting && /^[a-z\d_-]{9,}$/.test(value) && !/(?:token|key|secret)$/.test(value)
}

/** For a value that does not mix letters with digits or signs. */
function isPlainSecret(label: Label, value: string, tie: Tie): boolean {
  const isPassword = label.kind === 'password'
  if (/^\d+$/.test(value)) {
    const isGiven = isData(tie) && (label.isExact || label.isSetting)
    return isPassword ? isGiven || value.length >= 6 : isGiven && value.length >= 16
  }
  if (tie === 'variable') return label.isExact && (isPassword || label.isSetting) && !isTranslation(value)
  if (tie === 'literal') return isWordySecret(label, value)
  return isPassword && /^[a-z]{12,}$/.test(value) && !isWordy(value)
}

export function isSecret(label: Label, value: string, tie: Tie): boolean {
  const { kind, isExact, isSetting } = label
  const isGiven = isData(tie) && isExact
  const shortest = isGiven && isSetting && kind === 'key' && isMixed(value) ? 5 : SHORTEST[kind]
  if (value.length < shortest || value.length > LONGEST || isHarmless(value)) return false
  if (isAddress(value) && !(isGiven && kind === 'password')) return false
  const isOneWord = /^[!-~]+$/.test(value) || (tie !== 'near' && /^\S*\d\S*$/.test(value) && !SENTENCE.test(value))
  if (kind === 'hint' || kind === 'login' || tie === 'near' || tie === 'argument')
    return isOneWord && speaksForItself(label, value, tie)
  if (isScrambled(value)) return true
  if (!isData(tie) && isFragment(value)) return false
  if (isOneWord && isGenerated(value)) return true
  return isOneWord && isMixed(value) ? isMixedSecret(label, value, tie) : isPlainSecret(label, value, tie)
}
