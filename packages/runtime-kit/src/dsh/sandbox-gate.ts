import type { Grant, SandboxNotice } from '@crystra/host-kit/dsh/network'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { faultOfHost, REGISTRIES } from '@crystra/host-kit/hosts'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Entry } from '../store/audit-row.ts'
import { type Kit, tell } from '../kit.ts'
import { addressOf, domainToAllow, isAmong, routeTo, withAllowed } from '../sandbox/network-rules.ts'
import { type Answer, askToConnect, commandToAllow, isStartedByCrystra, type Question } from './sandbox-question.ts'
import { originOf, policyFor } from './sandbox-policy.ts'

const MOST_NOTICES = 100

/** Decides each connection that leaves a session's network, by the rules or by asking the user. */
export class NetworkGate {
  /** What the user has said in this turn, by host or group. Connections that wait together share one question. */
  readonly answers = new Map<string, Promise<Answer>>()
  /** Only the network of an adopted workflow has any. */
  readonly grants = new Set<Grant>()
  /** The latest notice of each kind, by its text. */
  private readonly notices = new Map<string, SandboxNotice & { at: number; isTold: boolean }>()
  private readonly ctx: Context
  private readonly kit: Kit
  private readonly agent: Agent

  constructor(ctx: Context, kit: Kit, agent: Agent) {
    this.ctx = ctx
    this.kit = kit
    this.agent = agent
  }

  record(detail: string, decision: Entry['decision'], action: 'network' | 'approval' = 'network'): void {
    const result = decision === 'allowed' || decision === 'approved' ? 'ok' : 'denied'
    this.kit.audit.record({
      ...originOf(this.kit, this.agent.session),
      tool: 'network',
      action,
      decision,
      result,
      detail,
    })
  }

  /** Gives why a connection is refused, or nothing when it may go ahead. */
  async admit(host: string, port: number): Promise<string | undefined> {
    const { network, fault, settings } = policyFor(this.kit, this.agent.session)
    const { action, rule, isByDefault, isForGroup } = routeTo(network, host, port)
    const audit = (by: string, decision: Entry['decision']): undefined =>
      void this.record(`${host}:${port}, by ${by}`, decision)
    const denied = `The connection to ${addressOf(host, port)} was denied by`
    if (fault) {
      audit('a policy that cannot be read', 'denied')
      return this.notice({
        text: `${denied} a policy that cannot be read. Mend runtime-kit in settings.yaml: ${fault}`,
      })
    }
    if (action === 'allow') return audit(rule, 'allowed')

    const domain = domainToAllow(network, host, port)
    const isForbidden = action === 'deny' && !isByDefault
    if (!isForbidden) {
      const grant = this.grantsInForce().find(({ hosts }) => isAmong(network, hosts, host, port))
      if (grant) return audit(`the adoption of the workflow "${grant.workflow}"`, 'allowed')
      if (settings.approval === 'ask' && (await this.isApproved({ domain, rule, isForGroup })))
        return audit(rule, 'approved')
    }
    audit(rule, 'denied')
    // Someone who has denied the group is not advised to open all of it.
    const offered = isForGroup && !isForbidden ? REGISTRIES : domain
    const what = offered === REGISTRIES ? 'all the package registries' : 'it'
    const text = `${denied} ${rule}. The user can allow ${what}: ${commandToAllow(this.ctx, offered)}`
    return this.notice({ text, grantable: isForbidden ? undefined : offered })
  }

  /** Whether a rule or a workflow's grant covers this connection. `admit` still decides it. */
  isAllowed(host: string, port: number): boolean {
    const { network } = policyFor(this.kit, this.agent.session)
    const isGranted = this.grantsInForce().some(({ hosts }) => isAmong(network, hosts, host, port))
    return isGranted || routeTo(network, host, port).action === 'allow'
  }

  unreachable(host: string, port: number, cause: string): string {
    return this.notice({ text: `${addressOf(host, port)} is allowed, but could not be reached: ${cause}` })
  }

  /** The notices of connections made since this reading of `performance.now()`. */
  noticesSince(start: number): SandboxNotice[] {
    return [...this.notices.values()].filter(({ at }) => at >= start)
  }

  /** The notices that no result has shown yet, such as those of a background job. */
  untoldNotices(): SandboxNotice[] {
    return [...this.notices.values()].filter(({ isTold }) => !isTold)
  }

  markTold(told: SandboxNotice[]): void {
    for (const notice of this.notices.values()) notice.isTold ||= told.includes(notice)
  }

  private grantsInForce(): Grant[] {
    for (const grant of this.grants) if (!grant.isInForce()) this.grants.delete(grant)
    return [...this.grants]
  }

  /** Keeps a notice for the result of the command that it concerns, and gives its text. */
  notice(notice: SandboxNotice): string {
    const { text } = notice
    // With no chat to show a tool's result, the person would otherwise hear of it only if the model or the run says so.
    if (!this.notices.delete(text) && (isStartedByCrystra(this.ctx) || !this.ctx.get('webServer'))) tell(text)
    this.notices.set(text, { ...notice, at: performance.now(), isTold: false })
    for (const oldest of [...this.notices.keys()].slice(0, -MOST_NOTICES)) this.notices.delete(oldest)
    return text
  }

  private async isApproved(question: Question): Promise<boolean> {
    const subject = question.isForGroup ? REGISTRIES : question.domain
    const pending = this.answers.get(subject) ?? this.askAndSave(question)
    this.answers.set(subject, pending)
    const { allowed } = await pending
    if (allowed === undefined) return false
    if (allowed === subject || allowed === question.domain) return true
    // The user allowed only another registry, so this one gets a question of its own.
    return this.isApproved({ ...question, isForGroup: false })
  }

  private async askAndSave(question: Question): Promise<Answer> {
    const answer = await askToConnect(this.ctx, this.agent, question)
    const { allowed, isForGood } = answer
    this.record(`Connect to ${allowed ?? question.domain}?`, allowed ? 'approved' : 'rejected', 'approval')
    if (allowed && isForGood)
      await allowDomains(this.kit, [allowed], this.agent.id).catch((error: unknown) =>
        this.notice({ text: `${allowed} is allowed for this turn only. ${messageOf(error)}` }),
      )
    return answer
  }
}

export async function allowDomains(kit: Kit, domains: string[], session: string): Promise<void> {
  const [fault] = domains.flatMap((domain) => faultOfHost(domain) ?? [])
  if (fault) throw new UsageError(fault)
  await kit.changeSettings(session, `allow ${domains.join(', ')}`, ({ sandbox }) => ({
    sandbox: { rules: { network: domains.reduce(withAllowed, sandbox.rules.network) } },
  }))
}
