// What makes a file look secret: its name, or what it holds.

const DATA_ENDING = String.raw`(?:\.(?:json|ya?ml|toml|ini|cfg|conf|properties|txt|csv|xml))?`
const SECRET_NAME = new RegExp(
  `^(?:${[
    String.raw`\.env(?:[._-].*)?|.+\.env|\.dev\.vars`,
    String.raw`id_(?:rsa|dsa|ecdsa|ed25519).*`,
    String.raw`.*\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate(?:\.backup)?|secrets?)`,
    String.raw`[._](?:netrc|pgpass|pypirc|htpasswd|s3cfg|vault-token)|kubeconfig`,
    String.raw`(?:.*[._-])?(?:credentials?|secrets?)(?:\.(?:local|dev|prod\w*|staging))?${DATA_ENDING}`,
    String.raw`(?:client_secret|service[_-]?account).*\.json`,
  ].join('|')})$`,
  'i',
)
/** Such a file is made to be committed. */
const TEMPLATE_NAME = /(?:^|[._-])(?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:[._-]|$)/i
/** A public key, or a page or code about secrets. */
const HARMLESS_ENDING = /\.(?:pub|md|[cm]?[jt]s)$/i

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

export const hasSecretName = (path: string): boolean =>
  SECRET_NAME.test(nameOf(path)) && !TEMPLATE_NAME.test(nameOf(path)) && !HARMLESS_ENDING.test(path)

/** Their checksums look like keys. */
const LOCK_FILE = /(?:[.-]lock(?:\.(?:json|yaml))?|^go\.sum)$/

/** Tests make their passwords up, as templates do. */
const TEST_PATH =
  /(?:^|\/)(?:tests?|specs?|e2e|fixtures?|testdata|__(?:tests|mocks|fixtures)__)\/|(?:^|\/)(?:test_[^/]*|conftest\.py)$|(?:[._-](?:test|spec|cy|stories)|Tests?)\.\w+$/

const CODE_OR_PATTERN = /\\[sSwWd]|\^\(|:\?\}|^\s/
/** What a service on a developer's own machine is given, as in a Compose file. Everyone knows these. */
const STOCK_PASSWORD =
  /^(?:(?:my|dev|test|local|root|admin|guest|postgres|mysql|mariadb|mongo|redis|rabbitmq|minio|example|secret|pass(?:word)?)[_-]?)+(?:123)?$/i

/** Hiding a harmless value from a model costs little, but refusing a commit for one does not. */
const isPlausible = (value: string): boolean =>
  value.length >= 6 && !CODE_OR_PATTERN.test(value.trimEnd()) && !STOCK_PASSWORD.test(value)

/** A generated key is long, or it keeps changing between capitals, small letters and digits. Words do not. */
function looksGenerated(value: string): boolean {
  if (value.length < 16 || !/\d/.test(value)) return false
  const stretches = value.match(/[A-Z]+|[a-z]+|\d+/g) ?? []
  return stretches.length > value.length / 3 || (value.length >= 32 && /[A-Z]/.test(value))
}

/** The secrets in a file's text. In a template or a test, only what looks like a real key counts. */
export async function secretsIn(path: string, text: string): Promise<string[]> {
  if (LOCK_FILE.test(nameOf(path))) return []
  const { findSecrets } = await import('@crystra/host-kit/redaction/index')
  const secrets = findSecrets(text).filter(isPlausible)
  return TEMPLATE_NAME.test(nameOf(path)) || TEST_PATH.test(path) ? secrets.filter(looksGenerated) : secrets
}
