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
