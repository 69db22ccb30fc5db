import type { Context } from '@deepseek-ai/cordis'
import type { Kit } from '../kit.ts'
import { holdInjections } from './hold-injections.ts'
import { redactSessions } from './redact-sessions.ts'
import { refuseMarks } from './refuse-marks.ts'

/** Keeps secrets and planted instructions from the model. Gives the redaction, for the budget to apply before it cuts. */
export function guardText(ctx: Context, kit: Kit): (text: string) => string {
  const redact = redactSessions(ctx, kit)
  refuseMarks(ctx, kit, redact)
  holdInjections(ctx, kit)
  return redact
}
