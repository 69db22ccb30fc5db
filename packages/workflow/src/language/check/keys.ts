import { OPEN } from '../expression/template.ts'
import type { Finding, Path } from '../problem.ts'
import { STEP_KINDS, type StepKind } from '../names.ts'
import type { StepFile } from '../schema.ts'

/** Keys that mean something on some kinds of step only. */
const KINDS_OF_KEY: Partial<Record<keyof StepFile, StepKind[]>> = {
  env: ['run'],
  cwd: ['run'],
  stdin: ['run'],
  exitCodes: ['run'],
  with: ['tool', 'workflow'],
  message: ['require'],
  edits: ['change'],
  effect: ['run', 'tool', 'change', 'agent', 'steps'],
  anywhere: ['run', 'tool', 'agent', 'steps', 'workflow'],
}

const PARTNER_OF_KEY: Partial<Record<keyof StepFile, keyof StepFile>> = {
  concurrency: 'foreach',
  until: 'max',
  max: 'until',
  delay: 'until',
  require: 'message',
  change: 'edits',
}

const NOT_ON_REQUIRE = ['optional', 'retry', 'until', 'expect', 'timeout']

/** Whether a step of this kind may have the key. An editor offers only those that it may. */
export function fitsKind(key: string, kind: StepKind): boolean {
  if (STEP_KINDS.some((other) => other === key)) return key === kind
  if (kind === 'require' && NOT_ON_REQUIRE.includes(key)) return false
  return KINDS_OF_KEY[key as keyof StepFile]?.includes(kind) ?? true
}

/** Whether a step's keys make sense together. */
export function checkKeys(step: StepFile, path: Path): Finding[] {
  const kinds = STEP_KINDS.filter((kind) => kind in step)
  const [kind, second] = kinds
  const atKey = (key: string, message: string): Finding => ({ path: [...path, key], atKey: true, message })
  if (!kind) return [{ path, message: `A step needs one of: ${STEP_KINDS.join(', ')}.` }]
  if (second) return [atKey(second, `A step does one thing, but this has ${kinds.join(' and ')}. Split it.`)]

  const findings: Finding[] = []
  for (const key of Object.keys(step) as (keyof StepFile)[]) {
    const allowed = KINDS_OF_KEY[key]
    const partner = PARTNER_OF_KEY[key]
    if (allowed && !allowed.includes(kind)) {
      findings.push(atKey(key, `"${key}" does nothing on a ${kind} step. It belongs on: ${allowed.join(', ')}.`))
    }
    if (partner && !(partner in step)) findings.push(atKey(key, `"${key}" needs "${partner}" beside it.`))
  }
  for (const key of kind === 'require' ? NOT_ON_REQUIRE : []) {
    if (key in step) findings.push(atKey(key, `"${key}" does nothing on a require step, which passes or ends the run.`))
  }
  if (step.name !== undefined && (step.name.includes(OPEN) || /\p{Cc}|^\s*$/u.test(step.name)))
    findings.push({ path: [...path, 'name'], message: "A step's name is one line of plain text, with no ${{ }}." })
  if (step.tool?.includes(OPEN))
    findings.push({ path: [...path, 'tool'], message: "A tool's name cannot hold ${{ }}." })
  if (step.tool === 'crystra_run' || step.agent?.tools?.includes('crystra_run')) {
    findings.push(atKey(kind, 'To run another workflow, use a "workflow" step.'))
  }
  return findings
}
