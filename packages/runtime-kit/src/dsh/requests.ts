import { isScriptedCallId } from '@crystra/host-kit/call-ids'
import { eventsOf, isSubagent } from '@crystra/host-kit/dsh/sessions'
import { wrap } from '@crystra/host-kit/dsh/wrap'
import { UsageError } from '@crystra/host-kit/errors'
import { isObject } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { boundContextSummary, createUserMessage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import { PRESETS } from '../config/resolve.ts'
import type { Layer } from '../config/schema.ts'
import { JOB_TOOLS, LAYER_TOOLS, LOADER, trimRequest } from '../context/request.ts'
import { type Kit, tell } from '../kit.ts'
import { isFirstTime } from '../store/notices.ts'
import { FASTPATH_TOOL, PTC_TOOL } from './tool-names.ts'

/** What a session's log says that it needs, so that a restart sends the same request. */
interface Needs {
  eventsRead: number
  loaded: Set<string>
  layers: Set<Layer>
}

const LOADED = 'Loaded: '
const IN_BACKGROUND = /"run_in_background"\s*:\s*true/

function readNeeds(session: Session, needs: Needs): Needs {
  for (const event of eventsOf(session).slice(needs.eventsRead)) {
    const type: string = event.type
    // A mode that the user turned on cannot be left without its tools.
    if (type === 'plan/mode') needs.layers.add('plan')
    if (type === 'goal/change') needs.layers.add('goal')
    if (event.type === 'tool/call' && !isScriptedCallId(event.data.callId)) needs.loaded.add(event.data.name)
    // Loading these by hand would cost a request for each session that starts a job.
    if (event.type === 'tool/call' && !isScriptedCallId(event.data.callId) && IN_BACKGROUND.test(event.data.arguments))
      for (const name of JOB_TOOLS) needs.loaded.add(name)
    const [block] = event.type === 'tool/result' ? event.data.message.content[0].content : []
    if (block?.type === 'text' && block.text.startsWith(LOADED) && needs.loaded.has(LOADER))
      for (const name of block.text.slice(LOADED.length).split(', ')) needs.loaded.add(name)
    needs.eventsRead++
  }
  return needs
}

/** Takes the disabled layers and the tools that are not loaded out of each request. */
export function trimRequests(ctx: Context, kit: Kit): void {
  const sessions = new WeakMap<Session, Needs>()
  function needsOf(agent: Agent | undefined): Needs {
    const needs = (agent && sessions.get(agent.session)) ?? { eventsRead: 0, loaded: new Set(), layers: new Set() }
    if (agent) sessions.set(agent.session, readNeeds(agent.session, needs))
    return needs
  }
  const hiddenFrom = ({ layers }: Needs): string[] => [
    FASTPATH_TOOL,
    ...Object.entries(kit.config.sandbox.toolControl).flatMap(([tool, isOn]) => (isOn ? [] : tool)),
    ...kit.config.loop.disabledLayers.flatMap((layer) => (layers.has(layer) ? [] : LAYER_TOOLS[layer])),
  ]

  ctx.on(
    'system-prompt/assemble',
    async (_assembly, { agent }, next) => {
      const assembly = await next()
      const { context, loop } = kit.config
      const needs = needsOf(agent)
      if (assembly.sections.some(({ name, text }) => name === 'plan:policy' && text)) needs.layers.add('plan')
      const eager = [
        ...context.eagerTools,
        // A model keeps a to-do list only when the tool is in view.
        ...LAYER_TOOLS.todo,
        ...(PRESETS[loop.preset].favoursScripts ? [PTC_TOOL] : []),
        ...[...needs.layers].flatMap((layer) => LAYER_TOOLS[layer]),
      ]
      const choice = {
        hidden: hiddenFrom(needs),
        eager: context.lazyLoadTools ? eager : undefined,
        loaded: [...needs.loaded],
      }
      return { ...assembly, ...trimRequest(assembly, choice) }
    },
    { prepend: true },
  )

  // In code mode the tools are declared in a prompt section instead.
  wrap(ctx, 'tools.sdkSchemas', 'hidden tools', (inner, [scope]) => {
    const hidden = [LOADER, ...hiddenFrom(needsOf(scope?.session && scope))]
    return inner().filter(({ name }) => !hidden.includes(name))
  })

  ctx.tools.register({
    name: LOADER,
    description: 'Load tools from this list, to call them from your next message on.',
    parameters: {
      type: 'object',
      properties: { names: { type: 'array', items: { type: 'string' } } },
      required: ['names'],
    },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text: String(text) }] },
    async execute(args, { agent }) {
      const names = isObject(args) && Array.isArray(args.names) ? args.names.map(String) : []
      if (names.length === 0) throw new UsageError('"names" must list at least one tool.')
      const hidden = hiddenFrom(needsOf(agent))
      const unknown = names.filter((name) => hidden.includes(name) || !ctx.tools.get(name, agent))
      if (unknown.length > 0)
        throw new UsageError(
          `Nothing was loaded. Not in the list: ${unknown.join(', ')}. Give only names that this tool's description lists.`,
        )
      return LOADED + names.join(', ')
    },
  })
  announceLayers(ctx, kit)
}

/** Once for each DSH home. */
function announceLayers(ctx: Context, kit: Kit): void {
  let isTold = false
  ctx.on('agent/pre-step', async ({ agent, messages }, next) => {
    const decision = await next()
    const layers = kit.config.loop.disabledLayers
    const isTyped = messages.some(({ source }) => source.kind === 'user') && !isSubagent(agent)
    if (isTold || !isTyped || layers.length === 0 || decision.kind !== 'enter') return decision
    isTold = true
    try {
      if (!isFirstTime(kit.store, 'layers')) return decision
    } catch {
      // The audit reports a store that cannot be used.
      return decision
    }
    const text = `The ${layers.join(', ')} tools are off. /runtime_kit_config full-orchestration restores them.`
    if (!ctx.get('webServer')) {
      tell(text)
      return decision
    }
    const source = {
      kind: 'plugin',
      plugin: 'runtime-kit',
      form: 'notice',
      summary: boundContextSummary(text),
    } as const
    return {
      ...decision,
      messages: [...decision.messages, createUserMessage({ content: [{ type: 'text', text }], source })],
    }
  })
}
