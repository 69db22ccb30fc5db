import type { Case } from '../crystra-cases.ts'

export const floor: Case
export const langgraph: Case
export const openworkflow: Case
