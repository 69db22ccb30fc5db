import { UsageError } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { suggest } from '@crystra/workflow/language/suggest'
import type { Bundle } from '@crystra/workflow/language/bundle'
import { planOf, type Step } from '@crystra/workflow/language/plan'

/** Refuses a run that this profile could not finish, before its first step has changed anything. */
export function checkProfile(ctx: Context, agent: Agent, { roles, workflows }: Bundle): void {
  const providers =
    ctx
      .get('llm')
      ?.listProviders()
      .map(({ id }) => id) ?? []
  for (const [role, { provider }] of Object.entries(roles)) {
    if (providers.includes(provider)) continue
    throw new UsageError(
      `The role "${role}" names the provider "${provider}", which this profile lacks.${suggest(provider, providers)}`,
    )
  }
  const tools = new Map(
    ctx.tools.schemas(agent).map(({ name, parameters }) => [name, parameters.required as string[] | undefined]),
  )
  const steps = Object.values(workflows)
    .map(planOf)
    .flatMap((plan) => certainSteps([...plan.steps, ...plan.finally]))
  for (const { id, file } of steps) {
    for (const tool of file.tool ? [file.tool] : (file.agent?.tools ?? [])) {
      if (!tools.has(tool))
        throw new UsageError(`Step "${id}": this profile has no tool "${tool}".${suggest(tool, [...tools.keys()])}`)
    }
    const missing = tools.get(file.tool ?? '')?.find((key) => !Object.hasOwn(file.with ?? {}, key))
    if (missing) throw new UsageError(`Step "${id}": the tool "${file.tool}" needs "${missing}" under "with".`)
  }
}

/** A step that is optional, or has an `if`, may be meant for a profile with other tools. */
function certainSteps(steps: Step[]): Step[] {
  return steps.flatMap((step) =>
    step.file.optional || step.file.if !== undefined ? [] : [step, ...certainSteps(step.children)],
  )
}
