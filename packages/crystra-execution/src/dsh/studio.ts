import { serveChannel } from '@crystra/host-kit/dsh/channel'
import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import type { Context } from '@deepseek-ai/cordis'
import type { Crystra } from '../service/crystra.ts'
import type { Desk } from '../studio/host/desk.ts'
import type { Hosting } from './hosting.ts'
import { Launcher } from './launcher.ts'

export function serveStudio(ctx: Context, crystra: Crystra, hosting: Hosting, turns: ScriptedTurns): void {
  const launcher = new Launcher(ctx, crystra, turns, hosting.profile)
  const desk: Desk = {
    crystra,
    workspaces: () =>
      ctx
        .get('workspaceRegistry')
        ?.list()
        .map(({ id, title, path }) => ({ id, title, path })) ?? [],
    launch: (job) => launcher.launch(job),
    runOfCall: (callId) => hosting.runsByCall.get(callId),
  }
  serveChannel(ctx, 'crystra-studio', async () => {
    const { endpointsOf, revisionOf } = await import('../studio/host/index.ts')
    return { endpoints: endpointsOf(desk), revision: revisionOf(desk) }
  })
}
