// What each function costs, in units of work. The figures follow measured times, at about 40 ns a unit.

interface Cost {
  /** For the call itself. */
  call: number
  /** For going through each argument, as `chargeFor` counts it. At 0, the length of a list does not matter. */
  rate: number
}

const COSTS: [names: string, cost: Partial<Cost>][] = [
  // These read little of their first argument, or charge for what they read as they go.
  ['matches capture captureAll contains size first last only items type dyn startsWith endsWith', { rate: 0 }],
  ['substring indexOf take', { rate: 0 }],
  ['toJson fromJson contentOf join split replace lowerAscii upperAscii json', { rate: 4 }],
  ['sort sortBy minBy maxBy distinct', { rate: 8 }],
  ['recase mentions', { call: 30, rate: 16 }],
  ['round fixed nextVersion timeOfDay minutes timestamp duration', { call: 40, rate: 8 }],
  ['date addDays addMonths addMinutes weekday daysBetween minutesBetween formatDate', { call: 120, rate: 16 }],
  // With a time zone, each of these builds a formatter.
  [
    'getDate getDayOfMonth getDayOfWeek getDayOfYear getFullYear getHours getMinutes getMonth getSeconds',
    { call: 2000 },
  ],
]

const ORDINARY: Cost = { call: 4, rate: 1 }
const BY_NAME = new Map(COSTS.flatMap(([names, cost]) => names.split(' ').map((name) => [name, cost])))

export const costOf = (name: string): Cost => ({ ...ORDINARY, ...BY_NAME.get(name) })

/** Making an error is slow, and CEL may drop it and go on. */
export const ERROR_COST = 400
