import { wrap } from '@crystra/host-kit/dsh/wrap'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Kit } from '../kit.ts'
import { type Policy, variablesFor } from '../sandbox/policy.ts'

export const policyFor = (kit: Kit, session: Session | undefined): Policy =>
  kit.policyAt(session?.header.cwd ?? process.cwd())

/** Whose an audit row is. */
export function originOf(kit: Kit, session: Session | undefined): { profile: string; session: string } {
  return { profile: policyFor(kit, session).workspace?.profile ?? 'default', session: session?.id ?? '' }
}

export const isFullAccess = (ctx: Context, session: Session | undefined): boolean =>
  ctx.get('sandboxPolicy')?.resolve({ session }).mode === 'danger-full-access'

/** Sets the host's own mode, approvals and variables from the policy. */
export function drivePolicy(ctx: Context, kit: Kit): void {
  wrap(ctx, 'sandboxPolicy.resolve', 'workspace mode', (resolve) => {
    const stock = resolve()
    const { mode, fault } = kit.policyAt(stock.workspaceRoot)
    // The default leaves the choice to DSH, and a session that its user made read-only stays so.
    if (stock.mode === 'read-only' || mode === 'workspace-write' || fault) return stock
    return { ...stock, mode }
  })

  wrap(ctx, 'shell.resolve', 'workspace variables', (resolve) => {
    const spec = resolve()
    const { workspace } = kit.policyAt(spec.sandboxPolicy?.workspaceRoot ?? spec.workdir)
    return {
      ...spec,
      env: {
        ...spec.env,
        ...(variablesFor(workspace, [...kit.workspaces.values()], process.env) as Record<string, string>),
      },
    }
  })

  ctx.on(
    'approval/request',
    async (_request, next) => (kit.config.sandbox.approval === 'never' ? 'rejected' : next()),
    { prepend: true },
  )
}
