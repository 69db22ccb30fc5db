const MIB = 1024 * 1024

/** Past any of these, Crystra refuses. docs/workflows.md lists them. */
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
} as const
