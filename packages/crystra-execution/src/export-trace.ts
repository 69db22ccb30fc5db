// The program that runs/telemetry/hand-off.ts starts.
import { exportTrace } from './runs/telemetry/export.ts'
import type { Otlp } from './runs/telemetry/hand-off.ts'

const { home, run, otlp } = JSON.parse(process.env.CRYSTRA_TRACE ?? '') as { home: string; run: string; otlp: Otlp }
await exportTrace(home, run, otlp)
