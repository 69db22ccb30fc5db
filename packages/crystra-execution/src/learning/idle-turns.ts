// An agent may do nothing after a hand-back because nothing was to be done, or because it gave up. Later turns tell which.
import type { Replay } from '@crystra/crystallizer/evidence/trace'
import type { Turn } from '@crystra/crystallizer/evidence/turns/turn'
import { fitsTemplate } from '@crystra/crystallizer/trial/without-output'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { allSteps } from '@crystra/workflow/language/plan'

/** One turn against one shows no habit. */
const LEAST_LATER = 2

/** The step at which a workflow stopped, since its message may hold other values each time. */
function stopOf(old: Bundle, { detail = '' }: Replay): string {
  const check = allSteps(workflowIn(old)).find(({ file: { message, fail } }) => {
    const words = message ?? fail
    return words !== undefined && fitsTemplate(detail, String(words))
  })
  return /^Step "([^"]*)" failed/.exec(detail)?.[1] ?? check?.id ?? detail
}

/**
 * The hand-backs after which the agent changed nothing, although it went on to do the work in such a case. `before` has
 * the workflow's verdicts. It is wrong on such a turn once it has learned that work.
 */
export function overruledAmong(old: Bundle, turns: Turn[], before: Replay[], idle: boolean[]): Turn[] {
  const stops = before.map((replay) => (replay.verdict === 'handed-back' ? stopOf(old, replay) : undefined))
  return turns.filter((turn, at) => {
    if (!turn.wasHandedBack || !idle[at]) return false
    const isSameCase = (other: number): boolean =>
      stops[at] === undefined
        ? before[at]?.verdict === 'wrong' && before[other]?.verdict === 'reproduced'
        : stops[other] === stops[at]
    const later = turns.filter((each, other) => other > at && each.wasHandedBack && !idle[other] && isSameCase(other))
    return later.length >= LEAST_LATER
  })
}

/** Tells the person who adopts a version of the turns that it was not held to. */
export function withLeftOut(replays: Replay[], leftOut: Turn[]): Replay[] {
  const doubts = leftOut.map(
    ({ request }) =>
      `The turn “${request}” was left out: the agent changed nothing in it, but did the work in later turns like it. This version may make changes in such a case.`,
  )
  return replays.map((replay, at) =>
    at === 0 ? { ...replay, untried: [...(replay.untried ?? []), ...doubts] } : replay,
  )
}
