import { describeProblems, problemsIn } from '@crystra/host-kit/config'
import { messageOf } from '@crystra/host-kit/errors'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import { type Context, Service } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import type { ToolDefinition, ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Kit } from '../kit.ts'
import { checkTemplate, checkTool, checkWorkspace } from '../registry/registry.ts'
import type { RuntimeKit, TemplateSpec, ToolSpec, WorkspaceSpec } from '../registry/types.ts'
import { MaskFinder } from '../sandbox/masks.ts'
import { variablesFor } from '../sandbox/policy.ts'

export class RuntimeKitService extends Service implements RuntimeKit {
  /** In a holder, since Cordis makes a field's context the caller's. */
  private readonly own: { ctx: Context; kit: Kit }

  constructor(ctx: Context, kit: Kit) {
    super(ctx, 'runtimeKit')
    this.own = { ctx, kit }
  }

  registerTool(spec: ToolSpec): () => void {
    checkTool(spec)
    const { ctx, kit } = this.own
    return this.ctx.effect(function* () {
      yield kit.tools.add('tool', spec.name, spec)
      yield ctx.tools.register(definitionOf(spec))
    })
  }

  registerTemplate(spec: TemplateSpec): () => void {
    checkTemplate(spec)
    return this.ctx.effect(() => this.own.kit.templates.add('template', spec.name, spec))
  }

  registerWorkspace(spec: WorkspaceSpec): () => void {
    const { workspaces } = this.own.kit
    const checked = checkWorkspace(spec, [...workspaces.values()])
    return this.ctx.effect(() => workspaces.add('workspace', spec.profile, checked))
  }

  hiddenFrom(folder: string): { paths: string[]; variables: string[] } {
    const { kit } = this.own
    const policy = kit.policyAt(folder)
    const masks = new MaskFinder(policy).find([]).filter(({ kind }) => kind === 'hidden')
    const variables = variablesFor(policy.workspace, [...kit.workspaces.values()], process.env)
    return {
      paths: masks.map(({ path }) => path),
      variables: Object.keys(variables).filter((name) => variables[name] === undefined),
    }
  }
}

function definitionOf(spec: ToolSpec): ToolDefinition {
  return {
    name: spec.name,
    description: spec.description,
    parameters: spec.schema,
    output: {
      schema: {},
      render: (_args, value) => [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }],
    },
    execute: (args, exec) => callHandler(spec, args, exec),
  }
}

/** A handler that ignores its signal is left behind, so that the session goes on. */
async function callHandler(
  { name, schema, handler, timeout }: ToolSpec,
  args: unknown,
  exec: ToolExecution,
): Promise<Json> {
  const fault = (code: string, message: string): HarnessError =>
    new HarnessError(JSON.stringify({ code, tool: name, message }), code)
  const problems = problemsIn(schema, args)
  if (problems.length > 0) throw fault('INVALID_ARGS', describeProblems(problems))

  const signal = timeout ? AbortSignal.any([exec.signal, AbortSignal.timeout(timeout)]) : exec.signal
  const stopped = Promise.withResolvers<never>()
  const onAbort = (): void => stopped.reject(signal.reason)
  signal.addEventListener('abort', onAbort)
  try {
    const call = { signal, sessionId: exec.agent?.id, cwd: exec.agent?.session.header.cwd }
    const value = await Promise.race([handler(structuredClone(args) as JsonObject, call), stopped.promise])
    return JSON.parse(JSON.stringify(value) ?? 'null') as Json
  } catch (error) {
    if (exec.signal.aborted) throw fault('ABORTED', 'The call was cancelled.')
    throw signal.aborted
      ? fault('TOOL_TIMEOUT', `It did not end within ${timeout} ms.`)
      : fault('TOOL_CRASHED', messageOf(error))
  } finally {
    signal.removeEventListener('abort', onAbort)
  }
}
