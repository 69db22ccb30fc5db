import { isObject, type Json, mapValues } from '../json.ts'
import { labelOf } from './labels.ts'
import { isSecret } from './values.ts'

/** A text, and the name that it is given, which may say that it is a secret. */
export interface Field {
  key: string
  text: string
}

const NAMES = ['name', 'Name', 'key', 'Key', 'label', 'title', 'id', 'variable', 'header']
const HOLDS_VALUE = /^(?:value|values|val|default|text|detail|content|data|current|\d+)$/i

/** Whether the whole of a field's text is a secret, by its name. */
export function isSecretField({ key, text }: Field): boolean {
  const label = labelOf(key)
  const value = text.trim()
  if (!label || value.includes('\n')) return false
  // One word under such a name is data. Several may be a description.
  return value.includes(' ')
    ? isSecret(label, value, 'literal')
    : isSecret({ ...label, isSetting: label.isSetting || label.isExact }, value, 'variable')
}

/** The name under which the member `key` of an object or a list goes, where `own` is the name of the whole. */
export function nameOfMember(whole: Json, key: string, own: string): string {
  if (!HOLDS_VALUE.test(key)) return key
  // As in `["api_key", X]` and `{name: "api_key", value: X}`.
  const names = Array.isArray(whole)
    ? whole.slice(0, whole.length === 2 && key === '1' ? 1 : 0)
    : NAMES.map((field) => (isObject(whole) ? whole[field] : null))
  const named = names.find((name) => typeof name === 'string' && labelOf(name))
  if (typeof named === 'string') return named
  return Array.isArray(whole) || labelOf(own) ? own : key
}

/** A copy of `value` with each text replaced. A number is a text too where its name says that it is a secret. */
export function mapFields(value: Json, change: (field: Field) => string, key = ''): Json {
  if (typeof value === 'string') return change({ key, text: value })
  if (typeof value === 'number')
    return isSecretField({ key, text: `${value}` }) ? change({ key, text: `${value}` }) : value
  if (Array.isArray(value)) return value.map((item, at) => mapFields(item, change, nameOfMember(value, `${at}`, key)))
  return isObject(value)
    ? mapValues(value, (item, name) => mapFields(item, change, nameOfMember(value, name, key)))
    : value
}

/** The texts in a structured value that their names give away. */
export function namedSecretsIn(value: unknown): string[] {
  const secrets: string[] = []
  mapFields(value as Json, (field) => {
    if (isSecretField(field)) secrets.push(field.text)
    return ''
  })
  return secrets
}
