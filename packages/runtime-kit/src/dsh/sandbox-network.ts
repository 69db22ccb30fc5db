import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Kit } from '../kit.ts'
import { type Namespace, openNamespace } from '../sandbox/namespace.ts'
import type { PortBridge } from '../sandbox/port-bridge.ts'
import { NetworkGate } from './sandbox-gate.ts'

/**
 * The network that the commands of one session and its subagents share. It is one namespace for the session's whole
 * life, so that a server stays within reach whatever happens to the rules.
 */
export class SessionNetwork {
  readonly gate: NetworkGate
  namespace: Namespace | undefined
  bridge: PortBridge | undefined
  private opening: Promise<void> | undefined
  private endConnections: (() => void) | undefined
  private isClosed = false

  constructor(ctx: Context, kit: Kit, agent: Agent) {
    this.gate = new NetworkGate(ctx, kit, agent)
  }

  /** Gets ready for a command. */
  async open(): Promise<void> {
    if (this.opening) {
      await this.opening
      return this.bridge?.beforeCommand()
    }
    this.opening = this.start()
    this.opening.catch(() => (this.opening = undefined))
    return this.opening
  }

  close(): void {
    this.isClosed = true
    this.endConnections?.()
    this.bridge?.close()
    this.namespace?.close()
    this.namespace = undefined
  }

  /** For `env`. Loopback needs no proxy: a command's own servers are there, and so are the mirrors of the machine's. */
  variables(): string[] {
    const settings = [
      ...['http', 'https', 'all'].map((scheme) => `${scheme}_proxy=http://127.0.0.1:${this.namespace?.proxyPort}`),
      'no_proxy=localhost,127.0.0.1,::1,0.0.0.0',
    ]
    return [
      ...settings,
      ...settings.map((setting) => setting.replace(/^\w+/, (name) => name.toUpperCase())),
      'NODE_USE_ENV_PROXY=1',
    ]
  }

  private async start(): Promise<void> {
    const { gate } = this
    const [namespace, { serveProxy }, { PortBridge }, { MachinePorts }] = await Promise.all([
      openNamespace(),
      import('../sandbox/proxy.ts'),
      import('../sandbox/port-bridge.ts'),
      import('../sandbox/machine-ports.ts'),
    ])
    const bridge: PortBridge = new PortBridge(namespace, {
      onMirrored: (client, port) => ports.carry(client, port),
      isAllowed: (port) => gate.isAllowed('localhost', port),
      onNotice: (text) => gate.notice({ text }),
    })
    const ports = new MachinePorts({
      admit: (host, port) => gate.admit(host, port),
      leadsToOwnServer: (port) => bridge.publishNow(port),
      onForbidden(destination, refusal) {
        gate.record(`${destination}, which DSH holds`, 'denied')
        gate.notice({ text: refusal })
      },
    })
    this.namespace = namespace
    this.bridge = bridge
    this.endConnections = serveProxy(namespace.proxyListener, {
      admit: (host, port) => ports.admit(host, port),
      unreachable: (host, port, cause) => gate.unreachable(host, port, cause),
    })
    await bridge.beforeCommand()
    // Most sessions never need another socket.
    namespace.rest()
    if (this.isClosed) this.close()
  }
}
