import { checkWorkflow } from './check/index.ts'
import { documentChecker } from './json-schema.ts'
import { type Finding, formatProblem, InvalidFileError, type Problem } from './problem.ts'
import { WORKFLOW_SCHEMA, type WorkflowFile } from './schema.ts'
import { readYaml } from './yaml-source.ts'

export interface ParsedWorkflow {
  file: WorkflowFile
  locate(finding: Finding): Problem
}

const MOST_PROBLEMS = 50
const checkStructure = documentChecker(WORKFLOW_SCHEMA)

/** A valid workflow, or an `InvalidFileError` with every problem in it. `path` only names it in messages. */
export const parseWorkflow = (text: string, path: string): ParsedWorkflow => checkDocument(readYaml(text, path))

export function checkDocument({ data, traps, locate }: ReturnType<typeof readYaml>): ParsedWorkflow {
  const findings = data === null ? [{ path: [], message: 'The file is empty.' }] : checkStructure(data)
  const file = data as unknown as WorkflowFile
  // A stray key leaves the rest readable, so its other faults can be reported at once.
  if (findings.every(({ atKey }) => atKey)) findings.push(...checkWorkflow(file).take(MOST_PROBLEMS))
  const problems = [...traps, ...findings.slice(0, MOST_PROBLEMS).map(locate)]
  if (problems.length === 0) return { file, locate }
  const distinct = new Map(problems.map((problem) => [formatProblem(problem), problem]))
  const inOrder = [...distinct.values()].toSorted((a, b) => a.line - b.line || a.column - b.column)
  throw new InvalidFileError(inOrder.slice(0, MOST_PROBLEMS))
}
