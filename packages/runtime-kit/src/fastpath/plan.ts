import { CrystraError } from '@crystra/host-kit/errors'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import type { PlanStep, TemplateSpec } from '../registry/types.ts'
import type { Ledger, Outcome } from './ledger.ts'

export interface Tools {
  isWrite(tool: string, args: JsonObject): boolean
  call(tool: string, args: JsonObject): Promise<Outcome | { failure: string; isUncertain: boolean }>
}

export interface Job {
  template: TemplateSpec
  input: string
  /** What a person said about a write in doubt. */
  doubt?: 'retry' | 'skip'
}

export class InDoubtError extends CrystraError {
  override name = 'InDoubtError'
}

const nameOf = ({ template }: Job, position: number): string =>
  `Step ${position + 1} (${template.plan[position]?.tool}) of the template "${template.name}"`

function inDoubt(job: Job, position: number, what: string): InDoubtError {
  return new InDoubtError(
    `${nameOf(job, position)} ${what}, so it may have taken effect. Check, then use /runtime_kit_fastpath with ` +
      `--retry or --skip and ${JSON.stringify(job.input)}.`,
  )
}

async function runStep(
  job: Job,
  position: number,
  results: Json[],
  ledger: Ledger,
  tools: Tools,
): Promise<Outcome | null> {
  const { tool, args: given = {}, condition } = job.template.plan[position] as PlanStep
  if (condition && !condition(job.input, results)) return null
  const args = typeof given === 'function' ? given(job.input, results) : given
  const isWrite = tools.isWrite(tool, args)
  if (isWrite && !ledger.begin(position, tool)) throw inDoubt(job, position, 'has begun elsewhere')
  const outcome = await tools.call(tool, args)
  if (!('failure' in outcome)) return outcome
  if (isWrite && outcome.isUncertain) throw inDoubt(job, position, `was cut short (${outcome.failure})`)
  if (isWrite) ledger.forget(position)
  throw new CrystraError(`${nameOf(job, position)} failed: ${outcome.failure}`)
}

async function runSteps(job: Job, ledger: Ledger, tools: Tools): Promise<string> {
  const { plan, reply } = job.template
  const outcomes: (Outcome | null)[] = []
  const results = (): Json[] => outcomes.map((outcome) => outcome?.value ?? null)
  let isRepeat = true
  for (const [position, { tool }] of plan.entries()) {
    const earlier = ledger.at(position)
    if (earlier && earlier.tool !== tool)
      throw new CrystraError(
        `${nameOf(job, position)} was ${earlier.tool} when this job began. Give the changed template another name.`,
      )
    let outcome = earlier?.outcome
    if (outcome === undefined) {
      if (earlier && !job.doubt) throw inDoubt(job, position, 'began and has not ended')
      if (earlier) ledger.forget(position)
      outcome = earlier && job.doubt === 'skip' ? null : await runStep(job, position, results(), ledger, tools)
      ledger.end(position, tool, outcome)
      isRepeat = false
    }
    outcomes.push(outcome)
  }
  const text = reply?.(job.input, results()) ?? outcomes.findLast(Boolean)?.text ?? 'No step applied.'
  return isRepeat ? `This was done before, and nothing ran now.\n\n${text}` : text
}

/** Gives the reply. With no idempotency key, a job is remembered only until it ends, so the same message can run again. */
export async function runPlan(job: Job, ledger: Ledger, tools: Tools): Promise<string> {
  let isSettled = true
  try {
    return await runSteps(job, ledger, tools)
  } catch (error) {
    isSettled = !(error instanceof InDoubtError)
    throw error
  } finally {
    if (isSettled && !job.template.idempotencyKeyFn) ledger.clear()
  }
}
