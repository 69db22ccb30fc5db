import { AsyncLocalStorage } from 'node:async_hooks'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { FAILURE, launcherFor, tryLauncher } from '@crystra/host-kit/confinement/launcher'
import { rootOf } from '@crystra/host-kit/dsh/sessions'
import { wrap } from '@crystra/host-kit/dsh/wrap'
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import type { Finding } from '@crystra/host-kit/finding'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ConfinedArgv, SandboxPolicy } from '@deepseek-ai/dsh-sandbox'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Kit } from '../kit.ts'
import { SHELL_TOOL } from '../sandbox/judge.ts'
import { MaskFinder } from '../sandbox/masks.ts'
import { MountTables } from '../sandbox/mount-tables.ts'
import { openNamespace } from '../sandbox/namespace.ts'
import { isRestricted } from '../sandbox/network-rules.ts'
import type { Policy } from '../sandbox/policy.ts'
import { cannotConfine, CURE, withWritable } from '../sandbox/runner.ts'
import type { Objection } from '../sandbox/verdict.ts'
import { SessionNetwork } from './sandbox-network.ts'
import { isFullAccess, policyFor } from './sandbox-policy.ts'

/** How one call's command is to be run. */
export interface Plan {
  network?: SessionNetwork
  /** The files that it was allowed on being asked. */
  approved: string[]
  /** The system cannot confine it, and either no rule needs that or a person has let it run. */
  isUnconfined?: boolean
}

/** Adds a network namespace and file masks around the host's own confinement of each command. */
export class Confiner {
  readonly plans = new WeakMap<ToolExecution, Plan>()
  private readonly current = new AsyncLocalStorage<Plan | undefined>()
  private readonly networks = new Map<string, SessionNetwork>()
  private readonly finders = new WeakMap<Policy, MaskFinder>()
  private isProven = false
  private readonly tables: MountTables
  private readonly ctx: Context
  private readonly kit: Kit

  constructor(ctx: Context, kit: Kit) {
    this.ctx = ctx
    this.kit = kit
    this.tables = new MountTables(join(kit.home, 'crystra', 'mounts'))
    ctx.on('tools/execute', (exec, next) => this.current.run(this.plans.get(exec), next))
    ctx.inject(['sandbox'], (inner) => {
      inner.effect(() => wrap(inner.sandbox, 'confine', (confine, [, policy]) => this.confine(confine(), policy)))
    })
    ctx.on('session/event', ({ id }, { type }) => type === 'turn/end' && this.networks.get(id)?.answers.clear())
    ctx.on('session/disposed', ({ id }) => {
      this.networks.get(id)?.close()
      this.networks.delete(id)
    })
    ctx.effect(() => () => {
      for (const network of this.networks.values()) network.close()
      this.tables.close()
    })
  }

  /** Gets ready for a call. Where the system cannot hold it to the rules, it has to be asked for. */
  async prepare(exec: ToolExecution, asks: Objection[]): Promise<Objection[]> {
    if (!SHELL_TOOL.test(exec.name) || !exec.agent) return []
    const policy = policyFor(this.kit, exec.agent.session)
    if (isFullAccess(this.ctx, exec.agent.session)) return []
    const plan: Plan = { approved: asks.flatMap(({ path }) => path ?? []) }
    this.plans.set(exec, plan)
    try {
      if (!this.isProven) await tryLauncher({ network: 'none', mountTable: this.tableFor(policy, []) })
      this.isProven = true
      if (!isRestricted(policy.network)) return []
      const root = rootOf(this.ctx, exec.agent)
      const network = this.networks.get(root.id) ?? new SessionNetwork(this.ctx, this.kit, root)
      this.networks.set(root.id, network)
      await network.open()
      plan.network = network
      return []
    } catch (error) {
      plan.isUnconfined = true
      return !policy.needsConfinement
        ? []
        : [{ action: 'ask', reason: `the rules, since ${cannotConfine(messageOf(error))}` }]
    }
  }

  async examine({ session }: Agent): Promise<Finding[]> {
    const check = 'runtime-kit: sandbox'
    const policy = policyFor(this.kit, session)
    try {
      await tryLauncher({ network: 'none', mountTable: this.tableFor(policy, []) })
      ;(await openNamespace([0])).close()
      return [{ check, status: 'READY', detail: 'The system can confine commands.' }]
    } catch (error) {
      const detail = `The system cannot confine commands: ${messageOf(error).trim()}`
      return [
        policy.needsConfinement
          ? { check, status: 'DEGRADED', detail, cure: `${CURE}.` }
          : { check, status: 'READY', detail },
      ]
    }
  }

  private confine(stock: ConfinedArgv, { workspaceRoot, mode }: SandboxPolicy): ConfinedArgv {
    const policy = this.kit.policyAt(workspaceRoot)
    const plan = this.current.getStore()
    const writable = mode === 'workspace-write' ? policy.writableRoots : []
    for (const folder of writable) mkdirSync(folder, { recursive: true })
    const argv = withWritable([...stock.argv], writable)
    if (policy.fault) throw new CrystraError(`Denied by a policy that cannot be read: ${policy.fault}.`)
    if (plan?.isUnconfined || !(policy.needsConfinement || this.isProven)) return { ...stock, argv }
    const namespace = plan?.network?.namespace
    const network = namespace ?? (isRestricted(policy.network) ? 'none' : 'open')
    const launcher = launcherFor({ network, mountTable: this.tableFor(policy, plan?.approved ?? []) })
    return {
      ...stock,
      argv: [...launcher, ...((namespace && plan?.network?.variables()) ?? []), ...argv],
      denialSignatures: [
        ...stock.denialSignatures,
        'permission denied',
        'read-only file system',
        'device or resource busy',
      ],
      runnerFailureRules: [...stock.runnerFailureRules, { allowedExitCodes: [125], fatalSignatures: [FAILURE] }],
    }
  }

  private tableFor(policy: Policy, approved: string[]): string {
    const finder = this.finders.get(policy) ?? new MaskFinder(policy)
    this.finders.set(policy, finder)
    return this.tables.pathFor(finder.find(approved), policy.root)
  }
}
