// These stand apart from the schema, so that reading one does not load TypeBox and build it.

export const NAME_PATTERN = '^[\\p{L}\\p{N}][\\p{L}\\p{N}_-]*$'
export const ID_PATTERN = '^[A-Za-z_][A-Za-z0-9_]*$'

export const STEP_KINDS = [
  'run',
  'tool',
  'file',
  'change',
  'set',
  'agent',
  'gate',
  'workflow',
  'steps',
  'stop',
  'fail',
  'require',
] as const
export type StepKind = (typeof STEP_KINDS)[number]
