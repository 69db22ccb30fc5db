import { draft } from '@crystra/crystallizer/draft/drafter'
import { type DraftCost, noCost } from '@crystra/crystallizer/draft/model'
import type { ChoreOptions } from '@crystra/crystallizer/evidence/chores'
import type { Declined, Learned } from '@crystra/crystallizer/evidence/trace'
import { TraceSecrets } from '@crystra/crystallizer/evidence/turns/secrets'
import type { Turn } from '@crystra/crystallizer/evidence/turns/turn'
import { declineUndated } from '@crystra/crystallizer/evidence/turns/undated'
import { ReadyProposer } from '@crystra/crystallizer/ready/proposer'
import { learn } from '@crystra/crystallizer/search/learn'
import type { Trial } from '@crystra/crystallizer/trial/trial'
import { messageOf } from '@crystra/host-kit/errors'
import { readRoles } from '../runs/catalog/roles.ts'
import { recordDraftCost } from '../runs/record-costs.ts'
import type { Learner } from './learner.ts'

export type Proposal = (Learned | Declined) & { draftCost?: DraftCost }

/** Gets a workflow for each chore from the ready-made ones, the model or the search. The trial judges them all. */
export class Proposers {
  readonly cost = noCost()
  /** Why the model could not be asked. It is not asked again. */
  error: string | undefined
  private readonly ready: ReadyProposer
  private readonly learner: Learner
  private readonly trial: Trial
  private readonly withModel: boolean

  constructor(learner: Learner, trial: Trial, withModel: boolean) {
    this.learner = learner
    this.trial = trial
    this.ready = new ReadyProposer(trial)
    this.withModel = withModel
  }

  async propose(turns: Turn[], isTaken: (name: string) => boolean, isHunch: boolean): Promise<Proposal> {
    const undated = declineUndated(turns)
    if (undated) return undated
    const free = await this.ready.propose(turns, isTaken)
    if (free) return free
    const search = (): Promise<Proposal> =>
      learn(turns, { isTaken, judge: (bundle) => this.trial.judge(bundle, turns) })
    // The model is asked about a hunch only once the search has borne it out.
    const hunch = isHunch ? await search() : undefined
    const drafted =
      this.withModel && !this.error && hunch?.workflow !== null ? await this.draft(turns, isTaken) : undefined
    if (drafted?.workflow && drafted.replays.some(({ verdict }) => verdict === 'reproduced')) return drafted
    const found = hunch ?? (await search())
    return found.workflow === null ? (drafted ?? found) : { ...found, draftCost: drafted?.draftCost }
  }

  /** The chores that a ready-made workflow does. They are asked for in ever new words, so only their effect groups them. */
  byEffect(isTaken: (name: string) => boolean): ChoreOptions<Turn, Proposal>['byEffect'] {
    return { choresIn: (turns) => this.ready.choresIn(turns), propose: (turns) => this.ready.propose(turns, isTaken) }
  }

  private async draft(turns: Turn[], isTaken: (name: string) => boolean): Promise<Proposal | undefined> {
    const { catalog, askModel, showProgress } = this.learner
    const route = readRoles(catalog).get('drafter')
    const draftCost = noCost()
    const [subject] = new TraceSecrets(turns).mask(turns.at(-1)?.request ?? '').split('\n')
    const ask: typeof askModel = (request) => {
      showProgress?.(`Asking the model for a draft of "${subject}"`)
      return askModel(request).catch((error) => {
        this.error = `The model could not be asked. ${messageOf(error)}`
        throw error
      })
    }
    try {
      return { ...(await draft(turns, { trial: this.trial, ask, route, isTaken, cost: draftCost })), draftCost }
    } catch (error) {
      if (!this.error) throw error
      return undefined
    } finally {
      for (const key of ['requests', 'bytes', 'tokens'] as const) this.cost[key] += draftCost[key]
      recordDraftCost(this.learner.crystra, catalog.workspace, turns, draftCost)
    }
  }
}
