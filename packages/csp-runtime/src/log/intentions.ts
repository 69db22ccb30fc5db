// What the session meant to do.
import { PLAN_STEP } from '../format/blank.ts'
import type { Goal, Step } from '../format/schema.ts'
import { type Call, type Entry, listAt, objectAt, textAt, wordsOf } from './calls.ts'
import { excerpt } from './excerpt.ts'
import { mainRequest } from './main-request.ts'
import { isRequest } from './requests.ts'

const KEPT_REQUESTS = 20
const REQUEST_CHARACTERS = 12_000
const PLAN_CHARACTERS = 12_000
const GOAL_STATUS: Record<string, Goal['status']> = {
  active: 'active',
  paused: 'suspended',
  blocked: 'blocked',
  complete: 'done',
}
const TODO_STATUS: Record<string, Step['status']> = { completed: 'done', in_progress: 'in_progress' }

/** What the user asked for, then DSH's own goals. The log does not say that a request is finished, so none is marked so. */
export function goalsOf(entries: Entry[], calls: Call[]): Goal[] {
  const typed = entries.filter(isRequest)
  const main = mainRequest(entries, calls) ?? typed[0]
  const latest = typed.filter((entry) => entry !== main).slice(1 - KEPT_REQUESTS)
  const requests = typed
    .filter((entry) => entry === main || latest.includes(entry))
    .map(({ seq, data }): Goal => ({
      id: `request-${seq}`,
      intent: excerpt(wordsOf(data.content), REQUEST_CHARACTERS),
      status: 'active',
    }))
  const goals = new Map<string, Goal>()
  for (const { type, data } of entries) {
    if (type !== 'goal/change') continue
    const { id, objective, phase } = objectAt(data.goal)
    const cleared = goals.get(textAt(objectAt(data.cleared).id))
    if (cleared && cleared.status !== 'done') cleared.status = 'abandoned'
    if (typeof id === 'string')
      goals.set(id, {
        id,
        intent: excerpt(textAt(objective), REQUEST_CHARACTERS),
        status: GOAL_STATUS[textAt(phase)] ?? 'active',
      })
  }
  return [...requests, ...goals.values()]
}

/** DSH's goal, unless a request came after it was over; else the main request. */
export function taskOf(entries: Entry[], calls: Call[], goals: Goal[]): string {
  const goal = goals.findLast(({ id, status }) => !id.startsWith('request-') && status !== 'abandoned')
  const ended =
    goal?.status === 'done'
      ? entries.findLast(({ type, data }) => type === 'goal/change' && objectAt(data.goal).id === goal.id)
      : undefined
  if (goal && !ended) return goal.intent
  const request = mainRequest(ended ? entries.filter(({ seq }) => seq > ended.seq) : entries, calls)
  return request ? excerpt(wordsOf(request.data.content), REQUEST_CHARACTERS) : ((goal ?? goals[0])?.intent ?? '')
}

/**
 * The last approved plan, and the latest to-do list since. The plan is prose, so it stays whole: a list item may be a
 * thing not to do. It also stays open, since a to-do list may cover only a part of it.
 */
export function plannedSteps(entries: Entry[], calls: Call[]): Step[] {
  const todos = entries.findLast(({ type }) => type === 'todo/write')
  const plan = calls.findLast(({ tool, end }) => tool === 'exit_plan_mode' && end && !end.hasFailed)
  const items = todos && todos.seq > (plan?.seq ?? -1) ? listAt(todos.data.todos) : []
  const listed = items.map(objectAt).map(({ content, status }, index): Step => ({
    id: `todo-${index + 1}`,
    kind: 'act',
    action: excerpt(textAt(content)),
    status: TODO_STATUS[textAt(status)] ?? 'pending',
    result_ref: `event:${todos?.seq}`,
  }))
  if (!plan) return listed
  const action = excerpt(textAt(plan.args.plan), PLAN_CHARACTERS)
  return [{ id: PLAN_STEP, kind: 'act', action, status: 'pending', result_ref: `event:${plan.seq}` }, ...listed]
}
