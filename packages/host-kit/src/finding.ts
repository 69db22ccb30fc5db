export const STATUSES = ['READY', 'NEEDS_CONFIGURATION', 'DEGRADED'] as const

/** One line of `crystra doctor`. */
export interface Finding {
  check: string
  status: (typeof STATUSES)[number]
  detail: string
  cure?: string
}

/** The one host that Crystra is qualified on. */
export const QUALIFIED = { dsh: '0.1.0-rc.8', cordis: '4.0.1' }
