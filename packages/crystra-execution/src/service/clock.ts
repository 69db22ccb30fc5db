/** Now, on the local wall clock with its offset, so that the date in it is the user's date. */
export function localNow(): { at: string; timeZone: string } {
  const now = new Date()
  const minutesEast = -now.getTimezoneOffset()
  const hoursAndMinutes = new Date(Math.abs(minutesEast) * 60_000).toISOString().slice(11, 16)
  const offset = (minutesEast < 0 ? '-' : '+') + hoursAndMinutes
  const wallClock = new Date(now.getTime() + minutesEast * 60_000).toISOString().slice(0, 19)
  return {
    at: wallClock + offset,
    get timeZone() {
      return zoneFor(offset)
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
