export { apply, inject, name } from './dsh/plugin.ts'
export type { Crystra, Listing } from './service/crystra.ts'
export type { RunReport, StepReport } from './service/report.ts'
