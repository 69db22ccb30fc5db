// secretlint's rules are large: reach this module by a dynamic import from code that must start quickly.
import type { Json } from '../json.ts'
import { findCookies } from './cookies.ts'
import { type Field, isSecretField, mapFields } from './fields.ts'
import { findFlagValues } from './flags.ts'
import { findKeyLines } from './key-lines.ts'
import { findLabelled } from './labelled.ts'
import { MARKS, REDACTED } from './mark.ts'
import { findShapes } from './shapes.ts'
import { mergeSpans, MOST_SPREAD, occurrencesOf, replaceSpans, type Span } from './span.ts'
import { unusualSecrets } from './unusual.ts'
import { findVendorTokens } from './vendors.ts'

export { REDACTED }

const FINDERS = [findVendorTokens, findShapes, findKeyLines, findLabelled, findFlagValues, findCookies]

/** Where the secrets of a text lie, in order. */
export function locate(text: string): Span[] {
  // Each view keeps every position. A mark's tag looks random, and must not be taken for a secret.
  const plain = text.replace(MARKS, (mark) => '*'.repeat(mark.length))
  // In JSON, the `n` of an escaped newline runs into the next word.
  const unescaped = plain.replaceAll('\\n', '\r\n')
  const spans = FINDERS.flatMap((find) => find(unescaped))
  if (unescaped === plain) return mergeSpans(spans)
  // A password may itself hold a backslash and an `n`, but a line of JSON does not end inside one.
  const isOneLine = ([start, end]: Span): boolean => !/\\n[\w-]+[=:]|\\n["\\]/.test(text.slice(start, end + 1))
  return mergeSpans([...spans, ...[findShapes, findLabelled].flatMap((find) => find(plain).filter(isOneLine))])
}

/** The secret values in a text, each once. */
export function findSecrets(text: string): string[] {
  return [...new Set(locate(text).map((span) => text.slice(...span)))]
}

export function redact(text: string): string {
  const spans = locate(text)
  const repeats = occurrencesOf(unusualSecrets(spans, text), text)
  return replaceSpans(text, mergeSpans([...spans, ...repeats]), () => REDACTED)
}

const spansOf = (field: Field): Span[] => (isSecretField(field) ? [[0, field.text.length]] : locate(field.text))

/** The secrets in a structured value, each once. Every text is judged together with its name. */
function findSecretsInValue(value: unknown): string[] {
  const secrets = new Set<string>()
  mapFields(value as Json, (field) => {
    for (const span of spansOf(field)) secrets.add(field.text.slice(...span).trim())
    return ''
  })
  return [...secrets]
}

/** Redacts a structured value. A secret that gives itself away in one place, or in `context`, is hidden in all. */
export function redactValue<Value>(value: Value, context: unknown = null): Value {
  // A short or plain word may mean something else in another place.
  const distinct = findSecretsInValue([value, null, context])
    .filter((secret) => secret.length >= (/^[a-z]+$/i.test(secret) ? 9 : 6))
    .slice(0, MOST_SPREAD)
  const hide = (field: Field): string =>
    replaceSpans(field.text, mergeSpans([...spansOf(field), ...occurrencesOf(distinct, field.text)]), () => REDACTED)
  return mapFields(value as Json, hide) as Value
}
