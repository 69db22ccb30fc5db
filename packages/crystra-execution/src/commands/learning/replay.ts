import { UsageError } from '@crystra/host-kit/errors'
import { plural } from '@crystra/host-kit/text'
import { replayTrace } from '../../crystallize/index.ts'
import type { Replay } from '../../crystallize/trace.ts'
import { TraceSecrets } from '../../turns/secrets.ts'
import { gather, type Turn } from '../../turns/turn.ts'
import { type Bundle, workflowIn } from '../../workflow/bundle.ts'
import { createMatcher } from '../../workflow/match/index.ts'
import type { Front } from '../front.ts'
import { loadTarget } from '../target.ts'
import { EXIT, type Result } from '../verb.ts'
import { describeTurns, evidenceOf, type TurnEvidence } from './evidence.ts'
import { scanSessions } from './scan.ts'

/** The turns that the workflow was learned from, and any other in the sessions that it would have answered. */
async function recordedTurns(front: Front, bundle: Bundle): Promise<Turn[]> {
  const { match: phrases = [], inputs = {} } = workflowIn(bundle)
  const stored = front.crystra.journalIfAny?.lessons.turnsOf(front.catalog.workspace, bundle.main) ?? []
  const storedIds = new Set(stored.map(({ id }) => id))
  const match = createMatcher([{ phrases, inputs }])
  const logged: Turn[] = []
  for (const turn of (await scanSessions(front)).turns) {
    const { id, request, at } = turn
    if (storedIds.has(id) || (await match(request, { at, timeZone: at.slice(-6) })).length > 0) logged.push(turn)
  }
  // The log's copy wins, since the stored one is redacted.
  return gather([...logged, ...stored]).turns
}

export async function replay(front: Front, target: string): Promise<Result> {
  const { bundle } = loadTarget(front, target)
  const turns = await recordedTurns(front, bundle)
  if (turns.length === 0)
    throw new UsageError(
      `There is nothing to replay: "${bundle.main}" was not learned here, and no turn in this workspace's sessions matches it.`,
    )
  const evidence: TurnEvidence[] = []
  for (const turn of turns) evidence.push(evidenceOf(turn, await replayTrace(bundle, turn)))
  const count = (wanted: Replay['verdict']): number => evidence.filter(({ verdict }) => verdict === wanted).length
  const [reproduced, handedBack, wrong] = [count('reproduced'), count('handed-back'), count('wrong')]
  const shown = new TraceSecrets(turns).mask(evidence)
  return {
    data: { workflow: bundle.main, reproduced, handedBack, wrong, turns: shown },
    text: `${describeTurns(shown)}\n\n${plural(turns.length, 'turn')}: ${reproduced} reproduced, ${handedBack} handed back, ${wrong} wrong.`,
    code: wrong > 0 ? EXIT.failed : EXIT.succeeded,
  }
}
