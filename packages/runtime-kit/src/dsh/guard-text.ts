import type { Context } from '@deepseek-ai/cordis'
import type { Kit } from '../kit.ts'
import { holdInjections } from './hold-injections.ts'
import { type RedactResult, redactSessions } from './redact-sessions.ts'
import { refuseMarks } from './refuse-marks.ts'
import { restoreMarks } from './restore-marks.ts'

/** Keeps secrets and planted instructions from the model. Gives the redaction, for the budget to apply before it cuts. */
export function guardText(ctx: Context, kit: Kit): RedactResult {
  const redact = redactSessions(ctx, kit)
  refuseMarks(ctx, kit)
  restoreMarks(ctx, kit)
  holdInjections(ctx, kit)
  return redact
}
