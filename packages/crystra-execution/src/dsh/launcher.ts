import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { openSession } from '@crystra/host-kit/dsh/new-session'
import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { UsageError } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { placeOfJob } from '../runs/control.ts'
import type { Crystra } from '../runs/crystra.ts'
import type { Job, Progress } from '../runs/driver/job.ts'
import { JobTurn } from './job-turn.ts'

/** How long a page waits on a run that another process has. That process has the answer, and may keep the run for hours. */
const FOLLOW_MS = 1000

/** Does Studio's jobs as the terminal would, with nobody to ask: an approval waits in the inbox. */
export class Launcher {
  private readonly ctx: Context
  private readonly crystra: Crystra
  private readonly turns: ScriptedTurns
  private readonly profile: string
  /** Sessions of its own that are free, so that each click does not add one to the sidebar. */
  private readonly free = new Set<Agent>()

  constructor(ctx: Context, crystra: Crystra, turns: ScriptedTurns, profile: string) {
    this.ctx = ctx
    this.crystra = crystra
    this.turns = turns
    this.profile = profile
  }

  launch(job: Job): Promise<string> {
    const begun = Promise.withResolvers<string>()
    this.perform(job, (progress) => progress.type === 'run' && begun.resolve(progress.id)).then(
      (run) => (run ? begun.resolve(run) : begun.reject(new UsageError('DSH stopped before the run began.'))),
      begun.reject,
    )
    if (job.verb === 'follow' && this.crystra.run(job.run).status === 'running')
      void sleep(FOLLOW_MS, job.run).then(begun.resolve)
    return begun.promise
  }

  private async perform(job: Job, onProgress: (progress: Progress) => void): Promise<string | undefined> {
    const { crystra } = this
    const { workspace, bundle, profile = this.profile } = placeOfJob(crystra, job)
    if (profile !== this.profile) {
      const { runInHost } = await import('../fronts/cli/host-process.ts')
      return runInHost({
        job,
        bundle,
        workspace,
        profile,
        home: dirname(crystra.folder),
        onProgress,
        isUnattended: true,
      })
    }
    const agent = await this.sessionIn(workspace)
    const turn = new JobTurn(job, bundle.main, { onProgress, approver: async () => undefined })
    this.turns.begin(agent, job.verb === 'start' ? `Run ${bundle.main}` : `Go on with ${job.run}`, turn)
    try {
      return (await turn.result).id
    } finally {
      void agent.whenIdle().then(() => this.free.add(agent))
    }
  }

  private async sessionIn(workspace: string): Promise<Agent> {
    for (const agent of this.free) {
      if (agent.session.header.cwd !== workspace) continue
      this.free.delete(agent)
      if (agent.status === 'idle' && this.ctx.get('agents')?.get(agent.id)) return agent
    }
    return openSession(this.ctx, workspace, 'Crystra Studio')
  }
}
