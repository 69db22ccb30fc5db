import { CSPError } from '../format/json.ts'
import type { CSPState, Goal, HandoffMode, Step } from '../format/schema.ts'

export interface Edits {
  goal?: string[]
  step?: string[]
  belief?: string
  confidence?: string
  evidence?: string[]
  decision?: string
  rejected?: string[]
  why?: string
  bottleneck?: string[]
  status?: string[]
  remove?: string[]
  uncertainty?: string
  mode?: string
  prompt?: string
}

function freeId(prefix: string, items: { id: string }[]): string {
  const taken = new Set(items.map(({ id }) => id))
  let number = items.length + 1
  while (taken.has(`${prefix}-${number}`)) number++
  return `${prefix}-${number}`
}

function numberIn(what: string, text = ''): number {
  if (!/^\d*\.?\d+$/.test(text.trim())) throw new CSPError(`${what} needs a number from 0 to 1.`)
  return Number(text)
}

/** A copy with the edits made. The caller validates it. */
export function edited(given: CSPState, edits: Edits, now: Date): CSPState {
  const state = structuredClone(given)
  const { goal_stack: goals, belief_set: beliefs, plan_tree: plan } = state
  if (!edits.belief && (edits.confidence ?? edits.evidence))
    throw new CSPError('--confidence and --evidence go with --belief.')
  if (!edits.decision && (edits.rejected ?? edits.why)) throw new CSPError('--rejected and --why go with --decision.')
  for (const intent of edits.goal ?? []) goals.push({ id: freeId('goal', goals), intent, status: 'active' })
  if (edits.goal) plan.root_goal ||= goals[0]?.intent ?? ''
  for (const action of edits.step ?? [])
    plan.steps.push({ id: freeId('step', plan.steps), kind: 'act', action, status: 'pending' })
  if (edits.belief)
    beliefs.push({
      id: freeId('belief', beliefs),
      proposition: edits.belief,
      confidence: numberIn('--confidence', edits.confidence),
      evidence: edits.evidence ?? [],
    })
  if (edits.decision)
    state.decision_trace.push({
      at: now.toISOString(),
      chosen: edits.decision,
      alternatives_considered: edits.rejected ?? [],
      rationale: edits.why,
    })
  state.uncertainty.bottlenecks.push(...(edits.bottleneck ?? []))
  if (edits.uncertainty) state.uncertainty.overall = numberIn('--uncertainty', edits.uncertainty)
  if (edits.mode ?? edits.prompt)
    state.handoff = {
      ...state.handoff,
      mode: (edits.mode ?? state.handoff?.mode ?? 'transferable') as HandoffMode,
      continuation_prompt: edits.prompt ?? state.handoff?.continuation_prompt,
    }
  for (const change of edits.status ?? []) {
    const [, id, status] = /^(.*)=(.*)$/.exec(change) ?? []
    const item = [...plan.steps, ...goals].find((each) => each.id === id)
    if (!item) throw new CSPError(`--status needs ID=STATUS for a goal or a step, not "${change}".`)
    item.status = status as Goal['status'] & Step['status']
  }
  for (const id of edits.remove ?? []) {
    const list: { id: string }[] | undefined = [goals, beliefs, plan.steps].find((items) =>
      items.some((item) => item.id === id),
    )
    if (!list) throw new CSPError(`No goal or step has the id "${id}". "csp view FILE" shows the ids.`)
    list.splice(
      list.findIndex((item) => item.id === id),
      1,
    )
  }
  return state
}
