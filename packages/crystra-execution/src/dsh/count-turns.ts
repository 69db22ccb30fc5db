import { eventsOf, isSubagent, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type { Crystra } from '../runs/crystra.ts'
import { TOOL_NAME } from './job-turn.ts'
import { makeOffer } from './offers.ts'

/**
 * Counts each turn in which the agent worked, once it has ended, so that nobody waits for it. It gives a function that
 * waits for the counting that is under way, which a headless host must do before it exits.
 */
export function countTurns(ctx: Context, crystra: Crystra, isOn: () => boolean): () => Promise<void> {
  let underWay = Promise.resolve()

  async function count(agent: Agent, events: SessionEvent[]): Promise<void> {
    const { offerAfterTurn } = await import('../learning/offers/after-turn.ts')
    const catalog = crystra.catalog(workspaceOf(agent))
    const offer = await offerAfterTurn(crystra, catalog, agent.session.header, events)
    if (offer) makeOffer(ctx, crystra, agent, offer)
  }

  ctx.on('session/event', (session, event) => {
    const agent = event.type === 'turn/end' && isOn() ? ctx.get('agents')?.get(session.id) : undefined
    if (!agent || isSubagent(agent)) return
    const all = eventsOf(session)
    const events = all.slice(all.findLastIndex(({ type }) => type === 'turn/start'))
    // Plain chat, and a turn that a workflow completed, load nothing.
    if (!events.some((each) => each.type === 'tool/call' && each.data.name !== TOOL_NAME)) return
    underWay = underWay
      .then(() => count(agent, events))
      .catch((error: unknown) => ctx.logger.warn(`crystra: this turn is not counted as a chore. ${messageOf(error)}`))
  })
  return () => underWay
}
