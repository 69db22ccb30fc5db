const CLOCKS = [
  '2025-03-04T09:12:00-05:00',
  '2025-06-30T23:20:00-07:00',
  '2025-09-18T07:05:00+08:00',
  '2025-12-28T14:47:00+00:00',
  '2026-01-02T00:35:00+05:30',
  '2026-04-15T16:08:00+02:00',
  '2026-08-08T11:26:00+10:00',
  '2028-02-28T19:53:00-03:00',
]
export const TASKS = CLOCKS.length
export const PEOPLE = (
  'Ines Duarte,Tomas Novak,Amara Okafor,Wen Zhao,Lars Eklund,Priya Raman,' +
  'Hugo Marchand,Yuki Mori,Selin Kaya,Mateo Rojas,Greta Lindner,Idris Bello'
).split(',')

export type Scene = ReturnType<typeof sceneOf>

/** The clock and the seeded chance of one task. Dates are local to the clock's offset. */
export function sceneOf(seed: string, index: number) {
  const at = CLOCKS[index]!
  const local = new Date(`${at.slice(0, 19)}Z`)
  let state = 2166136261
  for (const char of `${index}:${seed}`) state = Math.imul(state ^ char.charCodeAt(0), 16777619)
  const int = (low: number, high: number) => {
    state = (state + 0x6d2b79f5) | 0
    let bits = Math.imul(state ^ (state >>> 15), state | 1)
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61)
    return low + (((bits ^ (bits >>> 14)) >>> 0) % (high - low + 1))
  }
  const shuffle = <T>(items: readonly T[]) => {
    const rest = [...items]
    return items.map(() => rest.splice(int(0, rest.length - 1), 1)[0]!)
  }
  return {
    at,
    index,
    /** True in three tasks of eight: those that take a condition's other branch. */
    rare: [1, 3, 5].includes(index),
    weekday: local.getUTCDay(),
    int,
    shuffle,
    pick: <T>(items: readonly T[]) => items[int(0, items.length - 1)]!,
    /** A different item for each task, as far as the list goes. */
    own: <T>(items: readonly T[]) => items[index % items.length]!,
    day: (ahead: number) => new Date(local.getTime() + ahead * 86_400_000).toISOString().slice(0, 10),
    month: (ahead: number) =>
      new Date(Date.UTC(local.getUTCFullYear(), local.getUTCMonth() + ahead)).toISOString().slice(0, 7),
  }
}

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index))
export const least = <T>(items: T[], key: (item: T) => number) => items.toSorted((a, b) => key(a) - key(b))[0]!
export const has = (text: string, part: unknown) => text.toLowerCase().includes(String(part ?? '').toLowerCase())
export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10)
export const hhmm = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16)
