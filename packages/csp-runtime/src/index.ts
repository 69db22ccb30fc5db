export { cspFromGeneric, cspToGeneric, type GenericState } from './format/generic.ts'
export { CSPError } from './format/json.ts'
export type { Belief, CSPState, Decision, Goal, HandoffMode, Step } from './format/schema.ts'
export { validateCsp, type Validation } from './format/validate.ts'
export { publicKeyOf } from './handoff/keys.ts'
export {
  createHandoff,
  type HandoffOptions,
  type HandoffToken,
  type Verification,
  verifyHandoff,
  type VerifyOptions,
} from './handoff/token.ts'
export type { DshEvent } from './log/calls.ts'
export { dshToCsp } from './log/convert.ts'
export { CSPStore, type States, type StoreOptions } from './store.ts'

/** This is for DSH, which mounts the bare package in order to serve its browser half. The plugin is `./plugin`. */
export function apply(): void {}
