import { serveChannel } from '@crystra/host-kit/dsh/channel'
import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { messageOf } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import { deliverMissedNotices } from '../authoring/drafts/draft-host.ts'
import type { Explored } from '../authoring/drafts/explored-definition.ts'
import type { Config } from '../authoring/exploration/settings.ts'
import type { ChangedNotices } from '../fronts/chat/changed-notices.ts'
import type { StudioHost } from '../fronts/studio/host/studio-host.ts'
import type { Crystra } from '../runs/crystra.ts'
import { askModel } from './ask-model.ts'
import { registerAuthoringTools } from './authoring-tools.ts'
import { serveEditorFile } from './editor-file.ts'
import type { Hosting } from './hosting.ts'
import { keepQueues } from './keep-queues.ts'
import { Launcher } from './launcher.ts'
import { Notifier } from './notifier.ts'

export function serveStudio(
  ctx: Context,
  crystra: Crystra,
  hosting: Hosting,
  turns: ScriptedTurns,
  changedNotices: ChangedNotices,
  config: () => Config,
): void {
  const launcher = new Launcher(ctx, crystra, turns, hosting)
  keepQueues(ctx, crystra, hosting, launcher)
  const notifier = new Notifier(ctx)
  let explored: Promise<Explored> | undefined
  const host: StudioHost = {
    crystra,
    notifier,
    changedNotices,
    explored: () =>
      (explored ??= import('../authoring/drafts/explored-definition.ts').then((module) => new module.Explored(config))),
    workspaces: () =>
      ctx
        .get('workspaceRegistry')
        ?.list()
        .map(({ id, title, path }) => ({ id, title, path })) ?? [],
    sessionsIn(workspace) {
      const registry = ctx.get('workspaceRegistry')
      return (
        registry
          ?.list()
          .find(({ id }) => id === workspace)
          ?.sessionIds.filter((id) => !registry.archivedSessionIds.includes(id)) ?? []
      )
    },
    askModel: (request) => askModel(ctx, request),
    launch: (job, profile) => launcher.launch(job, profile),
    runOfCall: (callId) => hosting.runsByCall.get(callId),
  }
  ctx.effect(() => async () => (await explored)?.close())
  registerAuthoringTools(ctx, host)
  serveEditorFile(ctx)
  serveChannel(ctx, 'crystra-studio', async () => {
    const { endpointsOf, revisionOf } = await import('../fronts/studio/host/index.ts')
    return { endpoints: endpointsOf(host), revision: revisionOf(host) }
  })
  serveChannel(ctx, 'crystra-exploration', async () => ({
    endpoints: (await import('../fronts/studio/host/exploration.ts')).explorationEndpoints(host),
  }))

  async function catchUp(session: string): Promise<void> {
    try {
      await deliverMissedNotices(host, session, config().exploration?.allowResourceNotifications === true)
    } catch (error) {
      ctx.logger.warn(`crystra: ${messageOf(error)}`)
    }
  }
  // This waits a moment, because the host refuses a change to a log while it reports another.
  ctx.on('agent/created', ({ agent }) => queueMicrotask(() => void catchUp(agent.id)))
}
