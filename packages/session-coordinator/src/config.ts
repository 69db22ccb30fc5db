import { describeProblems, type Problem, problemsIn, withDefaults } from '@crystra/host-kit/config'

export interface Config {
  maxBodyBytes: number
  maxWakes: number
  /** Refused keys have their defaults. */
  problem: string
}

export const SCHEMA = {
  type: 'object',
  additionalProperties: false,
  properties: {
    maxBodyBytes: { type: 'integer', minimum: 1024, maximum: 1_048_576, default: 32_768 },
    maxWakes: { type: 'integer', minimum: 0, default: 30 },
  },
}

export const resolveConfig = (given: unknown, inFile: Problem[] = []): Config => ({
  ...(withDefaults(SCHEMA, given) as Omit<Config, 'problem'>),
  problem: describeProblems([...inFile, ...problemsIn(SCHEMA, given)]),
})
