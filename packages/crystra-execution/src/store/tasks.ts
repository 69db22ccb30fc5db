import type { Store } from '@crystra/host-kit/store'
import { type Manifest, saveManifest } from './manifests.ts'

/** What a task is meant to achieve, apart from its plan. */
export interface Goal {
  name: string
  goal: string
  brief?: string
  questions?: string[]
  acceptance?: string[]
  nonGoals?: string[]
}

/** One version of a task. It never changes, except that it can be confirmed once. */
export interface TaskRevision {
  name: string
  revision: number
  goalRevision: number
  planRevision: number | null
  goal: Goal
  /** The task's file, as it was given. */
  text: string
  /** The digest of the plan's manifest. It is `null` while the task has no plan. */
  digest: string | null
  draftedBy: string
  draftedAt: string
  confirmedBy: string | null
  confirmedAt: string | null
}

/** Throws if the drafter did not mean to put a new revision in the place of this one. */
export type RevisingCheck = (latest: TaskRevision) => void

const SELECT = `SELECT name, revision, goal_revision AS goalRevision, plan_revision AS planRevision, goal, text, digest,
  drafted_by AS draftedBy, drafted_at AS draftedAt, confirmed_by AS confirmedBy, confirmed_at AS confirmedAt FROM tasks`

export class Tasks {
  private readonly store: Store

  constructor(store: Store) {
    this.store = store
  }

  /** Lists a task's revisions, newest first. */
  revisions(workspace: string, name: string): TaskRevision[] {
    return this.select('WHERE workspace = ? AND name = ? ORDER BY revision DESC', workspace, name)
  }

  /** Lists the latest revision of each task. */
  list(workspace: string): TaskRevision[] {
    const latest = 'SELECT max(rowid) FROM tasks WHERE workspace = ? GROUP BY name'
    return this.select(`WHERE rowid IN (${latest}) ORDER BY rowid DESC`, workspace)
  }

  /** Gives the latest revision, which is a new one only if the text or the frozen plan differs. */
  draft(
    workspace: string,
    goal: Goal,
    text: string,
    manifest: Manifest | undefined,
    by: string,
    checkRevising?: RevisingCheck,
  ): TaskRevision {
    return this.store.transaction(() => {
      const all = this.revisions(workspace, goal.name)
      const [last] = all
      const digest = manifest?.digest ?? null
      const isSameGoal = JSON.stringify(last?.goal) === JSON.stringify(goal)
      if (last?.text === text && last.digest === digest) return last
      if (last) checkRevising?.(last)
      const lastPlan = all.find((each) => each.planRevision !== null)
      const next: TaskRevision = {
        name: goal.name,
        revision: (last?.revision ?? 0) + 1,
        goalRevision: (last?.goalRevision ?? 0) + Number(!isSameGoal),
        planRevision: digest === null ? null : (lastPlan?.planRevision ?? 0) + Number(lastPlan?.digest !== digest),
        goal,
        text,
        digest,
        draftedBy: by,
        draftedAt: new Date().toISOString(),
        confirmedBy: null,
        confirmedAt: null,
      }
      if (manifest) saveManifest(this.store, manifest)
      this.store.run(
        'INSERT INTO tasks VALUES (@workspace, @name, @revision, @goalRevision, @planRevision, @goal, @text, @digest, @draftedBy, @draftedAt, NULL, NULL)',
        { ...next, workspace, goal: JSON.stringify(goal) },
      )
      return next
    })
  }

  confirm(workspace: string, { name, revision }: TaskRevision, by: string): void {
    const sql =
      'UPDATE tasks SET confirmed_by = ?, confirmed_at = ? WHERE workspace = ? AND name = ? AND revision = ? AND confirmed_by IS NULL'
    this.store.run(sql, by, new Date().toISOString(), workspace, name, revision)
  }

  private select(clause: string, ...params: string[]): TaskRevision[] {
    return this.store
      .all<Omit<TaskRevision, 'goal'> & { goal: string }>(`${SELECT} ${clause}`, ...params)
      .map((row) => ({ ...row, goal: this.store.parse<Goal>(row.goal, `the task ${row.name}`) }))
  }
}
