// The Chinese for the fixed texts that the host makes. ui-core's recognize.ts says how they are written.
import { VALIDATOR_TEXTS } from '../validator-texts.ts'
import { FAILURES } from './failures.ts'
import { FAULTS } from './faults.ts'
import { GUARDS } from './guards.ts'
import { INPUTS } from './inputs.ts'
import { LEARNING } from './learning.ts'
import { QUESTIONS } from './questions.ts'
import { READY_MADE } from './ready-made.ts'
import { REFUSALS } from './refusals.ts'
import { TASKS } from './tasks.ts'

export const HOST_TEXTS = {
  ...FAILURES,
  ...FAULTS,
  ...GUARDS,
  ...INPUTS,
  ...LEARNING,
  ...QUESTIONS,
  ...READY_MADE,
  ...REFUSALS,
  ...VALIDATOR_TEXTS,
  ...TASKS,
}
