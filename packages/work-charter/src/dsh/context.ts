import { textOf } from '@crystra/host-kit/dsh/nested-call'
import { eventsOf } from '@crystra/host-kit/dsh/sessions'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent, UserMessage } from '@deepseek-ai/dsh-session'
import type { Charters } from '../charters.ts'
import { contextOf } from '../wording.ts'
import { governing } from './governing.ts'
import { SKILL } from './skill.ts'

const PLUGIN = 'work-charter'
const ENDED = 'No work charter is in force for this session any more.'

const isContext = (event: SessionEvent): event is SessionEvent<'user/message'> =>
  event.type === 'user/message' && event.data.source.kind === 'plugin' && event.data.source.plugin === PLUGIN

const showsInterest = (event: SessionEvent): boolean =>
  isContext(event) ||
  (event.type === 'tool/call' &&
    (event.data.name.startsWith('work_charter_') ||
      (event.data.name === 'skill' && event.data.arguments.includes(SKILL.name))))

/** The charter is a message, so the prefix stays as it is and the log alone shows what the model was told. */
export function supplyContext(ctx: Context, charters: Charters): void {
  async function due(agent: Agent): Promise<UserMessage | undefined> {
    const found = charters.hasStore ? await governing(ctx, charters, agent).catch(() => undefined) : undefined
    if (!found) return undefined
    const events = eventsOf(agent.session)
    const last = events.findLast(isContext)
    const contexts = found.inForce.map(async (each) => contextOf(each, found.sessionId, await charters.stallOf(each)))
    const text = (await Promise.all(contexts)).join('\n\n') || (last && ENDED)
    const isCurrent =
      last && textOf(last.data.content) === text && (text === ENDED || agent.session.surface.nodes.includes(last.seq))
    if (!text || isCurrent) return undefined
    return createUserMessage({
      content: [{ type: 'text', text }],
      source: { kind: 'plugin', plugin: PLUGIN, form: 'snapshot', sections: [{ name: PLUGIN, text }] },
    })
  }

  // Outermost, since compaction happens in these same hooks.
  ctx.on(
    'agent/pre-step',
    async ({ agent }, next) => {
      const decision = await next()
      const message = decision.kind === 'enter' && (await due(agent))
      return message && decision.kind === 'enter'
        ? { ...decision, messages: [message, ...decision.messages] }
        : decision
    },
    { prepend: true },
  )
  ctx.on(
    'agent/request-error',
    async ({ agent }, next) => {
      const decision = await next()
      const message = decision?.kind === 'retry' && (await due(agent))
      if (message) agent.session.append('user/message', message, { surfaceOp: 'append' })
      return decision
    },
    { prepend: true },
  )
}

/** A session that has nothing to do with charters is shown only the status tool. Once it has, it keeps all five. */
export function withholdTools(ctx: Context, charters: Charters): void {
  const interested = new WeakSet<Session>()
  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    if (!agent || interested.has(agent.session)) return assembly
    const isConcerned =
      eventsOf(agent.session).some(showsInterest) ||
      (await charters.listFor(agent.id, ['draft', 'active', 'paused']).catch(() => [])).length > 0
    if (isConcerned) interested.add(agent.session)
    return isConcerned
      ? assembly
      : { ...assembly, tools: assembly.tools.filter(({ name }) => !/^work_charter_(?!status)/.test(name)) }
  })
}
