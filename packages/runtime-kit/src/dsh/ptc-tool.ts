import { effectIn } from '@crystra/host-kit/dsh/effect-in'
import { UsageError } from '@crystra/host-kit/errors'
import { isObject } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Kit } from '../kit.ts'
import { Lanes } from '../ptc/lanes.ts'
import { type CallTool, runScript } from '../ptc/run-script.ts'
import type { InnerCall } from './inner-calls.ts'
import { PTC_TOOL } from './tool-names.ts'

const DESCRIPTION = `Batch many tool calls in one JavaScript script. Only what it returns or logs comes back, so use it for \
loops and large results. \`await callTool(name, args)\` gives the tool's value, or throws: bash {exitCode, stdout: {text}}, \
read {lines: [{text}], totalLines}, glob {paths}, grep {matches: [{path, lineNumber, line}]}. No Node, imports or timers.`

/** The first would be a way to Node, and the second a way round the limits. */
const UNREACHABLE = ['run_code', PTC_TOOL]

export function registerPtcTool(ctx: Context, kit: Kit, callsIn: (parent: ToolExecution) => InnerCall): void {
  ctx.tools.register({
    name: PTC_TOOL,
    description: DESCRIPTION,
    parameters: {
      type: 'object',
      properties: { script: { type: 'string', description: 'The body of an async function.' } },
      required: ['script'],
    },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text: String(text) }] },
    execute(args, exec) {
      if (!isObject(args) || typeof args.script !== 'string') throw new UsageError('"script" must be a string.')
      const call = callsIn(exec)
      const lanes = new Lanes(kit.config.loop.maxParallelToolCalls)
      const callTool: CallTool = (name, given, signal) =>
        lanes.run(effectIn(ctx, { name, arguments: given }) !== 'read', async () => {
          if (UNREACHABLE.includes(name)) throw new UsageError(`A script cannot call ${name}.`)
          signal.throwIfAborted()
          const result = await call(name, given, { signal })
          if (result.isError) throw new Error(result.error.message)
          return result.value
        })
      return runScript(args.script, kit.config.ptc, callTool, exec.signal)
    },
  })
}
