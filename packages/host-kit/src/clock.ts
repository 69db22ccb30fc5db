/** On the local wall clock with its offset, so that the date in it is the user's date. */
export function localTime(moment: Date): string {
  const minutesEast = -moment.getTimezoneOffset()
  const hoursAndMinutes = new Date(Math.abs(minutesEast) * 60_000).toISOString().slice(11, 16)
  const wallClock = new Date(moment.getTime() + minutesEast * 60_000).toISOString().slice(0, 19)
  return wallClock + (minutesEast < 0 ? '-' : '+') + hoursAndMinutes
}

/** A moment as a person reads it: on this machine's clock, such as `2026-01-31 09:30:00`. JSON keeps ISO times. */
export function showTime(at: number | string): string {
  const moment = new Date(at)
  return Number.isNaN(moment.getTime()) ? String(at) : localTime(moment).slice(0, 19).replace('T', ' ')
}

/** The day of a moment, on this machine's clock. */
export const showDay = (at: number | string): string => showTime(at).slice(0, 10)

export function localNow(): { at: string; timeZone: string } {
  const at = localTime(new Date())
  return {
    at,
    get timeZone() {
      return zoneFor(at.slice(-6))
    },
  }
}

const zones = new Map<string, string>()

/** Asking Intl costs 15 ms the first time, and more than a step after that. */
function zoneFor(offset: string): string {
  const key = `${process.env.TZ} ${offset}`
  const zone = zones.get(key) ?? new Intl.DateTimeFormat().resolvedOptions().timeZone ?? offset
  zones.set(key, zone)
  return zone
}
