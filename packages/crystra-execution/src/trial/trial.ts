import { SnapshotError, Snapshots } from '@crystra/snapshots'
import { inputsFor } from '../crystallize/rehearse.ts'
import { replayTrace } from '../crystallize/replay.ts'
import type { Replay } from '../crystallize/trace.ts'
import { snapshotsFolderIn } from '../service/atomic/places.ts'
import type { Turn } from '../turns/turn.ts'
import type { Bundle } from '../workflow/bundle.ts'
import { attempt, type Case, visitFor } from './attempt.ts'
import type { Read } from './compare/files.ts'
import { isOtherLocalTool, isTestRun, runControl } from './control.ts'
import { isLocalTool } from './file-tools.ts'
import { probe } from './probes.ts'
import { commitsBefore, guessedScene, recordedScene, type Scene } from './scene.ts'
import { NoConfinement, type Place, Stage } from './stage.ts'
import { changesNothing, type Setting, verdictOn } from './verdict.ts'

export interface TrialOptions {
  workspace: string
  /** Crystra's folder in DSH's home. */
  folder: string
  /** Asked once, where the system cannot confine. With a no, workflows are only replayed against the logs. */
  mayRunUnconfined(cause: string): Promise<boolean>
}

export const touchesFiles = ({ calls }: Pick<Turn, 'calls'>): boolean =>
  calls.some(({ tool }) => isLocalTool(tool) || isOtherLocalTool(tool))

/** The only judge of a workflow. It runs one in a copy of the workspace as it was before a turn, and compares effects. */
export class Trial {
  readonly snapshots: Snapshots
  private readonly options: TrialOptions
  private readonly place: Place
  private readonly scenes = new Map<string, Scene | undefined>()
  private stage: Stage | undefined
  private mode: 'confined' | 'unconfined' | 'replay only' = 'confined'

  constructor(options: TrialOptions) {
    const { workspace, folder } = options
    this.options = options
    this.snapshots = new Snapshots(snapshotsFolderIn(folder), workspace)
    this.place = { workspace, folder, snapshots: this.snapshots }
  }

  /** Reads a file of a snapshot, or of a run in the copy. */
  readonly read: Read = (version) => (this.stage?.copy ?? this.snapshots).read(version)

  /** Nothing when the workspace as it was before the turn is not known, or plays no part in it. */
  async sceneOf(turn: Turn): Promise<Scene | undefined> {
    if (!this.scenes.has(turn.id)) this.scenes.set(turn.id, await this.findScene(turn))
    return this.scenes.get(turn.id)
  }

  /** One verdict for each turn, in order. With `probes`, the latest that it reproduces is also put to those. */
  async judge(bundle: Bundle, turns: Turn[], { probes = true } = {}): Promise<Replay[]> {
    const scenes: (Scene | undefined)[] = []
    for (const turn of turns) scenes.push(await this.sceneOf(turn))
    const known = scenes.flatMap((scene) => scene?.control?.outcome.outside ?? [])
    const busy = turns.filter((turn, index) => !changesNothing(turn, scenes[index]))
    const setting: Setting = { read: this.read, known, onlyReads: busy.length === 0 }

    const replays: Replay[] = []
    let latest: Case | undefined
    for (const [index, turn] of turns.entries()) {
      const [scene, inputs] = [scenes[index], await inputsFor(bundle, turn)]
      const tried = scene && inputs && { bundle, inputs, turn, scene }
      const replay = tried ? await this.run(tried, setting) : await replayed(bundle, turn)
      replays.push(replay)
      if (tried && replay.verdict === 'reproduced' && busy.includes(turn)) latest = tried
    }
    if (!probes || !latest || !this.stage || replays.some(({ verdict }) => verdict === 'wrong')) return replays
    const mayRepeat = new Set(busy.map(({ request }) => request)).size < busy.length
    const detail = await probe(this.stage, latest, setting.read, mayRepeat)
    return detail
      ? replays.with(turns.indexOf(latest.turn), { verdict: 'wrong', basis: latest.scene.basis, detail })
      : replays
  }

  close(): void {
    this.stage?.close()
    this.stage = undefined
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

  private async openStage(): Promise<Stage> {
    return (this.stage ??= await Stage.open(this.place, this.mode === 'confined'))
  }

  private async findScene(turn: Turn): Promise<Scene | undefined> {
    if (this.mode === 'replay only' || turn.isImported || !touchesFiles(turn)) return undefined
    try {
      const effect = await this.snapshots.find(turn.id)
      if (effect) return await recordedScene(await this.openStage(), this.snapshots, turn, effect)
      const commits = this.mode === 'confined' ? await commitsBefore(this.place.workspace, turn.at) : []
      return commits.length > 0 ? await guessedScene(await this.openStage(), this.place, turn, commits) : undefined
    } catch (error) {
      // The snapshot has been pruned, or the commits that it needs are gone from the repository.
      if (error instanceof SnapshotError) return undefined
      if (!(error instanceof NoConfinement)) throw error
      this.close()
      this.mode = (await this.options.mayRunUnconfined(error.message)) ? 'unconfined' : 'replay only'
      return this.findScene(turn)
    }
  }
}

async function replayed(bundle: Bundle, turn: Turn): Promise<Replay> {
  return { ...(await replayTrace(bundle, turn)), basis: 'log' }
}
