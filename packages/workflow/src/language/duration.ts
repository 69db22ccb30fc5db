const UNIT_MS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 } as const

export const DURATION_PATTERN = '^(\\d+(\\.\\d+)? ?(ms|s|m|h|d) ?)+$'

/** Milliseconds in a text that fits `DURATION_PATTERN`, such as `1h30m`. */
export function parseDuration(text: string): number {
  let total = 0
  for (const [, amount, unit] of text.matchAll(/([\d.]+) ?(ms|s|m|h|d)/g)) {
    total += Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]
  }
  return total
}

export function formatDuration(ms: number): string {
  const unit = (['d', 'h', 'm', 's'] as const).find((name) => ms >= UNIT_MS[name])
  return unit ? `${Number((ms / UNIT_MS[unit]).toFixed(1))}${unit}` : `${Math.round(ms)}ms`
}
