// What a Wave waits for. The terminal and Studio both say it in these sentences, which Studio translates.
import type { Plan, Step } from '@crystra/workflow/language/plan'
import { isWithin } from '@crystra/workflow/language/step-path'
import type { RunReport, StepStatus, Wait } from '../../runs/reports/report.ts'
import { mostTelling } from '../../runs/reports/timeline.ts'
import { hasEnded } from '../../store/runs.ts'

export function statusOfStep(report: RunReport, step: string): StepStatus {
  const own = report.steps.filter(({ id }) => isWithin(id, step))
  // A Wave that timed out has failed, but the write that it stopped matters more.
  if (own.some(({ status }) => status === 'in-doubt')) return 'in-doubt'
  return own.find(({ id }) => id === step)?.status ?? mostTelling(own.map(({ status }) => status))
}

export function describeWait(wait: Wait): string {
  switch (wait.kind) {
    case 'lock':
      return `Waits for the lock "${wait.lock}", behind ${wait.run}.`
    case 'gate':
      return `Waits for an answer at the gate "${wait.step}".`
    case 'approval':
      return `Waits for your approval of "${wait.step}".`
    case 'inputs':
      return 'Waits for you to confirm its inputs.'
    case 'doubt':
      return `Waits for you to retry or skip "${wait.step}", a write in doubt.`
  }
}

/** The unfinished steps that must end before this one can begin, directly or through others, in the plan's order. */
function stepsAhead(plan: Plan, step: Step, report: RunReport): Step[] {
  const steps = [...plan.steps, ...plan.finally]
  const needed = new Set([...step.waitsFor, ...(plan.finally.includes(step) ? plan.steps.map(({ id }) => id) : [])])
  // A set's loop also visits what is added during it.
  for (const id of needed) for (const other of steps.find((each) => each.id === id)?.waitsFor ?? []) needed.add(other)
  const open: StepStatus[] = ['pending', 'running', 'waiting', 'in-doubt', 'interrupted']
  return steps.filter(({ id }) => needed.has(id) && open.includes(statusOfStep(report, id)))
}

/** Says why a Wave does not go on, in one sentence for each cause. A Wave that runs freely or has ended has none. */
export function waitsOfWave(plan: Plan, wave: Step, report: RunReport): string[] {
  const status = statusOfStep(report, wave.id)
  if (hasEnded(report.status)) return status === 'pending' ? ['The run ended before this Wave began.'] : []
  if (['succeeded', 'skipped', 'failed', 'cancelled'].includes(status)) return []
  const waits = report.waitingFor ?? []
  const ahead = status === 'pending' ? stepsAhead(plan, wave, report) : []
  const locks = waits.filter(({ kind }) => kind === 'lock')
  if (locks.length > 0) return locks.map(describeWait)
  const questions = waits.filter((wait) => 'step' in wait && [wave, ...ahead].some(({ id }) => isWithin(wait.step, id)))
  const isNext = ({ id }: Step): boolean => wave.waitsFor.includes(id) || statusOfStep(report, id) !== 'pending'
  const earlier = ahead.filter(isNext).flatMap(({ id, kind }) => {
    if (kind === 'workflow') return `Waits for the earlier Wave "${id}".`
    return statusOfStep(report, id) === 'pending' ? `Waits for the gate "${id}", which has not asked yet.` : []
  })
  const reasons = [...questions.map(describeWait), ...earlier]
  if (report.status === 'interrupted') return ['Waits for you to resume the run, which was interrupted.', ...reasons]
  // A question on another branch can hold the whole run.
  return reasons.length > 0 || report.status === 'running' ? reasons : waits.map(describeWait)
}
