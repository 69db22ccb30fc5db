import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { localNow } from '@crystra/host-kit/clock'
import { CrystraError, messageOf, UsageError } from '@crystra/host-kit/errors'
import { Snapshots } from '@crystra/snapshots'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { consentTo } from '@crystra/workflow/language/consent'
import type { InputSchemas } from '@crystra/workflow/language/inputs'
import { createMatcher } from '@crystra/workflow/language/match/index'
import type { Adoption, Adoptions } from '../store/adoptions.ts'
import type { Manifest } from '../store/manifests.ts'
import { closeJournal, journalIfAny, journalOf } from '../store/open.ts'
import type { RunRecord, Tally } from '../store/runs.ts'
import { snapshotsFolderIn } from './atomic/places.ts'
import { Catalog } from './catalog/catalog.ts'
import { CheckedWorkflows } from './catalog/checked-workflows.ts'
import { currentVersion } from './catalog/current-version.ts'
import { endAdoptionsOfDeleted, stampOfFolders } from './catalog/deleted.ts'
import { loadManifest } from './catalog/manifest.ts'
import { type Host, type Job, type StartJob, startJob } from './driver/job.ts'
import { perform, requireRun } from './driver/perform.ts'
import { followRename } from './relocate.ts'
import { finishReplacements } from './replacement.ts'
import { reportOf, type RunReport } from './reports/report.ts'
import { type Savings, savingsOf } from './savings.ts'
import { handOffTrace } from './telemetry/hand-off.ts'
import type { Otlp } from './telemetry/settings.ts'

type AdoptionState = 'adopted' | 'changed' | 'not adopted'

export type Listing = { name: string; file: string | null; adopted: boolean } & Tally &
  Savings &
  (
    | { state: AdoptionState; description: string; inputs: InputSchemas; match: string[] }
    | { state: 'invalid'; error: string }
  )

/** An adopted workflow that is no longer the version that was adopted. `digest` stands for the version that it is now. */
export interface ChangedWorkflow {
  name: string
  digest: string
}

/** The service behind every front, and `ctx.crystra` in DSH. It knows nothing of the host, and does not hand out its store. */
export class Crystra {
  readonly folder: string
  /** DSH writes its logs a moment late. Inside DSH, this makes the turn that has just ended readable. */
  readonly flushSessionLogs: () => Promise<unknown>
  /** Where the settings send traces now, if anywhere. */
  readonly otlp: () => Otlp | undefined
  private readonly checked = new CheckedWorkflows()
  private readonly matchers = new Map<string, { revision: string; match: ReturnType<typeof createMatcher<Adoption>> }>()
  /** Each workspace's folders as they were when its adoptions were last checked against them. */
  private readonly checkedFolders = new Map<string, string | undefined>()

  constructor(dshHome: string, given: Partial<Pick<Crystra, 'flushSessionLogs' | 'otlp'>> = {}) {
    this.folder = join(dshHome, 'crystra')
    this.flushSessionLogs = given.flushSessionLogs ?? (async () => {})
    this.otlp = given.otlp ?? (() => undefined)
  }

  /** The folder with every workspace's snapshots. */
  get snapshotsFolder(): string {
    return snapshotsFolderIn(this.folder)
  }

  snapshots(workspace: string): Snapshots {
    return new Snapshots(this.snapshotsFolder, workspace)
  }

  catalog(workspace: string, parse = this.checked.parse): Catalog {
    const real = realpathSync(workspace)
    // Every front begins here, so this is where a renamed folder finds its records again.
    followRename(this, real)
    const catalog = new Catalog(real, this.folder, undefined, parse)
    try {
      this.adoptionsIn(catalog)
    } catch (error) {
      // This look only notices deleted workflows early. What needs the store or the folder will name the fault.
      if (!(error instanceof CrystraError)) throw error
    }
    return catalog
  }

  /** Lists the workflows with their state and use. A file that is broken does not hide the others. */
  list(catalog: Catalog): Listing[] {
    const adopted = new Map(
      this.adoptionsIn(catalog)
        ?.list(catalog.workspace)
        .map(({ name, digest }) => [name, digest]),
    )
    const tallies = journalIfAny(this)?.runs.tally(catalog.workspace)
    return catalog.names().map((name): Listing => {
      const use = {
        hits: 0,
        handBacks: 0,
        ...tallies?.get(name),
        ...savingsOf(journalIfAny(this), catalog.workspace, name),
      }
      let file: string | null = null
      try {
        const path = catalog.pathOf(name)
        file = catalog.show(path)
        const { bundle, digest } = loadManifest(catalog, path)
        const { description = '', inputs = {}, match = [] } = workflowIn(bundle)
        const state = adoptionState(adopted.get(bundle.main), digest)
        return { name, file, adopted: state === 'adopted', state, description, inputs, match, ...use }
      } catch (error) {
        return { name, file, adopted: false, state: 'invalid', error: messageOf(error), ...use }
      }
    })
  }

  adoptionOf(catalog: Catalog, { bundle, digest }: Manifest): AdoptionState {
    return adoptionState(this.adoptionsIn(catalog)?.digestOf(catalog.workspace, bundle.main), digest)
  }

  /**
   * The run that a chat message asks for, when exactly one adopted workflow claims it in exactly one way. `onChanged` is
   * told of a workflow that would have answered if it had not changed since it was adopted.
   */
  async match(
    catalog: Catalog,
    message: string,
    onChanged?: (workflow: ChangedWorkflow) => void,
  ): Promise<StartJob | 'contested' | undefined> {
    const { workspace } = catalog
    const adoptions = this.adoptionsIn(catalog)
    if (!adoptions) return undefined
    const revision = adoptions.revision(workspace)
    let matcher = this.matchers.get(workspace)
    if (matcher?.revision !== revision) {
      this.matchers.set(workspace, (matcher = { revision, match: createMatcher(adoptions.list(workspace)) }))
    }
    const claims = await matcher.match(message, localNow())
    try {
      const [claim, rival] = claims.filter(({ candidate }) => catalog.find(candidate.name))
      if (rival) return 'contested'
      if (!claim || claim.ambiguous) return undefined
      const { name, digest: adopted } = claim.candidate
      const { manifest, digest } = currentVersion(catalog, name)
      if (manifest?.digest !== adopted) {
        // The adopted version decides this, since nobody has vouched for the edited one.
        if (onChanged && consentTo(journalOf(this).manifest(adopted).bundle, claim) !== 'leave to the agent')
          onChanged({ name, digest })
        return undefined
      }
      const consent = consentTo(manifest.bundle, claim)
      if (consent === 'leave to the agent') return undefined
      return { ...startJob(workspace, manifest, claim.inputs, 'message'), confirmInputs: consent === 'confirm' }
    } catch (error) {
      if (error instanceof UsageError) return undefined
      throw error
    }
  }

  run(id: string): RunRecord {
    return requireRun(journalIfAny(this), id)
  }

  report(run: RunRecord): RunReport {
    return reportOf(journalOf(this), run)
  }

  async perform(job: Job, host: Host): Promise<RunReport> {
    const onEnd = (run: string): void => {
      const otlp = this.otlp()
      if (otlp) handOffTrace(this.folder, run, otlp)
    }
    return this.report(await perform(journalOf(this), job, { ...host, onEnd }))
  }

  close(): void {
    closeJournal(this)
  }

  /** Gives the adoptions, once those that a crash cut short are finished, and those of deleted workflows ended. */
  private adoptionsIn(catalog: Catalog): Adoptions | undefined {
    const journal = journalIfAny(this)
    if (!journal) return undefined
    const { adoptions } = journal
    finishReplacements(journal)
    const stamp = stampOfFolders(catalog)
    if (stamp === undefined || stamp !== this.checkedFolders.get(catalog.workspace))
      endAdoptionsOfDeleted(adoptions, catalog)
    this.checkedFolders.set(catalog.workspace, stamp)
    return adoptions
  }
}

function adoptionState(adopted: string | undefined, digest: string): AdoptionState {
  if (adopted === undefined) return 'not adopted'
  return adopted === digest ? 'adopted' : 'changed'
}
