import { offerChecks } from '@crystra/host-kit/dsh/checks'
import { declareEffects } from '@crystra/host-kit/dsh/effects'
import '@crystra/host-kit/dsh/host-types'
import { lookRegularly } from '@crystra/host-kit/dsh/retention'
import { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { isPlanning, isSubagent, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { Settings } from '@crystra/host-kit/dsh/settings'
import { messageOf } from '@crystra/host-kit/errors'
import { dshHome } from '@crystra/host-kit/home'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { ChangedNotices } from '../fronts/chat/changed-notices.ts'
import { Crystra } from '../runs/crystra.ts'
import { databaseToCheck } from '../runs/history.ts'
import { sweepIfDue } from '../runs/start-sweep.ts'
import { deleteHeldLogs } from '../sessions/held-sessions.ts'
import { DRAFT_READ_TOOL } from './authoring-tools.ts'
import { countTurns } from './count-turns.ts'
import { Hosting } from './hosting.ts'
import { JobTurn, TOOL_NAME } from './job-turn.ts'
import { registerModelTool } from './model-tool.ts'
import { tellOfChange } from './offers.ts'
import { recordTurns } from './recorder.ts'
import { isSaving } from './save-chore.ts'
import { resolveConfig, SCHEMA } from './settings.ts'
import { registerSlashCommand } from './slash-command.ts'
import { serveStudio } from './studio.ts'
import { serveTerminal } from './terminal-host.ts'

const name = 'crystra-execution'
export const inject = ['tools']

export function apply(ctx: Context, row: unknown): void {
  const settings = new Settings(ctx, { name, schema: SCHEMA, resolve: resolveConfig }, row)
  const crystra = new Crystra(dshHome(), {
    flushSessionLogs() {
      const sessions = ctx.get('sessions')
      return Promise.allSettled(sessions?.list().map((session) => sessions.flush(session)) ?? [])
    },
    otlp: () => settings.current.otlp,
  })
  const changedFiles = recordTurns(ctx, crystra, () => settings.current.recordTurns)
  const hosting = new Hosting(ctx, crystra, () => settings.current, changedFiles)
  const changedNotices = new ChangedNotices(crystra)
  const mayRun = (agent: Agent): boolean => !isPlanning(agent) && ctx.tools.get(TOOL_NAME, agent) !== undefined

  async function claim(agent: Agent, message: string): Promise<JobTurn | 'contested' | undefined> {
    try {
      const job = await crystra.match(crystra.catalog(workspaceOf(agent)), message, (changed) => {
        // Where no workflow may answer, adopting this one again would not help.
        if (mayRun(agent) && !isSubagent(agent)) tellOfChange(ctx, changedNotices, agent, changed)
      })
      if (job === 'contested') return job
      return job && mayRun(agent) ? new JobTurn(job, job.manifest.bundle.main) : undefined
    } catch (error) {
      // A store that cannot be read must not take the chat down with it.
      ctx.logger.warn(`crystra: ${messageOf(error)}`)
      return undefined
    }
  }

  const turns = new ScriptedTurns(ctx, claim)
  ctx.provide('crystra', crystra)
  declareEffects(ctx, (tool, args) => {
    if (tool === TOOL_NAME) return isSaving(args) ? 'write' : 'wrapper'
    return tool === DRAFT_READ_TOOL ? 'read' : undefined
  })
  const finishCounting = countTurns(ctx, crystra, () => settings.current.recordTurns)
  registerModelTool(ctx, crystra, hosting, turns)
  registerSlashCommand({ ctx, crystra, turns, profile: hosting.profile })
  offerChecks(ctx, name, {
    settings: () => settings.current.problems,
    more: () =>
      settings.current.temporal === undefined
        ? []
        : hosting.remoteEngine().then(
            () => [{ check: 'temporal', status: 'READY', detail: 'The Temporal server answers.' }],
            (error: unknown) => [
              {
                check: 'temporal',
                status: 'DEGRADED',
                detail: messageOf(error),
                cure: "Check that Temporal is running, and that crystra-execution.temporal in DSH's settings.yaml is right.",
              },
            ],
          ),
    store: () => databaseToCheck(crystra),
  })
  serveTerminal(ctx, hosting, turns)
  serveStudio(ctx, crystra, hosting, turns, changedNotices, () => settings.current.exploration)
  let sweeping: Promise<unknown> = Promise.resolve()
  lookRegularly(ctx, () => (sweeping = sweeping.then(() => sweepIfDue(crystra.folder))))
  ctx.effect(() => () => sweeping)
  deleteHeldSessionsAtExit(ctx)
  ctx.effect(() => async () => {
    await hosting.stop()
    await finishCounting()
    crystra.close()
  })
}

/** At the process's exit, since a plugin is also disposed of when a running DSH loads it again. */
function deleteHeldSessionsAtExit(ctx: Context): void {
  ctx.effect(() => () => {
    process.once('exit', () => {
      try {
        deleteHeldLogs(dshHome())
      } catch {
        // The next sweep lists them again.
      }
    })
  })
}
