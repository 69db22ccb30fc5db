import { spawn } from 'node:child_process'
import { dirname, join } from 'node:path'
import { hasEnded } from '../../store/runs.ts'
import type { RunReport } from '../reports/report.ts'

/** The collector that traces go to, as the settings name it. */
export interface Otlp {
  endpoint: string
  includeContents?: boolean
}

/** Sends an ended run's trace from a process of its own, so that a dead collector can hold up neither the run nor the exit of its host. */
export function handOffTrace(folder: string, { id, stoppedAs }: RunReport, otlp: Otlp): void {
  if (!hasEnded(stoppedAs)) return
  const env = { ...process.env, CRYSTRA_TRACE: JSON.stringify({ home: dirname(folder), run: id, otlp }) }
  spawn(process.execPath, [join(import.meta.dirname, 'export-trace.js')], { env, stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref()
}
