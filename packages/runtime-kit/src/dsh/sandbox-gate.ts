import { problemsIn } from '@crystra/host-kit/config'
import { ask } from '@crystra/host-kit/dsh/questions'
import { UsageError } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Entry } from '../store/audit-row.ts'
import { DOMAIN } from '../config/sandbox.ts'
import type { Kit } from '../kit.ts'
import { routeTo } from '../sandbox/network-rules.ts'
import { originOf, policyFor } from './sandbox-policy.ts'

const [ONCE, ALWAYS, DENY] = ['Allow once', 'Always allow', 'Deny']
const ANSWER_MS = 45_000

/** Decides each connection that leaves a session's network, by the rules or by asking the user. */
export class NetworkGate {
  /** What was blocked since a result last said so. */
  readonly blocked = new Set<string>()
  /** What the user has said in this turn, by host. */
  readonly answers = new Map<string, Promise<boolean>>()
  private readonly ctx: Context
  private readonly kit: Kit
  private readonly agent: Agent

  constructor(ctx: Context, kit: Kit, agent: Agent) {
    this.ctx = ctx
    this.kit = kit
    this.agent = agent
  }

  record(detail: string, decision: Entry['decision']): void {
    const result = decision === 'allowed' || decision === 'approved' ? 'ok' : 'denied'
    this.kit.audit.record({
      ...originOf(this.kit, this.agent.session),
      tool: 'network',
      action: 'network',
      decision,
      result,
      detail,
    })
  }

  /** Gives why a connection is refused, or nothing when it may go ahead. */
  async admit(host: string, port: number): Promise<string | undefined> {
    const { network, fault, settings } = policyFor(this.kit, this.agent.session)
    const { action, rule, isByDefault } = routeTo(network, host, port)
    const mayAsk = !fault && settings.approval === 'ask' && (action === 'ask' || (action === 'deny' && isByDefault))
    const domain = (port === 80 || port === 443) && host !== 'localhost' ? host : `${host}:${port}`
    if (mayAsk && !this.answers.has(domain)) this.answers.set(domain, this.askUser(domain, rule))
    const isAllowed = mayAsk ? await this.answers.get(domain) : action === 'allow' && !fault
    this.record(`${host}:${port}, by ${rule}`, !isAllowed ? 'denied' : mayAsk ? 'approved' : 'allowed')
    if (isAllowed) return undefined
    const refusal = `The connection to ${domain} was denied by ${rule}.${isByDefault ? ` The user can allow it: /runtime_kit_config --allow ${domain}` : ''}`
    this.blocked.add(refusal)
    return refusal
  }

  /** The connection waits meanwhile, so that the command goes on if it is allowed. */
  private async askUser(domain: string, rule: string): Promise<boolean> {
    const options = [ONCE, ALWAYS, DENY].map((label) => ({ label }))
    const question = {
      id: 'network',
      header: 'Network',
      question: `A command is connecting to ${domain}, which ${rule} holds back. Allow it?`,
      options,
    }
    const [choice] = (await ask(this.ctx, this.agent, [question], AbortSignal.timeout(ANSWER_MS)))?.[0]?.selected ?? []
    if (choice === ALWAYS) await allowDomain(this.kit, domain, this.agent.id)
    return choice === ONCE || choice === ALWAYS
  }
}

export function allowDomain(kit: Kit, domain: string, session: string): Promise<void> {
  if (problemsIn(DOMAIN, domain).length > 0)
    throw new UsageError(`"${domain}" is not a domain such as example.com, *.example.com or localhost:5432.`)
  return kit.changeSettings(session, `allow ${domain}`, ({ sandbox }) => ({
    sandbox: {
      rules: {
        network: [...sandbox.rules.network.filter((rule) => rule.domain !== domain), { domain, action: 'allow' }],
      },
    },
  }))
}
