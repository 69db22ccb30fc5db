/**
 * A person chooses a password, and a machine makes a key. A hint, such as `key` or `salt`, also names ordinary values.
 * A login, such as `connect` or `user`, names no secret but often has one among the values that follow it.
 */
type Kind = 'password' | 'key' | 'hint' | 'login'

/** A name that says that its value is a secret. */
export interface Label {
  kind: Kind
  /** Nothing but a number or a stage such as `PROD` follows the telling word. */
  isExact: boolean
  /** It is written like an environment variable, or names a service, as `db_password` does. No translation is. */
  isSetting: boolean
}

/** A label, and where it stands in a text. */
export interface PlacedLabel extends Label {
  start: number
  end: number
  isFlag: boolean
}

const wordsMatching = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`)

const FOREIGN_PASSWORD = 'passwort|kennwort|wachtwoord|contrase[nñ]a|senha|mot[ _]de[ _]passe'
const UNSPACED_PASSWORD = 'пароль|密[码碼]|口令|パスワード|비밀번호'
const UNSPACED_KEY = '授权码|[密秘私][钥鑰]|金鑰|令牌|凭[证据]|トークン|토큰|токен'
/** Every label holds one of these, so that one quick pass finds the few places to look at. */
const STEM = new RegExp(
  `(${UNSPACED_PASSWORD}|identified (?:with \\w+ )?by(?= [^\\x60])|${FOREIGN_PASSWORD.replace('passwort|', '')})|(${UNSPACED_KEY})|pass|pw|psk|secret|token|key|cred|auth|salt|pepper|\\bpin\\b|_pin|(?<=(?:hub|lab|gh|ado|ops))_pat\\b|community|securestring|mnemonic|log[io]n|connect|user|admin|sign|crypt|hmac|pdo`,
  'gi',
)
const PASSWORD =
  wordsMatching(`\\w*pass(?:word|wort|wd|phrase|code)s? (?:db|store|key|require|admin|root|user|ssh|smtp)?pass
  (?:db|root|bind|admin|user)?pwd? psk masterauth pin mnemonic`)
const KEY = wordsMatching(`\\w*secrets? \\w*tokens? credentials? creds pepper pat
  (?:api|app|access|secret|private|auth|license|master|preshared|account)keys?`)
const HINT = wordsMatching('keys? salt community')
const LOGIN = wordsMatching(`auth authenticate authorization login logon signin connect connection user username admin
  sign (?:en|de)crypt hmac pdo`)
const KEY_OWNER = wordsMatching(`api app access secret private priv auth signing sign encryption encrypt crypto account
  license licence master shared preshared subscription client service admin deploy hmac aes jwt session webhook consumer`)
/** Two words that name something which grants nothing. A site's key is public, but its password is not. */
const GRANTS_NOTHING = wordsMatching(`(?:max|min|num|is|has|show|hide|use|no)_.*
  (?:page|next|continuation|sync|cancel|cancellation|public|pub|publishable|lexer|design)_(?:token|key)s?
  (?:cache|primary|foreign|sort|partition|idempotency|routing|object|row|host|site)_keys?`)
/** After the telling word, these make it name a fact about the secret. */
const ABOUT =
  wordsMatching(`files? filename path dir url uri endpoint names? ids? arn ref length len size count limit min max
  types? kind label title hint placeholder text message msg prompt description help error err field input button form
  policy pattern regexp? rules? format algorithm alg method mode provider encoder header prefix param env var version
  expir\\w+ ttl timeout lifetime age at date time enabled required strength changed fingerprint user username email
  model address index class hash sha commit agent selector command cmd location scopes? issuer audience usage chars code
  [cm]?[jt]sx? py go rs rb java php md json ya?ml html css pem txt`)
const STAGE = wordsMatching(
  '\\d+ v prod production live stag(?:e|ing) dev test qa uat local old new value base b backup',
)
const SERVICE =
  wordsMatching(`db database mysql postgres pg pgpassword redis mongo smtp mail ldap ftp ssh root admin jwt
  api client session proxy datasource keystore wpa requirepass masterauth rootpw bindpw`)

/** The words of a name in camelCase, snake_case or kebab-case, with each number as a word. */
export const wordsOf = (name: string): string[] => name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []

/** As in "key fingerprint" and "token id". */
export const isFactAbout = (word: string): boolean => /^(?:fingerprint|id|name|hash|file|length|type)$/i.test(word)

function kindOf(word: string, before: string): Kind | undefined {
  if (PASSWORD.test(word) || (word === 'string' && before === 'secure')) return 'password'
  if (KEY.test(word) || (/^keys?$/.test(word) && KEY_OWNER.test(before))) return 'key'
  if (LOGIN.test(word) || (word === 'store' && before === 'key')) return 'login'
  return HINT.test(word) ? 'hint' : undefined
}

const hasTellingWord = (name: string): boolean => wordsOf(name).some((word) => kindOf(word.toLowerCase(), ''))

/** What a name says of its value, if it says that it is a secret. */
function readName(name: string): Label | undefined {
  const words = wordsOf(name).map((word) => word.toLowerCase())
  const kinds = words.map((word, at) => kindOf(word, words[at - 1] ?? ''))
  const strong = kinds.findLastIndex((kind) => kind === 'password' || kind === 'key')
  const at = strong < 0 ? kinds.findLastIndex(Boolean) : strong
  const kind = kinds[at]
  const after = words.slice(at + 1)
  // Vault's `secret_id` is the one id that is a secret.
  if (words.join(' ') === 'secret id') return { kind: 'key', isExact: true, isSetting: false }
  if (
    !kind ||
    GRANTS_NOTHING.test(`${words[at - 1]}_${words[at]}`) ||
    words.slice(0, at).join(' ').endsWith('public key') ||
    after.some((word) => ABOUT.test(word))
  )
    return undefined
  // In `credentials.list(id)` the telling word names an object, and what follows belongs to its member.
  if (
    /\.[a-z]/.test(name) &&
    !hasTellingWord(name.slice(name.lastIndexOf('.'))) &&
    !after.every((word) => STAGE.test(word))
  )
    return { kind: 'login', isExact: false, isSetting: false }
  const isVariable = /^[A-Z\d_]+$/.test(name) && name.length > (words[at]?.length ?? 0)
  // Alone, these are also a test's result, the working folder and a pin of a chip.
  const isAmbiguous = /^(?:pass|pwd|pin)$/.test(words[at] ?? '') && (words.length === 1 || words[at] === 'pin')
  return {
    kind,
    isExact: !isAmbiguous && after.every((word) => STAGE.test(word)),
    isSetting: isVariable || words.some((word) => SERVICE.test(word)),
  }
}

const NAME_LENGTH = 64
const IN_NAME = /[\w.-]/
const MOST_CACHED = 10_000
const cache = new Map<string, Label | undefined>()

/** Source code repeats its names, so each is read once. */
function readCached(name: string): Label | undefined {
  if (cache.size > MOST_CACHED) cache.clear()
  if (!cache.has(name)) cache.set(name, readName(name))
  return cache.get(name)
}

/** The labels of a text, in order. */
export function* labelsIn(text: string): Generator<PlacedLabel> {
  let end = 0
  for (const { 0: stem, 1: password, 2: key, index } of text.matchAll(STEM)) {
    if (index < end) continue
    const floor = Math.max(end, index - NAME_LENGTH)
    let start = index
    end = index + stem.length
    if (password ?? key) {
      yield {
        kind: password ? 'password' : 'key',
        isExact: true,
        isSetting: /^identified/i.test(stem),
        isFlag: false,
        start,
        end,
      }
      continue
    }
    while (start > floor && IN_NAME.test(text.charAt(start - 1))) start--
    while (end < index + NAME_LENGTH && IN_NAME.test(text.charAt(end))) end++
    const name = text.slice(start, end)
    if (name.length >= NAME_LENGTH) continue
    // In prose, as in "the API key", the words of a label stand apart.
    const owner = /^keys?\b/i.test(name) ? /[A-Za-z]+ $/.exec(text.slice(Math.max(0, start - 16), start))?.[0] : ''
    const label = readCached((owner ?? '') + name)
    // In `user:password@host` the word stands for a value.
    if (label && text.charAt(end) !== '@') yield { ...label, start, end, isFlag: name.startsWith('-') }
  }
}

/** The label that a field's name ends with, such as `db_password` or "Admin password". */
export function labelOf(name: string): Label | undefined {
  return name.length > NAME_LENGTH ? undefined : [...labelsIn(name.trim().replaceAll(' ', '_'))].at(-1)
}
