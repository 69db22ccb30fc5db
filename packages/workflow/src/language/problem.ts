import { UsageError } from '@crystra/host-kit/errors'

export type Path = readonly (string | number)[]

/** A fault in a document, before it is given a line and column. */
export interface Finding {
  path: Path
  message: string
  /** Point at the key rather than at its value. */
  atKey?: boolean
  /** Point at this text inside the value. Each text of a list is looked for from where the one before begins. */
  near?: string | string[]
}

export interface Problem {
  file: string
  line: number
  column: number
  message: string
}

export function formatProblem({ file, line, column, message }: Problem): string {
  return `${file}:${line}:${column}: ${message}`
}

export class InvalidFileError extends UsageError {
  override name = 'InvalidFileError'
  readonly problems: Problem[]

  constructor(problems: Problem[]) {
    super(problems.map(formatProblem).join('\n'))
    this.problems = problems
  }
}

/** An error about a file as a whole. */
export function invalidFile(file: string, message: string): InvalidFileError {
  return new InvalidFileError([{ file, line: 1, column: 1, message }])
}
