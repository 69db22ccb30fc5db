import { markPage } from '@crystra/host-kit/dsh/channel'
import { serveCommands } from '@crystra/host-kit/dsh/commands'
import { offerChecks } from '@crystra/host-kit/dsh/checks'
import '@crystra/host-kit/dsh/host-types'
import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { Settings } from '@crystra/host-kit/dsh/settings'
import { dshHome } from '@crystra/host-kit/home'
import type { Context } from '@deepseek-ai/cordis'
import { resolveConfig, SCHEMA } from '../config.ts'
import { commandOf } from './command.ts'
import { Courier } from './courier.ts'
import { serviceOf } from './service.ts'
import { registerTools } from './tools.ts'

const name = 'session-coordinator'
export const inject = ['tools', 'agents', 'sessions']

export function apply(ctx: Context, row: unknown): void {
  const courier = new Courier(ctx, dshHome(), new Settings(ctx, { name, schema: SCHEMA, resolve: resolveConfig }, row))
  const service = serviceOf(courier)
  ctx.provide('sessionCoordinator', service)
  offerChecks(ctx, name, {
    store: () => (courier.hasStore ? courier.store : undefined),
    settings: () => courier.config.problem,
  })
  registerTools(ctx, courier, service)
  markPage(ctx, 'crystra-session-coordinator')
  const turns: ScriptedTurns = serveCommands(ctx, [commandOf(ctx, courier, service, () => turns)])
}
