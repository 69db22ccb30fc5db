import { isMixed, isName } from './looks.ts'
import { MOST_SPREAD, occurrencesOf, type Span } from './span.ts'

/** The text would not hold the same by chance, as it may hold `postgres` or `test1`. */
const isUnusual = (secret: string): boolean => secret.length >= 8 && isMixed(secret) && !isName(secret)

/** Every place where a text has one of the secrets at `spans`, with or without a label. */
export function repeatsOf(spans: Span[], text: string): Span[] {
  const secrets = [...new Set(spans.map((span) => text.slice(...span)))]
  return occurrencesOf(secrets.filter(isUnusual).slice(0, MOST_SPREAD), text)
}
