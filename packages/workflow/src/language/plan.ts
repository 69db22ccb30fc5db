import type { Bundle } from './bundle.ts'
import { STEP_KINDS, type StepKind } from './names.ts'
import type { Effect, StepFile, WorkflowFile } from './schema.ts'
import { referencesAt, sitesOf } from './sites.ts'

/** A step with its defaults and its order worked out. */
export interface Step {
  id: string
  kind: StepKind
  effect: Effect
  /** It is a command that counts as a write only because no `effect` says what it is. */
  isPresumedWrite: boolean
  /** The siblings that it needs or refers to, itself or through the steps inside it. */
  waitsFor: string[]
  children: Step[]
  /** The `env` of a command includes that of its workflow. */
  file: StepFile
}

export interface Plan {
  file: WorkflowFile
  steps: Step[]
  finally: Step[]
}

export const READ_ONLY_TOOLS = new Set(['read', 'read_image', 'glob', 'grep', 'web_search', 'web_fetch'])
const plans = new WeakMap<WorkflowFile, Plan>()

export function planOf(file: WorkflowFile): Plan {
  let plan = plans.get(file)
  if (!plan) {
    const block = (steps: StepFile[] = [], prefix = ''): Step[] =>
      planBlock(withEnv(steps, file.env), prefix, undefined, new Set())
    plans.set(file, (plan = { file, steps: block(file.steps), finally: block(file.finally, 'finally_') }))
  }
  return plan
}

/** Gives each command the workflow's variables as its own, so that all that holds for a step's `env` holds for them. */
function withEnv(steps: StepFile[], env: WorkflowFile['env']): StepFile[] {
  if (!env) return steps
  return steps.map((step) => {
    if (step.steps) return { ...step, steps: withEnv(step.steps, env) }
    return step.run === undefined ? step : { ...step, env: { ...env, ...step.env } }
  })
}

function* walkSteps(steps: Step[]): Generator<Step> {
  for (const step of steps) {
    yield step
    if (step.children.length > 0) yield* walkSteps(step.children)
  }
}

export function allSteps(file: WorkflowFile): Step[] {
  const plan = planOf(file)
  return [...walkSteps(plan.steps), ...walkSteps(plan.finally)]
}

/** Whether a run may call a model, in its own workflow or in one that this calls. */
export function hasAgentStep({ workflows }: Bundle): boolean {
  return Object.values(workflows).some((file) => allSteps(file).some(({ kind }) => kind === 'agent'))
}

export function isToolCall({ kind }: Step): boolean {
  return kind === 'run' || kind === 'tool' || kind === 'file' || kind === 'change' || kind === 'agent'
}

/** Adds to `outside` the ids that the block refers to and does not hold. */
function planBlock(files: StepFile[], prefix: string, inherited: Effect | undefined, outside: Set<string>): Step[] {
  const steps = files.map((file, index): Step => {
    const kind = STEP_KINDS.find((key) => key in file) ?? 'set'
    const id = file.id ?? `${prefix}${kind}_${index + 1}`
    return {
      id,
      kind,
      effect: file.effect ?? knownEffect(file) ?? inherited ?? 'write',
      isPresumedWrite: kind === 'run' && (file.effect ?? inherited) === undefined,
      waitsFor: [],
      children: [],
      file,
    }
  })
  const siblings = new Set(steps.map(({ id }) => id))
  for (const [index, step] of steps.entries()) {
    const referred = new Set<string>()
    if (step.file.steps) step.children = planBlock(step.file.steps, '', step.file.effect ?? inherited, referred)
    for (const { root, fields } of referencesAt(sitesOf(step.file))) {
      if ((root === 'steps' || root === 'errors') && fields[0]) referred.add(fields[0])
    }
    const above = steps[index - 1]
    const waitsFor = new Set(step.file.needs ?? (above ? [above.id] : []))
    for (const id of referred) (siblings.has(id) ? waitsFor : outside).add(id)
    step.waitsFor = [...waitsFor]
  }
  return steps
}

function knownEffect({ tool, agent, file }: StepFile): Effect | undefined {
  if (file !== undefined) return 'read'
  const tools = tool ? [tool] : agent && (agent.tools ?? [])
  return tools?.every((name) => READ_ONLY_TOOLS.has(name)) ? 'read' : undefined
}
