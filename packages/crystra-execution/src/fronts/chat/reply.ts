import { shorten } from '@crystra/host-kit/text'
import type { Job } from '../../runs/driver/job.ts'
import type { RunReport } from '../../runs/reports/report.ts'
import { describeOutcome } from '../commands/format.ts'

/** A reply enters the model's context on the next message, so it is cut to this length. */
const REPLY_CHARACTERS = 32_000

/** Gives the text that ends a run's turn, or leaves the turn to the model. A headless host has no slash commands. */
export function replyToRun(
  report: RunReport,
  verb: Job['verb'],
  hasCommands: boolean,
): { text: string } | { error: string } | 'ask the model' {
  const isForModel = report.status === 'handed-back' || (report.declined && verb === 'start')
  if (isForModel) return 'ask the model'
  const whole = describeOutcome(report, hasCommands ? '/crystra' : 'crystra')
  const text =
    shorten(whole, REPLY_CHARACTERS) +
    (whole.length > REPLY_CHARACTERS ? `\n\nAll of it: crystra status ${report.id}` : '')
  // With no chat to answer in, a script that called DSH must not take waiting for success.
  const isFailure = hasCommands
    ? (report.stoppedAs === 'failed' && !report.why?.isMiss) || report.stoppedAs === 'interrupted'
    : report.status !== 'succeeded'
  return isFailure ? { error: text } : { text }
}
