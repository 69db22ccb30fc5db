import { isMixed, isName } from './looks.ts'
import { MOST_SPREAD, type Span } from './span.ts'

/** A text would not hold the same by chance, as it may hold `postgres` or `test1`. */
const isUnusual = (secret: string): boolean => secret.length >= 8 && isMixed(secret) && !isName(secret)

/** Those of the secrets at `spans` that should also be hidden where the same text has them with no label. */
export function unusualSecrets(spans: Span[], text: string): string[] {
  return [...new Set(spans.map((span) => text.slice(...span)))].filter(isUnusual).slice(0, MOST_SPREAD)
}
