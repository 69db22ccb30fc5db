const MIB = 1024 * 1024

/** Past any of these, Crystra refuses. docs/reference/workflows.md lists them. */
export const LIMITS = {
  fileBytes: MIB,
  resourceBytes: 4 * MIB,
  filesPerWorkflow: 100,
  yamlDepth: 40,
  yamlAliases: 100,
  items: 100_000,
  concurrency: 256,
  attempts: 100,
  rounds: 10_000,
  stepsPerRun: 1_000_000,
  outputBytes: 32 * MIB,
  // docs/reference/expressions.md has these. expression/size.ts says how a value is measured, and budget.ts how work is counted.
  valueSize: 64 * MIB,
  valueDepth: 500,
  work: 20_000_000,
  workPerCharacter: 4,
  workWithoutPause: 50_000_000,
} as const
