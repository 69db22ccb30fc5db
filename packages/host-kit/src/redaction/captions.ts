// `password: Sunshine` is a setting and `password: Passwort` is a translation. Their form is the same, so plain words
// count as a caption only on evidence: they are the word "password", they are a phrase, or they stand among captions.
import { wordsOf } from './labels.ts'
import { LINE_NUMBER } from './lines.ts'
import type { Span } from './span.ts'

/** Words in any script, with the punctuation of a sentence. */
export const SENTENCE =
  /^[¿¡]?\p{L}[\p{L}\p{M}\u200c'’-]*(?:\p{P}*\s[^]*|[.:?!…*：？！。]{0,3})$|[^\P{L}\p{sc=Latin}]{2}/u
/** People seldom choose a password in another script, since many keyboards and programs cannot take it. */
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]{2}/u
const SMALL_WORD = / (?:the|an?|to|of|is|be|for|or|and|not|must|in|with|if|de|la|le|du|des|und|ist|di|da|do) /i

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`
/** "Password" in languages that use Latin letters, without accents. These also stand inside longer words. */
const STEMS =
  anyOf(`pass(?:word|wort|wuert|wurd|ord|phrase|code) kennwort wachtw(?:oo|u)rd wagwoord losenord adgangskode
  kodeord salasan jelsz lykilor loynior parool slaptazod fjalekalim pasahitz cyfrinair pasfhocal pasvorto ph?asiwedi phasewete
  contrasen contrasinal nenosiri tenimiafina kupuhipa oroigbaniwole okwuntughe`)
/** These are short, so they count only as whole words. */
const WORDS =
  anyOf(`passe senh[ao]l? claves? chiave parol[aeiy]?(?:si|niz)? heslo has[lł][oa] gesl[oa] lozink[aeu] zapork[aeu]
  sifr[aeə](?:si|niz)? (?:kata)?(?:sandi|laluan) khau facal tremen nywila hudyat modpas sirri furaha nasnav`)
const PASSWORD_WORD = new RegExp(String.raw`${STEMS}|(?<!\p{L})${WORDS}(?!\p{L})`, 'iu')

/** It is, or holds, the word "password" in some language. */
export const isTranslation = (value: string): boolean =>
  SENTENCE.test(value) &&
  (OTHER_SCRIPT.test(value) || PASSWORD_WORD.test(value.normalize('NFD').replaceAll(/\p{M}/gu, '')))

/** Several words that read as a sentence, unlike the passphrases `correct horse battery` and `Blue Horse Runs`. */
export function isPhrase(value: string): boolean {
  if (SMALL_WORD.test(` ${value} `)) return true
  const isPassphrase = /^[a-z ]+\d*$|^(?:[A-Z][a-z]+ ){2,}[A-Z][a-z]+ ?\d*$/.test(value)
  return /\s/.test(value) && SENTENCE.test(value) && (!isPassphrase || /pass|secret|token/i.test(value))
}

/** How far on each side of a value its neighbours are looked for, in characters. */
const NEIGHBOURHOOD = 300
const NUMBERS = new RegExp(`^(?:${LINE_NUMBER})`, 'gm')
/** A name and its value, as JSON, YAML, a properties file or an XML resource has them. */
const ENTRY = new RegExp(
  String.raw`([\w.-]{1,64})["']? {0,8}(?:=>|>|[:=](?!"[\w.]+">)) {0,8}["']?([^\s"'<{[][^"\r\n<]*?)["']?[,;]?(?=["<]|\r?$)`,
  'gm',
)
/** As in `resetPassword`, which names a button or a message. */
const NAMES_AN_ACTION = /^(?:forgot|reset|change|enter|invalid|wrong)/i
/** A person's record has capitalised values too, but only a user interface gives one to a name such as these. */
const INTERFACE_WORD =
  /^(?:submit|cancel|save|close|back|ok|delete|edit|search|logout|sign|signin|signup|register|remember|forgot|reset|change|enter|confirm|repeat|invalid|wrong|welcome|error|button|label|placeholder|email)$/i

const looksLikeCaption = (value: string): boolean => SENTENCE.test(value) && !/^[a-z]/.test(value)
const namesInterfacePart = (name: string): boolean => wordsOf(name).some((word) => INTERFACE_WORD.test(word))

/** Whether the value at `span`, which is given to `name`, is one caption among others. */
export function standsAmongCaptions(text: string, name: string, [start, end]: Span): boolean {
  if (!looksLikeCaption(text.slice(start, end))) return false
  const around = `${text.slice(Math.max(0, start - NEIGHBOURHOOD), start)}\n${text.slice(end, end + NEIGHBOURHOOD)}`
  const neighbours = [...around.replaceAll(NUMBERS, '').matchAll(ENTRY)]
  const captions = neighbours.filter(({ 2: value = '' }) => looksLikeCaption(value)).map(({ 1: key = '' }) => key)
  const isInInterface = captions.some(namesInterfacePart)
  return captions.length >= 0.75 * neighbours.length && (isInInterface || NAMES_AN_ACTION.test(name))
}
