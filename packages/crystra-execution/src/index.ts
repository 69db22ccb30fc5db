export { apply, inject, name } from './dsh/entry.ts'
export type { Crystra, Listing } from './runs/crystra.ts'
export type { RunReport, StepReport } from './runs/reports/report.ts'
