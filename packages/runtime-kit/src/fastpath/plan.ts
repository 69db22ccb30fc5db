import type { ReadValue } from '@crystra/host-kit/dsh/whole-read'
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import type { Derived, PlanStep, TemplateSpec } from '../registry/types.ts'
import type { Outcome } from '../store/template-steps.ts'
import type { Ledger } from './ledger.ts'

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

interface Run extends Job {
  ledger: Ledger
  tools: Tools
  outcomes: (Outcome | null)[]
  /** The positions of the file reads that an earlier run made. */
  earlierReads: number[]
}

/** Calls a function of the template's, and gives plain JSON. */
async function derive<Value>(run: Run, derived: Derived<Value> | Value, what: string): Promise<Value | null> {
  try {
    const results = run.outcomes.map((outcome) => outcome?.value ?? null)
    const value: unknown =
      typeof derived === 'function' ? await Reflect.apply(derived, undefined, [run.input, results]) : derived
    return JSON.parse(JSON.stringify(value) ?? 'null') as Value | null
  } catch (error) {
    throw new CrystraError(`${what} failed: ${messageOf(error)}`)
  }
}

/** Text that was read before a restart or a failure must not be written over later edits. */
async function requireFresh(run: Run, file_path: Json): Promise<void> {
  const now = run.earlierReads.length > 0 ? await run.tools.call('read', { file_path }) : undefined
  if (!now || 'failure' in now) return
  const { path, lines, totalLines } = now.value as ReadValue
  for (const position of run.earlierReads) {
    const then = run.outcomes[position]?.value as ReadValue
    const isSame =
      then.totalLines === totalLines && then.lines.every(({ number, text }) => lines[number - 1]?.text === text)
    if (then.path !== path || isSame) continue
    run.ledger.forget(position)
    throw new CrystraError(
      `${path} has changed since step ${position + 1} read it. Send the message again to use its new text.`,
    )
  }
}

async function runStep(run: Run, position: number): Promise<Outcome | null> {
  const { ledger, tools } = run
  const { tool, args: given = {}, condition = true } = run.template.plan[position] as PlanStep
  if (!(await derive(run, condition, `${nameOf(run, position)}: its condition`))) return null
  const args = (await derive(run, given, `${nameOf(run, position)}: its args`)) ?? {}
  if (tool === 'write') await requireFresh(run, args.file_path ?? null)
  const isWrite = tools.isWrite(tool, args)
  if (isWrite) ledger.begin(position, tool)
  const outcome = await tools.call(tool, args)
  if (!('failure' in outcome)) return outcome
  if (isWrite && outcome.isUncertain) throw inDoubt(run, position, `was cut short (${outcome.failure})`)
  if (isWrite) ledger.forget(position)
  throw new CrystraError(`${nameOf(run, position)} failed: ${outcome.failure}`)
}

async function runSteps(run: Run): Promise<string> {
  const { template, ledger, outcomes, doubt } = run
  for (const [position, { tool }] of template.plan.entries()) {
    const earlier = ledger.at(position)
    if (earlier && earlier.tool !== tool)
      throw new CrystraError(
        `${nameOf(run, position)} was ${earlier.tool} when this job began. Give the changed template another name.`,
      )
    let outcome = earlier?.outcome
    if (outcome && tool === 'read') run.earlierReads.push(position)
    if (outcome === undefined) {
      if (earlier && !doubt) throw inDoubt(run, position, 'began and has not ended')
      outcome = earlier && doubt === 'skip' ? null : await runStep(run, position)
      ledger.end(position, tool, outcome)
    }
    outcomes.push(outcome)
  }
  const reply: Json = (await derive(run, template.reply, `Every step of "${template.name}" ran, but its reply`)) ?? null
  if (reply === null) return outcomes.findLast(Boolean)?.text ?? 'No step applied.'
  return typeof reply === 'string' ? reply : JSON.stringify(reply)
}

/** Runs with no key are separate jobs, but one that was cut short is taken up by the next like it. */
async function acquireLedger({ template, input }: Job, ledgerOf: (...key: string[]) => Ledger): Promise<Ledger> {
  const { name, idempotencyKeyFn } = template
  const key: unknown = idempotencyKeyFn ? await idempotencyKeyFn(input) : input
  if (typeof key !== 'string' || key === '')
    throw new CrystraError(`idempotencyKeyFn of "${name}" must give a text that is not empty.`)
  for (let slot = 0; ; slot++) {
    const ledger = ledgerOf(name, key, String(slot))
    if (ledger.acquire()) return ledger
    if (idempotencyKeyFn)
      throw new CrystraError(`The template "${name}" is running this job now. Wait for that run to end.`)
  }
}

/** Gives the reply. */
export async function runPlan(job: Job, ledgerOf: (...key: string[]) => Ledger, tools: Tools): Promise<string> {
  const ledger = await acquireLedger(job, ledgerOf)
  const hasKey = job.template.idempotencyKeyFn !== undefined
  try {
    if (hasKey && ledger.reply !== undefined) return `This was done before, and nothing ran now.\n\n${ledger.reply}`
    const reply = await runSteps({ ...job, ledger, tools, outcomes: [], earlierReads: [] })
    if (hasKey) ledger.finish(reply)
    else ledger.clear()
    return reply
  } catch (error) {
    if (!hasKey && !(error instanceof InDoubtError)) ledger.clear()
    throw error
  } finally {
    ledger.release()
  }
}
