const LONGEST_TIMEOUT_MS = 2 ** 31 - 1

/** setTimeout for any length of time: beyond 24 days the built-in one fires at once. Returns what cancels it. */
export function setAlarm(ms: number, ring: () => void): () => void {
  let timeout: ReturnType<typeof setTimeout>
  const wait = (left: number): void => {
    const next = left > LONGEST_TIMEOUT_MS ? (): void => wait(left - LONGEST_TIMEOUT_MS) : ring
    timeout = setTimeout(next, Math.max(0, Math.min(left, LONGEST_TIMEOUT_MS)))
  }
  wait(ms)
  return () => clearTimeout(timeout)
}
