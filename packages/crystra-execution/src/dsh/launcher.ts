import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import type { Context } from '@deepseek-ai/cordis'
import { placeOfJob } from '../runs/control.ts'
import type { Crystra } from '../runs/crystra.ts'
import type { Job, Progress } from '../runs/driver/job.ts'
import { hasLiveProcess } from '../runs/guards/orphans.ts'
import type { Hosting } from './hosting.ts'
import { JobTurn } from './job-turn.ts'

/** How long a page waits on a run that another process has. That process has the answer, and may keep the run for hours. */
const FOLLOW_MS = 1000

const SERVER_POLL_MS = 5000

/** A server that a step left in the background needs the session, since the runtime kit's network closes with it. */
async function outlastServers(run: string): Promise<void> {
  while (hasLiveProcess(run)) await sleep(SERVER_POLL_MS, undefined, { ref: false })
}

/** Does Studio's jobs as the terminal would, with nobody to ask: an approval waits in the inbox. */
export class Launcher {
  private readonly ctx: Context
  private readonly crystra: Crystra
  private readonly turns: ScriptedTurns
  private readonly hosting: Hosting

  constructor(ctx: Context, crystra: Crystra, turns: ScriptedTurns, hosting: Hosting) {
    this.ctx = ctx
    this.crystra = crystra
    this.turns = turns
    this.hosting = hosting
  }

  /** Only a new run can be given a profile. */
  launch(job: Job, profile?: string): Promise<string> {
    const begun = Promise.withResolvers<string>()
    this.perform(job, profile, (progress) => progress.type === 'run' && begun.resolve(progress.id)).then(
      (run) => (run ? begun.resolve(run) : begun.reject(new UsageError('DSH stopped before the run began.'))),
      begun.reject,
    )
    if (job.verb === 'follow' && this.crystra.run(job.run).status === 'running')
      void sleep(FOLLOW_MS, job.run).then(begun.resolve)
    return begun.promise
  }

  private async perform(
    job: Job,
    chosen: string | undefined,
    onProgress: (progress: Progress) => void,
  ): Promise<string | undefined> {
    const { crystra, hosting } = this
    const { workspace, bundle, profile = chosen ?? hosting.profile } = placeOfJob(crystra, job)
    if (profile !== hosting.profile) {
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
    const { agent, close } = await hosting.sessions.open(workspace)
    // DSH's sidebar shows the session for as long as the run works.
    this.ctx.get('sessionTitle')?.rename(agent.session, `Crystra: ${bundle.main}`)
    const turn = new JobTurn(job, bundle.main, { onProgress, approver: async () => undefined })
    this.turns.begin(agent, job.verb === 'start' ? `Run ${bundle.main}` : `Go on with ${job.run}`, turn)
    const run = turn.result.then(({ id }) => id)
    run
      .then(outlastServers, () => {})
      .then(close)
      .catch((error: unknown) => this.ctx.logger.warn(`crystra: ${messageOf(error)}`))
    return run
  }
}
