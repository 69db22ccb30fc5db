// The Chinese for the fixed texts that the host makes. ui-core's recognize.ts says how they are written.
import { QUESTIONS } from './questions.ts'

export const HOST_TEXTS = {
  ...QUESTIONS,
}
