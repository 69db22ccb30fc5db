// The steps that templates have run, by job. Each change is on disk before it returns.
import type { Json } from '@crystra/host-kit/json'
import type { Store } from '@crystra/host-kit/store'

/** What a step's tool gave. */
export interface Outcome {
  value: Json
  text: string
}

export interface TemplateStep {
  tool: string
  /** It is null for a step that was skipped, and absent for one that began and never ended. */
  outcome?: Outcome | null
}

export function readStep(store: Store, job: string, position: number): TemplateStep | undefined {
  const row = store.get<{ tool: string; outcome: string | null }>(
    'SELECT tool, outcome FROM template_steps WHERE job = ? AND position = ?',
    job,
    position,
  )
  if (!row) return undefined
  const { tool, outcome } = row
  return outcome === null ? { tool } : { tool, outcome: store.parse<Outcome | null>(outcome, 'a step') }
}

export function saveStep(store: Store, job: string, position: number, { tool, outcome }: TemplateStep): void {
  const json = outcome === undefined ? null : JSON.stringify(outcome)
  store.run('INSERT OR REPLACE INTO template_steps VALUES (?, ?, ?, ?, ?)', job, position, tool, Date.now(), json)
}

export function deleteStep(store: Store, job: string, position: number): void {
  store.run('DELETE FROM template_steps WHERE job = ? AND position = ?', job, position)
}

/** Keeps the rows at negative positions, which describe the job as a whole. */
export function deleteSteps(store: Store, job: string): void {
  store.run('DELETE FROM template_steps WHERE job = ? AND position >= 0', job)
}

/** Deletes each job whose rows are all older than `before`. A job with a write in doubt is kept. */
export function expireJobs(store: Store, before: number): void {
  store.run(
    'DELETE FROM template_steps WHERE job IN (SELECT job FROM template_steps GROUP BY job HAVING max(at) < ? AND count(outcome) = count(*))',
    before,
  )
}
