import type { Declined, Learned } from '../evidence/trace.ts'
import type { Turn } from '../evidence/turns/turn.ts'
import type { Trial } from '../trial/trial.ts'
import { learn, MOST_LESSONS } from './learn.ts'

/** Searches the turns as they were made and, if that finds nothing, once more with the reads that they skipped. */
export async function searchTurns(turns: Turn[], trial: Trial): Promise<Learned | Declined> {
  const searchIn = (traces: Turn[]): Promise<Learned | Declined> =>
    learn(traces, { judge: (bundle) => trial.judge(bundle, turns) })
  const asMade = await searchIn(turns)
  if (asMade.workflow !== null) return asMade

  const filledIn = turns.slice(0, -MOST_LESSONS)
  for (const turn of turns.slice(-MOST_LESSONS)) filledIn.push(await trial.withSkippedReads(turn))
  if (filledIn.every((turn, index) => turn === turns[index])) return asMade
  const found = await searchIn(filledIn)
  return found.workflow === null ? asMade : found
}
