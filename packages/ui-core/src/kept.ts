// What a person has typed or chosen. It lives in the tab's storage, less any secret, which lives only in memory.

import { findFlagValues } from '@crystra/host-kit/redaction/flags'
import { findLabelled } from '@crystra/host-kit/redaction/labelled'
import { isGenerated } from '@crystra/host-kit/redaction/looks'
import { findShapes } from '@crystra/host-kit/redaction/shapes'
import { Observable, useObserved } from './observable.ts'

const PREFIX = 'crystra.kept.'
const HASH_OR_RUN = /^(?:[\da-f]{40}|[\da-f]{64}|run_\w+)$/

const cells = new Map<string, Observable<unknown>>()
const declaredSecrets = new Set<string>()

/** Keeps this text out of the storage, however harmless it looks. */
export const declareSecret = (text: string): void => void declaredSecrets.add(text)

/** The vendors' rules are too large for a page, so any long word that a machine made counts as a token. */
const holdsSecret = (text: string): boolean =>
  declaredSecrets.has(text) ||
  [findShapes, findLabelled, findFlagValues].some((find) => find(text).length > 0) ||
  (text.match(/[\w+=-]{20,}/g) ?? []).some((word) => !HASH_OR_RUN.test(word) && isGenerated(word))

function read(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? 'null')
  } catch {
    return null
  }
}

function write(key: string, value: unknown): void {
  // A text with its secret cut out would pass for the whole, so none of it is stored.
  const harmless = JSON.stringify(value ?? null, (_, each) =>
    typeof each === 'string' && holdsSecret(each) ? undefined : each,
  )
  try {
    sessionStorage.removeItem(PREFIX + key)
    if (harmless) sessionStorage.setItem(PREFIX + key, harmless)
  } catch {
    // A storage that is full or switched off costs only the copy.
  }
}

/** State that outlives its component and a reload, and ends with the browser's tab. The value has to be JSON. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const cell = cells.get(key) ?? new Observable<unknown>(read(key) ?? initial)
  cells.set(key, cell)
  return [useObserved(cell) as Value, (value) => (cell.set(value), write(key, value))]
}
