import { draft } from '@crystra/crystallizer/draft/drafter'
import { type DraftCost, noCost } from '@crystra/crystallizer/draft/model'
import type { ChoreOptions } from '@crystra/crystallizer/evidence/chores'
import type { Declined, Learned } from '@crystra/crystallizer/evidence/trace'
import type { Turn } from '@crystra/crystallizer/evidence/turns/turn'
import { declineUndated } from '@crystra/crystallizer/evidence/turns/undated'
import { ReadyProposer } from '@crystra/crystallizer/ready/proposer'
import { searchTurns } from '@crystra/crystallizer/search/turns'
import type { Trial } from '@crystra/crystallizer/trial/trial'
import type { Trials } from '@crystra/crystallizer/trial/trials'
import { recordDraftCost } from '../runs/record-costs.ts'
import { Asker } from './asker.ts'
import type { Learner } from './learner.ts'

export type Proposal = (Learned | Declined) & { draftCost?: DraftCost }

/** Gets a workflow for each chore from the ready-made ones, the model or the search. The trial judges them all. */
export class Proposers {
  readonly cost = noCost()
  readonly asker: Asker
  /** Whether the model's earlier answers stood for new ones, for some chore. */
  hasReusedAnswers = false
  private readonly ready: ReadyProposer
  private readonly learner: Learner
  private readonly trials: Trials
  private readonly withModel: boolean

  constructor(learner: Learner, trials: Trials, withModel: boolean) {
    this.learner = learner
    this.asker = new Asker(learner)
    this.trials = trials
    this.ready = new ReadyProposer(trials.snapshots)
    this.withModel = withModel
  }

  async propose(turns: Turn[], trial: Trial, isHunch = false): Promise<Proposal> {
    const undated = declineUndated(turns)
    if (undated) return undated
    const free = await this.ready.propose(turns, trial)
    if (free) return free
    const search = (): Promise<Proposal> => trial.premises.recall(turns, 'search', () => searchTurns(turns, trial))
    // The model is asked about a hunch only once the search has borne it out.
    const hunch = isHunch ? await search() : undefined
    const drafted =
      this.withModel && !this.asker.error && hunch?.workflow !== null ? await this.draft(turns, trial) : undefined
    if (drafted?.workflow && drafted.replays.some(({ verdict }) => verdict === 'reproduced')) return drafted
    const found = hunch ?? (await search())
    return found.workflow === null ? (drafted ?? found) : { ...found, draftCost: drafted?.draftCost }
  }

  /** The chores that a ready-made workflow does. They are asked for in ever new words, so only their effect groups them. */
  byEffect(): ChoreOptions<Turn, Proposal>['byEffect'] {
    return {
      choresIn: (turns) => this.ready.choresIn(turns),
      propose: (turns) => this.trials.lend((trial) => this.ready.propose(turns, trial)),
    }
  }

  private async draft(turns: Turn[], trial: Trial): Promise<Proposal | undefined> {
    const { catalog } = this.learner
    const drafter = this.asker.whoDrafts()
    const draftCost = noCost()
    try {
      const drafted = await trial.premises.recall(turns, ['draft', drafter], () => {
        const ask = this.asker.about(turns, trial.premises.memory)
        return draft(turns, { trial, ask, route: drafter.route, cost: draftCost })
      })
      this.hasReusedAnswers ||= draftCost.requests === 0
      return { ...drafted, draftCost }
    } catch (error) {
      if (!this.asker.error) throw error
      return undefined
    } finally {
      for (const key of ['requests', 'bytes', 'tokens'] as const) this.cost[key] += draftCost[key]
      recordDraftCost(this.learner.crystra, catalog.workspace, turns, draftCost)
    }
  }
}
