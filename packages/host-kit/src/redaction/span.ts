/** Where a secret lies in a text. */
export type Span = readonly [start: number, end: number]

/** In order, with those that overlap joined. */
export function mergeSpans(spans: Span[]): Span[] {
  const merged: [number, number][] = []
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1)
    if (last && start < last[1]) last[1] = Math.max(last[1], end)
    else merged.push([start, end])
  }
  return merged
}

/** The text with each span, which must be in order and apart, replaced by the mark of what it held. */
export function replaceSpans(text: string, spans: Span[], markOf: (secret: string) => string): string {
  let [replaced, position] = ['', 0]
  for (const [start, end] of spans) {
    replaced += text.slice(position, start) + markOf(text.slice(start, end))
    position = end
  }
  return replaced + text.slice(position)
}

/** Looking for each found secret in every text is bounded by this, to stay linear. */
export const MOST_SPREAD = 256

/** Every place where one of the secrets stands. */
export function occurrencesOf(secrets: Iterable<string>, text: string): Span[] {
  const spans: Span[] = []
  for (const secret of secrets)
    for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length))
      spans.push([at, at + secret.length])
  return spans
}
