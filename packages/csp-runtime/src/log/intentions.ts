// What the session meant to do.
import type { Goal, Step } from '../format/schema.ts'
import { type Call, type Entry, listAt, objectAt, textAt, wordsOf } from './calls.ts'
import { excerpt } from './excerpt.ts'

const KEPT_REQUESTS = 20
const GOAL_STATUS: Record<string, Goal['status']> = {
  active: 'active',
  paused: 'suspended',
  blocked: 'blocked',
  complete: 'done',
}
const TODO_STATUS: Record<string, Step['status']> = { completed: 'done', in_progress: 'in_progress' }

/** What the user asked for, then DSH's own goals. The log does not say that a request is finished, so none is marked so. */
export function goalsOf(entries: Entry[]): Goal[] {
  const typed = entries.filter(
    ({ type, data }) =>
      type === 'user/message' &&
      objectAt(data.source).kind === 'user' &&
      !/^\/\w+(?:\s|$)|^$/.test(wordsOf(data.content)),
  )
  const requests = [...typed.slice(0, 1), ...typed.slice(1).slice(1 - KEPT_REQUESTS)].map(({ seq, data }): Goal => ({
    id: `request-${seq}`,
    intent: excerpt(wordsOf(data.content), 2000),
    status: 'active',
  }))
  const goals = new Map<string, Goal>()
  for (const { type, data } of entries) {
    if (type !== 'goal/change') continue
    const { id, objective, phase } = objectAt(data.goal)
    const cleared = goals.get(textAt(objectAt(data.cleared).id))
    if (cleared && cleared.status !== 'done') cleared.status = 'abandoned'
    if (typeof id === 'string')
      goals.set(id, { id, intent: excerpt(textAt(objective), 2000), status: GOAL_STATUS[textAt(phase)] ?? 'active' })
  }
  return [...requests, ...goals.values()]
}

/** The list items of the last approved plan, and the latest to-do list, which says how far it got. */
export function plannedSteps(entries: Entry[], calls: Call[]): Step[] {
  const todos = entries.findLast(({ type }) => type === 'todo/write')
  const plan = calls.findLast(({ tool, end }) => tool === 'exit_plan_mode' && end && !end.hasFailed)
  if (todos && todos.seq > (plan?.seq ?? -1)) {
    return listAt(todos.data.todos)
      .map(objectAt)
      .map(({ content, status }, index) => ({
        id: `todo-${index + 1}`,
        kind: 'act',
        action: excerpt(textAt(content)),
        status: TODO_STATUS[textAt(status)] ?? 'pending',
        result_ref: `event:${todos.seq}`,
      }))
  }
  const text = textAt(plan?.args.plan).replace(/^```[^]*?^```/gm, '')
  const items = [...text.matchAll(/^(?:[-*]|\d+[.)、]) *(.+)/gm)].map(([, item = '']) => item)
  return (items.length === 0 && plan ? [text] : items).map((item, index) => ({
    id: `plan-${index + 1}`,
    kind: 'act',
    action: excerpt(item, 1000),
    status: 'pending',
    result_ref: `event:${plan?.seq}`,
  }))
}
