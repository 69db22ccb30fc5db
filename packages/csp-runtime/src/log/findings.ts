// What the session did, and what came of it.
import { effectOf } from '@crystra/host-kit/effects'
import type { Belief, Step } from '../format/schema.ts'
import { type Call, describeCall, type Entry, objectAt, placeOf, textAt } from './calls.ts'
import { NOTE_TOOL } from './decisions.ts'
import { cite, excerpt } from './excerpt.ts'

const KEPT_STEPS = 500
const KEPT_BELIEFS = 200
const KEPT_BOTTLENECKS = 20
/** These are in the state as goals, plans and decisions. */
const BOOKKEEPING = /^(?:todo_write|exit_plan_mode|ask_user_question|(?:create|get|update)_goal|load_tools|csp_note)$/

export const workOf = (calls: Call[]): Call[] => calls.filter(({ tool }) => !BOOKKEEPING.test(tool))

export function stepsOf(work: Call[]): Step[] {
  return work.slice(-KEPT_STEPS).map((call) => ({
    id: `call-${call.seq}`,
    kind: effectOf(call.tool, call.args) === 'read' ? 'observe' : 'act',
    action: excerpt(describeCall(call), 200),
    status: !call.end ? 'in_progress' : call.end.hasFailed ? 'failed' : 'done',
    ...(call.end && { result_ref: `event:${call.end.seq}` }),
  }))
}

/** The last try of each call. */
function latestOf(work: Call[]): Call[] {
  const latest = new Map(
    work.map((call) => [/^(?:write|edit)$/.test(call.tool) ? textAt(call.args.file_path) : describeCall(call), call]),
  )
  return [...latest.values()].toSorted((a, b) => a.seq - b.seq)
}

/** The model's notes, and two facts that a log proves: that a file was changed, and that a command succeeded. */
export function beliefsOf(calls: Call[]): Belief[] {
  const succeeded = calls.filter(({ end }) => end && !end.hasFailed)
  const notes = succeeded.filter(({ tool, args }) => tool === NOTE_TOOL && args.belief)
  const changes = latestOf(succeeded.filter(({ tool }) => tool === 'write' || tool === 'edit'))
  const commands = latestOf(calls.filter(({ tool, args }) => tool === 'bash' && !args.run_in_background))
    .filter(({ end }) => end && !end.hasFailed)
    .slice(-KEPT_BELIEFS)
    .filter(({ tool, args }) => effectOf(tool, args) === 'write')
  const claim = (call: Call): string =>
    call.tool === NOTE_TOOL
      ? textAt(call.args.belief)
      : call.tool === 'bash'
        ? `This succeeded when last run: ${textAt(call.args.command)}${placeOf(call)}`
        : `The file ${textAt(call.args.file_path)} was changed.`
  return [notes, changes, commands]
    .flatMap((some) => some.slice(-KEPT_BELIEFS))
    .map((call) => ({
      id: `belief-${call.seq}`,
      proposition: excerpt(claim(call)),
      confidence: call.tool === NOTE_TOOL ? Math.min(1, Math.max(0, Number(call.args.confidence) || 0)) : 1,
      evidence: cite(call.seq, call.end?.seq ?? call.seq),
    }))
}

/** Calls whose last try failed, a blocked goal, and an error that ended the last turn. */
export function bottlenecksOf(entries: Entry[], work: Call[]): string[] {
  const failures = latestOf(work)
    .filter(({ end }) => end?.hasFailed)
    .slice(-KEPT_BOTTLENECKS)
  const [goal, ending] = ['goal/change', 'turn/end'].map((type) => entries.findLast((entry) => entry.type === type))
  const reasons = [
    objectAt(objectAt(goal?.data.goal).blockedReason).message,
    objectAt(objectAt(ending?.data.reason).error).message,
  ]
    .map(textAt)
    .filter(Boolean)
  return [
    ...failures.map(
      (call) =>
        `${excerpt(describeCall(call), 120)} failed: ${excerpt(call.end?.text ?? '', 240)} (event:${call.end?.seq})`,
    ),
    ...reasons.map((reason) => excerpt(reason)),
  ]
}
