export { checkPhrase } from './check.ts'
export { createMatcher, MAX_MESSAGE_LENGTH } from './matcher.ts'
export type { Claim, InputSchemas, Matchable, Now } from './types.ts'
