import { readFile } from 'node:fs/promises'
import { basename, join, relative } from 'node:path'
import { entryAt } from '@crystra/host-kit/paths'
import { SnapshotError, type Snapshots } from '@crystra/snapshots'
import { inputsFor } from './replay/rehearse.ts'
import { replayTrace } from './replay/replay.ts'
import { skippedReadsOf } from '../evidence/skipped-reads.ts'
import type { Replay, TraceCall } from '../evidence/trace.ts'
import { ENV_FILE } from '../evidence/turns/secrets.ts'
import type { Turn } from '../evidence/turns/turn.ts'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { hasSecretName } from '@crystra/workflow/commits/secret-files'
import { attempt, type Case, visitFor } from './attempt.ts'
import type { Read } from './compare/files.ts'
import { isTestRun, runControl } from './control.ts'
import { isLocalTool } from '@crystra/workflow/steps/tool-names'
import { outcomeOf } from '../evidence/outcome.ts'
import { commitsSecret, probe } from './probes.ts'
import { guessedScene, recordedScene, type Scene, touchesFiles } from './scene.ts'
import { MAY_COMMIT, type Premises } from './premises.ts'
import { NoConfinement, type Place, Stage } from './stage.ts'
import { changesNothing, type Setting, verdictOn } from './verdict.ts'
import { pause } from '../pace.ts'

/** Whether a turn worked on this workspace's files alone, so that without a scene nothing can judge other calls than its own. */
export const hasOnlyLog = (turn: Turn): boolean => !turn.isImported && turn.calls.every(({ tool }) => isLocalTool(tool))

type Limits = Pick<Case, 'unlent' | 'withholdsOutput'>

/** A workflow's runs on each of some turns. */
interface Round {
  replays: Replay[]
  /** The turns that changed something. */
  busy: Turn[]
  /** The last of those that it was run on and reproduced. */
  latest: Case | undefined
  hasScene: boolean
}

/** A proposal gets its name after its trial, and is the same workflow under any. */
function withoutName(bundle: Bundle): unknown {
  const called = Object.values(bundle.workflows).filter(({ name }) => name !== bundle.main)
  return [{ ...workflowIn(bundle), name: '' }, called, bundle.resources, bundle.roles]
}

/**
 * The only judge of a workflow. It runs one in a copy of the workspace as it was before a turn, and compares effects.
 * It has one copy, so it does one thing at a time.
 */
export class Trial {
  readonly snapshots: Snapshots
  readonly premises: Premises
  private readonly place: Place
  private readonly scenes = new Map<string, Scene | undefined>()
  private readonly skippedReads = new Map<string, TraceCall[]>()
  private stage: Stage | undefined

  constructor(premises: Premises) {
    this.premises = premises
    this.place = premises.place
    this.snapshots = premises.place.snapshots
  }

  /** Reads a file of a snapshot, or of a run in the copy. */
  readonly read: Read = (version) => (this.stage?.copy ?? this.snapshots).read(version)

  /** Nothing when the workspace as it was before the turn is not known, or plays no part in it. */
  async sceneOf(turn: Turn): Promise<Scene | undefined> {
    if (!this.scenes.has(turn.id)) this.scenes.set(turn.id, await this.findScene(turn))
    return this.scenes.get(turn.id)
  }

  /** The turn as if it had read each file that it edited. It is the turn itself where it did, or has no snapshot. */
  async withSkippedReads(turn: Turn): Promise<Turn> {
    const reads = this.skippedReads.get(turn.id) ?? (await this.findSkippedReads(turn))
    this.skippedReads.set(turn.id, reads)
    return reads.length > 0 ? { ...turn, calls: [...reads, ...turn.calls] } : turn
  }

  /** For each turn, whether it changed nothing. */
  idleAmong(turns: Turn[]): Promise<boolean[]> {
    return this.premises.recall(turns, 'idle', async () => {
      const idle: boolean[] = []
      for (const turn of turns) {
        idle.push(changesNothing(turn, await this.sceneOf(turn)))
        await pause()
      }
      return idle
    })
  }

  /** One verdict for each turn, in order. With `probes`, the latest that it reproduces is also put to those. */
  async judge(bundle: Bundle, turns: Turn[], { probes = true, isForModel = false } = {}): Promise<Replay[]> {
    const limits = await this.limitsFor(turns, isForModel)
    const recall = (withProbes: boolean, work: () => Promise<Replay[]>): Promise<Replay[]> =>
      this.premises.recall(turns, ['verdicts', withoutName(bundle), limits, withProbes], work)
    if (!probes) return recall(false, async () => (await this.runOnEach(bundle, turns, limits)).replays)
    return recall(true, async () => {
      const round = await this.runOnEach(bundle, turns, limits)
      // Once the workflow is kept, the next job will ask for these.
      await recall(false, async () => round.replays)
      return this.probeAfter(bundle, turns, round)
    })
  }

  /** The texts of the ignored files such as .env. A workflow can read them in a trial, and print them as it fails. */
  async envFiles(): Promise<string[]> {
    const paths = (await this.snapshots.ignored().catch(() => [])).map(String).filter((path) => ENV_FILE.test(path))
    const files = paths.map((path) => join(this.place.workspace, path)).filter((path) => entryAt(path)?.isFile())
    return Promise.all(files.map((path) => readFile(path, 'utf8').catch(() => '')))
  }

  close(): void {
    this.stage?.close()
    this.stage = undefined
  }

  private async runOnEach(bundle: Bundle, turns: Turn[], limits: Limits): Promise<Round> {
    const scenes: (Scene | undefined)[] = []
    for (const turn of turns) scenes.push(await this.sceneOf(turn))
    const known = scenes.flatMap((scene) => scene?.control?.outcome.outside ?? [])
    const idle = await this.idleAmong(turns)
    const busy = turns.filter((_, index) => !idle[index])
    const hidden = (this.place.keptFromAgent?.paths ?? []).map((path) => relative(this.place.workspace, path))
    const setting: Setting = {
      read: this.read,
      known,
      onlyReads: busy.length === 0,
      hidden: hidden.filter((path) => !path.startsWith('../')),
    }

    const replays: Replay[] = []
    let latest: Case | undefined
    for (const [index, turn] of turns.entries()) {
      const scene = scenes[index]
      const inputs = scene && (await inputsFor(bundle, turn))
      const tried = scene && inputs && { bundle, inputs, turn, scene, ...limits }
      const replay = tried ? await this.run(tried, setting) : await this.replay(bundle, turn, limits)
      replays.push(replay)
      if (tried && replay.verdict === 'reproduced' && !idle[index]) latest = tried
      await pause()
    }
    return { replays, latest, busy, hasScene: scenes.some(Boolean) }
  }

  private async probeAfter(
    bundle: Bundle,
    turns: Turn[],
    { replays, latest, busy, hasScene }: Round,
  ): Promise<Replay[]> {
    if (!hasScene) return this.probeToday(bundle, turns, replays)
    if (!latest || replays.some(({ verdict }) => verdict === 'wrong')) return replays
    const mayRepeat = new Set(busy.map(({ request }) => request)).size < busy.length
    const detail = await probe(await this.openStage(), latest, this.read, mayRepeat)
    return detail
      ? replays.with(turns.indexOf(latest.turn), { verdict: 'wrong', basis: latest.scene.basis, detail })
      : replays
  }

  /** A model that hears the verdicts is lent a secret file only if the chore needs it, and then hears no output. */
  private async limitsFor(turns: Turn[], isForModel: boolean): Promise<Limits> {
    const isForAgent = this.place.keptFromAgent !== undefined
    if (!isForModel && !isForAgent) return { unlent: [], withholdsOutput: false }
    const secret = (await this.snapshots.ignored().catch(() => [])).map(String).filter(hasSecretName)
    const calls = JSON.stringify(turns.flatMap((turn) => turn.calls.map(({ args }) => args)))
    const unlent = secret.filter((path) => !calls.includes(basename(path)))
    return { unlent, withholdsOutput: isForAgent || unlent.length < secret.length }
  }

  /** With no turn to run it on, a workflow that commits can still be shown a secret in today's workspace. */
  private async probeToday(bundle: Bundle, turns: Turn[], replays: Replay[]): Promise<Replay[]> {
    const turn = turns.findLast(hasOnlyLog)
    const inputs = turn && (await inputsFor(bundle, turn))
    const mayCommit = this.premises.mode === 'confined' && MAY_COMMIT.test(JSON.stringify(bundle))
    const start = inputs && mayCommit ? await this.premises.today() : undefined
    if (!turn || !inputs || !start?.before.repository) return replays
    const expected = await outcomeOf(this.snapshots, {
      ...start,
      after: start.before,
      commits: {},
      tags: {},
      remotes: {},
    })
    const scene: Scene = { basis: 'commit', start, expected }
    const detail = await commitsSecret(await this.openStage(), { bundle, inputs, turn, scene }).catch(
      (error: unknown) => {
        if (!(error instanceof NoConfinement)) throw error
        this.close()
      },
    )
    return detail ? replays.with(turns.indexOf(turn), { verdict: 'wrong', basis: 'commit', detail }) : replays
  }

  private async run(tried: Case, setting: Setting): Promise<Replay> {
    const { turn, scene } = tried
    const stage = await this.openStage()
    const result = await visitFor(stage, tried, (visit) => attempt(visit, tried))
    if (!scene.control || !turn.calls.some(isTestRun)) return verdictOn(tried, result, setting)
    // The first control run left out the turn's test runs, so it cannot vouch for the files.
    const quick = await verdictOn(
      { ...tried, scene: { ...scene, control: { ...scene.control, isFaithful: false } } },
      result,
      setting,
    )
    if (quick.verdict !== 'wrong') return quick
    const control = await runControl(stage, scene.start, turn, 'writes and checks')
    return verdictOn({ ...tried, scene: { ...scene, control } }, result, setting)
  }

  private async replay(bundle: Bundle, turn: Turn, { withholdsOutput }: Limits): Promise<Replay> {
    // A verdict may quote what the workflow read, so a model that must not see files gets only the turn's own reads.
    const recorded = withholdsOutput ? turn : await this.withSkippedReads(turn)
    return { ...(await replayTrace(bundle, recorded)), basis: 'log' }
  }

  private async openStage(): Promise<Stage> {
    return (this.stage ??= await Stage.open(this.place, this.premises.mode === 'confined'))
  }

  private async findSkippedReads(turn: Turn): Promise<TraceCall[]> {
    if (turn.isImported || !touchesFiles(turn)) return []
    try {
      const { effect } = await this.premises.recordOf(turn)
      return effect ? await skippedReadsOf(turn, effect, this.snapshots) : []
    } catch (error) {
      // The snapshot has been pruned.
      if (error instanceof SnapshotError) return []
      throw error
    }
  }

  private async findScene(turn: Turn): Promise<Scene | undefined> {
    if (this.premises.mode === 'replay only' || turn.isImported || !touchesFiles(turn)) return undefined
    try {
      const { effect, commits } = await this.premises.recordOf(turn)
      if (effect) return await recordedScene(await this.openStage(), this.snapshots, turn, effect)
      if (this.premises.mode !== 'confined') return undefined
      return commits.length > 0 ? await guessedScene(await this.openStage(), this.place, turn, commits) : undefined
    } catch (error) {
      // The snapshot has been pruned, or the commits that it needs are gone from the repository.
      if (error instanceof SnapshotError) return void this.premises.withoutScene.add(turn.id)
      if (!(error instanceof NoConfinement)) throw error
      this.close()
      await this.premises.doWithoutConfinement(error.message)
      return this.findScene(turn)
    }
  }
}
