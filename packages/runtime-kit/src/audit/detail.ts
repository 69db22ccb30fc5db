import { isObject, type Json, mapStrings } from '@crystra/host-kit/json'

const VALUE_CHARACTERS = 300
const KEPT_CHARACTERS = 1000
/** Enough beyond what is kept for a secret that crosses the cut to be seen whole. */
const SCANNED_CHARACTERS = 2000

/** The start of a message and of each argument, the short ones first, since those say what was acted on. */
export function detailOf(message: string, args: Json | undefined, redact: (text: string) => string): string {
  const start = (text: string, length = VALUE_CHARACTERS): string =>
    redact(text.slice(0, SCANNED_CHARACTERS)).slice(0, length)
  if (args === undefined) return start(message, KEPT_CHARACTERS)
  // Each text is scanned by itself, since JSON's escapes hide a secret, and then with its key, which may name one.
  const shortened = mapStrings(args, (text) => start(text))
  const ordered = isObject(shortened)
    ? Object.fromEntries(
        Object.entries(shortened).toSorted(([, a], [, b]) => JSON.stringify(a).length - JSON.stringify(b).length),
      )
    : shortened
  return `${start(message)}\n${start(JSON.stringify(ordered), KEPT_CHARACTERS)}`.trim()
}
