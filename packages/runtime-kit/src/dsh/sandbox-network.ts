import type { AddressInfo } from 'node:net'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Kit } from '../kit.ts'
import { type Namespace, openNamespace } from '../sandbox/namespace.ts'
import { hostOf, localPorts, LOOPBACK } from '../sandbox/network-rules.ts'
import { NetworkGate } from './sandbox-gate.ts'
import { policyFor } from './sandbox-policy.ts'

/** The network that the commands of one session and its subagents share, so that one can use another's server. */
export class SessionNetwork {
  readonly gate: NetworkGate
  namespace: Namespace | undefined
  private ports: string | undefined
  private opening: Promise<void> | undefined
  private endConnections: (() => void) | undefined
  private readonly kit: Kit
  private readonly agent: Agent

  constructor(ctx: Context, kit: Kit, agent: Agent) {
    this.gate = new NetworkGate(ctx, kit, agent)
    this.kit = kit
    this.agent = agent
  }

  /** Sockets can be made only as a namespace opens, so other local ports take a new one. */
  open(): Promise<void> {
    const ports = localPorts(policyFor(this.kit, this.agent.session).network)
    if (!this.opening || this.ports !== ports.join()) {
      this.close()
      this.ports = ports.join()
      this.opening = this.start(ports)
      this.opening.catch(() => (this.opening = undefined))
    }
    return this.opening
  }

  close(): void {
    this.endConnections?.()
    this.namespace?.close()
    this.namespace = undefined
  }

  /** For `env`. A command's own servers are reached directly, unless the whole of the machine's loopback is allowed. */
  variables(): string[] {
    const port = (this.namespace?.servers.at(-1)?.address() as AddressInfo | undefined)?.port
    const { network } = policyFor(this.kit, this.agent.session)
    const direct = [...LOOPBACK, '::1'].filter(
      (host) => !network.rules.some(({ domain, action }) => domain === host && action === 'allow'),
    )
    const settings = [
      ...['http', 'https', 'all'].map((scheme) => `${scheme}_proxy=http://127.0.0.1:${port}`),
      `no_proxy=${direct.join()}`,
    ]
    return [
      ...settings,
      ...settings.map((setting) => setting.replace(/^\w+/, (name) => name.toUpperCase())),
      'NODE_USE_ENV_PROXY=1',
    ]
  }

  private async start(ports: number[]): Promise<void> {
    const [namespace, { forwardPort, serveProxy }] = await Promise.all([
      openNamespace([...ports, 0]),
      import('../sandbox/proxy.ts'),
    ])
    for (const [index, server] of namespace.servers.entries()) {
      const port = ports[index]
      if (port) forwardPort(server, port, () => this.gate.record(`localhost:${port}`, 'allowed'))
      else this.endConnections = serveProxy(server, (host, to) => this.gate.admit(hostOf(host), to))
    }
    this.namespace = namespace
  }
}
