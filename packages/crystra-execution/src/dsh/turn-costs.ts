import { isScriptedCallId } from '@crystra/host-kit/call-ids'
import { tokensRead } from '@crystra/host-kit/dsh/model-usage'
import { messageOf } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Cost } from '../runs/record-costs.ts'

type Account = (cost: Cost) => void

interface OpenTurn {
  /** The requests that nothing has been charged for yet. */
  uncharged: Cost
  /** Who pays for the requests that are still uncharged when the turn ends. */
  paysForRest?: Account
}

/** Counts each turn's requests, so that what the model spends on using a workflow is taken from that workflow's savings. */
export class TurnCosts {
  private readonly ctx: Context
  private readonly turns = new Map<string, OpenTurn>()

  constructor(ctx: Context) {
    this.ctx = ctx
    ctx.on('session/event', (session, { type, data }) => {
      if (type === 'turn/start') this.turns.set(session.id, { uncharged: { requests: 0, tokens: 0 } })
      const turn = this.turns.get(session.id)
      if (!turn) return
      if (type === 'assistant/message') {
        if (data.message.content.some((block) => block.type === 'tool-call' && isScriptedCallId(block.id))) return
        turn.uncharged.requests++
        if (data.usage) turn.uncharged.tokens += tokensRead(data.usage) + data.usage.outputTokens
      } else if (type === 'turn/end') {
        this.turns.delete(session.id)
        if (turn.paysForRest) this.settle(turn, turn.paysForRest)
      }
    })
  }

  /** Charges the turn's requests so far to an account, and with `paysForRest` its later ones too. None is charged twice. */
  charge(agent: Agent, account: Account, { paysForRest }: { paysForRest: boolean }): void {
    const turn = this.turns.get(agent.id)
    if (!turn) return
    this.settle(turn, account)
    turn.paysForRest = paysForRest ? account : undefined
  }

  private settle(turn: OpenTurn, account: Account): void {
    try {
      account(turn.uncharged)
    } catch (error) {
      // A figure that cannot be stored must not fail the turn.
      this.ctx.logger.warn(`crystra: the cost of this turn is not recorded. ${messageOf(error)}`)
    }
    turn.uncharged = { requests: 0, tokens: 0 }
  }
}
