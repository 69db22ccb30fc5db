import { isObject, type Json } from '@crystra/host-kit/json'
import { isSecretField, mapFields } from '@crystra/host-kit/redaction/fields'
import { REDACTED, withoutTags } from '@crystra/host-kit/redaction/mark'
import type { Redactor } from '../guard/redactor.ts'

const VALUE_CHARACTERS = 300
const KEPT_CHARACTERS = 1000
/** Enough beyond what is kept for a secret that crosses the cut to be seen whole. */
const SCANNED_CHARACTERS = 2000

/** A command comes first and then the short arguments, since those say what was acted on. */
const rankOf = ([key, value]: [string, Json]): number => (key === 'command' ? 0 : JSON.stringify(value).length)

/** The start of a message and of each argument. */
export function detailOf(message: string, args: Json | undefined, redactor?: Redactor): string {
  const redact = (text: string): string => (redactor ? withoutTags(redactor.plain(text)) : text)
  const start = (text: string, length = VALUE_CHARACTERS): string =>
    redact(text.slice(0, SCANNED_CHARACTERS)).slice(0, length)
  if (args === undefined) return start(message, KEPT_CHARACTERS)
  // Each text is judged by its name and scanned by itself, since JSON's escapes hide a secret.
  const shortened = mapFields(args, (field) => (redactor && isSecretField(field) ? REDACTED : start(field.text)))
  const ordered = isObject(shortened)
    ? Object.fromEntries(Object.entries(shortened).toSorted((a, b) => rankOf(a) - rankOf(b)))
    : shortened
  return `${start(message)}\n${start(JSON.stringify(ordered), KEPT_CHARACTERS)}`.trim()
}
