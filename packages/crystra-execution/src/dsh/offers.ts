import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { messageOf } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { changedLine, type ChangedNotices } from '../fronts/chat/changed-notices.ts'
import { offerLine } from '../fronts/commands/describe-offer.ts'
import { HOST_ARGUMENT } from '../fronts/cli/wire.ts'
import { addOffer, type Offer } from '../learning/offers/offers.ts'
import type { ChangedWorkflow, Crystra } from '../runs/crystra.ts'

const isHeadless = (ctx: Context): boolean =>
  !ctx.get('webServer') && ctx.get('cmdlineArgs')?.get()[0] !== HOST_ARGUMENT

/**
 * Offers something to the person of a session, unless the same was offered before. It waits for nothing and never throws.
 * A browser finds the offer in the store, and a host with no browser prints one line.
 */
export function makeOffer(ctx: Context, crystra: Crystra, agent: Agent, offer: Offer): void {
  try {
    const record = addOffer(crystra, crystra.catalog(workspaceOf(agent)).workspace, agent.id, offer)
    if (record && isHeadless(ctx)) process.stderr.write(`${offerLine(record)}\n`)
  } catch (error) {
    ctx.logger.warn(`crystra: an offer could not be made. ${messageOf(error)}`)
  }
}

/** Tells the person of a session why their message ran no workflow, in the place where offers appear. */
export function tellOfChange(ctx: Context, notices: ChangedNotices, agent: Agent, workflow: ChangedWorkflow): void {
  if (notices.add(agent.id, workflow) && isHeadless(ctx)) process.stderr.write(`${changedLine(workflow.name)}\n`)
}
