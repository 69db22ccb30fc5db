import { setTimeout as sleep } from 'node:timers/promises'

type Falsy = false | 0 | '' | null | undefined

export interface WaitOptions {
  /** In milliseconds. */
  timeout?: number
  /** Names the awaited thing in the timeout's error. The default is the condition's source. */
  what?: string | (() => string)
}

/** Polls until the condition gives something truthy, and returns that. */
export async function waitUntil<T>(
  condition: () => T | Falsy | Promise<T | Falsy>,
  { timeout = 60_000, what = String(condition) }: WaitOptions = {},
): Promise<T> {
  const deadline = Date.now() + timeout
  while (true) {
    const value = await condition()
    if (value) return value
    if (Date.now() > deadline) throw new Error(`Waited ${timeout} ms for ${typeof what === 'string' ? what : what()}`)
    await sleep(20)
  }
}
