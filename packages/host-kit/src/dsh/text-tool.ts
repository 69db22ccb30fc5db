import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { describeProblems, problemsIn, withoutEmptyKeys } from '../config.ts'
import { UsageError } from '../errors.ts'

export interface TextTool<Args> {
  name: string
  description: string
  /** JSON Schemas, by argument. */
  properties: { [Key in keyof Required<Args>]: object }
  required?: (keyof Args)[]
  run(args: Args, agent: Agent, exec: ToolExecution): Promise<string> | string
}

/** A model tool that acts as the session that calls it, checks its arguments and answers in text. */
export function registerTextTool<Args>(
  ctx: Context,
  { name, description, properties, required, run }: TextTool<Args>,
): () => void {
  const parameters = { type: 'object', properties, ...(required && { required }) }
  return ctx.tools.register({
    name,
    description,
    parameters,
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text: String(text) }] },
    async execute(given, exec) {
      // Models send null for an argument that they mean to leave out.
      const args = withoutEmptyKeys(given)
      const problems = problemsIn({ ...parameters, additionalProperties: false }, args)
      if (problems.length > 0) throw new UsageError(`Bad arguments: ${describeProblems(problems)}.`)
      if (!exec.agent) throw new UsageError(`${name} needs a session.`)
      return run(args as Args, exec.agent, exec)
    },
  })
}
