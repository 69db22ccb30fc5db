import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { Snapshots } from '@crystra/snapshots'
import type { Adoption } from '../store/adoptions.ts'
import { Journal, storePath } from '../store/index.ts'
import type { Manifest } from '../store/manifests.ts'
import type { RunRecord, Tally } from '../store/runs.ts'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { type InputSchemas, resolveInputs } from '@crystra/workflow/language/inputs'
import { createMatcher } from '@crystra/workflow/language/match/index'
import { reachesWrite } from '@crystra/workflow/language/taint'
import { snapshotsFolderIn } from './atomic/places.ts'
import { Catalog } from './catalog/catalog.ts'
import { localNow } from '@crystra/host-kit/clock'
import type { Host, Job, StartJob } from './driver/job.ts'
import { loadManifest } from './catalog/manifest.ts'
import { perform, requireRun } from './driver/perform.ts'
import { reportOf, type RunReport } from './reports/report.ts'

export type AdoptionState = 'adopted' | 'changed' | 'not adopted'

export interface Use extends Tally {
  /** Estimated from the turns that the workflow was learned from. `null` without those. */
  modelCallsSaved: number | null
}

export type Listing = { name: string; file: string | null; adopted: boolean } & Use &
  (
    | { state: AdoptionState; description: string; inputs: InputSchemas; match: string[] }
    | { state: 'invalid'; error: string }
  )

/** The one service behind the terminal, the chat and the model's tool. It knows nothing of the host. */
export class Crystra {
  readonly folder: string
  private opened: Journal | undefined
  private readonly matchers = new Map<string, { revision: string; match: ReturnType<typeof createMatcher<Adoption>> }>()

  constructor(dshHome: string) {
    this.folder = join(dshHome, 'crystra')
  }

  /** Opens the store, and creates it the first time. */
  get journal(): Journal {
    return (this.opened ??= new Journal(this.folder))
  }

  /** For callers that only read: they leave no store behind. */
  get journalIfAny(): Journal | undefined {
    return this.opened ?? (existsSync(storePath(this.folder)) ? this.journal : undefined)
  }

  /** The folder with every workspace's snapshots. */
  get snapshotsFolder(): string {
    return snapshotsFolderIn(this.folder)
  }

  snapshots(workspace: string): Snapshots {
    return new Snapshots(this.snapshotsFolder, workspace)
  }

  catalog(workspace: string): Catalog {
    return new Catalog(realpathSync(workspace), this.folder)
  }

  /** One file that is broken does not hide the others. */
  list(catalog: Catalog): Listing[] {
    const adopted = new Map(
      this.journalIfAny?.adoptions.list(catalog.workspace).map(({ name, digest }) => [name, digest]),
    )
    const tallies = this.journalIfAny?.runs.tally(catalog.workspace)
    const savings = new Map(
      this.journalIfAny?.lessons.list(catalog.workspace).map(({ name, callsSavedPerHit }) => [name, callsSavedPerHit]),
    )
    return catalog.names().map((name): Listing => {
      const use = useOf(tallies?.get(name), savings.get(name))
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

  adoptionOf({ workspace }: Catalog, { bundle, digest }: Manifest): AdoptionState {
    return adoptionState(this.journalIfAny?.adoptions.digestOf(workspace, bundle.main), digest)
  }

  /** The run that a chat message asks for, when exactly one adopted workflow claims it in exactly one way. */
  async match(catalog: Catalog, message: string): Promise<StartJob | 'contested' | undefined> {
    const { workspace } = catalog
    const adoptions = this.journalIfAny?.adoptions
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
      const manifest = loadManifest(catalog, catalog.pathOf(claim.candidate.name))
      if (manifest.digest !== claim.candidate.digest) return undefined
      const file = workflowIn(manifest.bundle)
      const confirmInputs = claim.looseText.length > 0 && reachesWrite(file, claim.looseText)
      return {
        verb: 'start',
        workspace,
        manifest,
        inputs: resolveInputs(file.inputs ?? {}, claim.inputs),
        origin: 'message',
        confirmInputs,
      }
    } catch (error) {
      if (error instanceof UsageError) return undefined
      throw error
    }
  }

  run(id: string): RunRecord {
    return requireRun(this.journalIfAny, id)
  }

  report(run: RunRecord): RunReport {
    return reportOf(this.journal, run)
  }

  async perform(job: Job, host: Host): Promise<RunReport> {
    return this.report(await perform(this.journal, job, host))
  }

  close(): void {
    this.opened?.close()
    this.opened = undefined
  }
}

function useOf({ hits, handBacks }: Tally = { hits: 0, handBacks: 0 }, savedPerHit: number | null = null): Use {
  return { hits, handBacks, modelCallsSaved: savedPerHit === null ? null : Math.round(hits * savedPerHit) }
}

function adoptionState(adopted: string | undefined, digest: string): AdoptionState {
  if (adopted === undefined) return 'not adopted'
  return adopted === digest ? 'adopted' : 'changed'
}
