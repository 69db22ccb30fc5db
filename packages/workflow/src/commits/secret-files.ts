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

/** Hiding a harmless value from a model costs little, but refusing a commit for one does not. These are code or patterns. */
const isPlausible = (value: string): boolean => value.length >= 6 && !/\\[sSwWd]|\^\(|:\?\}|^\s/.test(value.trimEnd())
const isKeyLike = (value: string): boolean => value.length >= 20 && /\d/.test(value) && /[A-Z]/.test(value)

/** The secrets in a file's text. A template has made-up passwords, so there only what looks like a real key counts. */
export async function secretsIn(path: string, text: string): Promise<string[]> {
  if (LOCK_FILE.test(nameOf(path))) return []
  const { findSecrets } = await import('@crystra/host-kit/redaction/index')
  const secrets = findSecrets(text).filter(isPlausible)
  return TEMPLATE_NAME.test(nameOf(path)) ? secrets.filter(isKeyLike) : secrets
}
