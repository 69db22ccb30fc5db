import { resolve } from 'node:path'
import { UsageError } from '@crystra/host-kit/errors'
import { plural } from '@crystra/host-kit/text'
import { learnChores } from '../../crystallize/index.ts'
import type { Chore } from '../../crystallize/trace.ts'
import { TraceSecrets } from '../../turns/secrets.ts'
import { describeLookalikes } from '../../turns/spellings.ts'
import { readTraceFile } from '../../turns/trace-file.ts'
import type { Reading, Turn } from '../../turns/turn.ts'
import { parseWorkflow } from '../../workflow/parse.ts'
import type { Reader } from '../front.ts'
import type { Result } from '../verb.ts'
import {
  type Candidate,
  type DeclinedChore,
  describeCandidate,
  describeDeclined,
  describeReading,
  evidenceOf,
  totalOf,
} from './evidence.ts'
import { keep } from './keep.ts'
import { scanSessions } from './scan.ts'

interface Learning extends Pick<Reading, 'leftOut'> {
  candidates: Candidate[]
  declined: DeclinedChore[]
  turns: number
}

const NOTHING_REPEATS = 'No chore was repeated. Have the agent do one at least twice, with different values.'
const HOLDS_SECRET =
  'The workflow would hold a secret from its turns. Write it by hand, and name the variable under "secrets".'

function readFrom({ cwd, tell }: Reader, file: string): Reading {
  if (!file.trim()) throw new UsageError('--from needs the name of a file. Leave it out to learn from the sessions.')
  const reading = readTraceFile(resolve(cwd, file), file)
  for (const warning of describeLookalikes(reading.turns)) tell(`Warning: ${warning}`)
  return reading
}

async function readTurns(front: Reader, from: string | undefined): Promise<[Reading, source: string]> {
  if (from !== undefined) return [readFrom(front, from), from]
  const reading = await scanSessions(front)
  return [reading, plural(reading.sessions, 'session')]
}

/** The compiler sees the turns as they were, so that it knows a secret wherever it recurs. Nothing after it does. */
function settle(front: Reader, { turns, outcome }: Chore<Turn>, adoptedNames: Set<string>): Candidate | DeclinedChore {
  const secrets = new TraceSecrets(turns)
  if (outcome.workflow === null || secrets.areIn(outcome.workflow)) {
    const reason = outcome.workflow === null ? outcome.reason : HOLDS_SECRET
    return secrets.mask({ reason, turns: turns.map((turn) => evidenceOf(turn)) })
  }
  const { workflow, sources, replays } = outcome
  const kept = keep(
    front,
    outcome,
    turns.map((turn) => secrets.maskTrace(turn)),
  )
  return secrets.mask({
    ...kept,
    adopted: adoptedNames.has(kept.name),
    match: parseWorkflow(workflow, kept.file).file.match ?? [],
    turns: turns.map((turn, index) => evidenceOf(turn, replays[index])),
    sources,
    reproduced: replays.filter(({ verdict }) => verdict === 'reproduced').length,
    modelCalls: totalOf(turns, 'modelCalls'),
    tokens: totalOf(turns, 'tokens'),
  })
}

export async function crystallize(front: Reader, from: string | undefined): Promise<Result & { data: Learning }> {
  const { crystra, catalog, program } = front
  const [reading, source] = await readTurns(front, from)
  const listings = crystra.list(catalog)
  // Some file systems ignore case.
  const taken = new Set(listings.map(({ name }) => name.toLowerCase()))
  const adoptedNames = new Set(listings.flatMap(({ name, adopted }) => (adopted ? name : [])))
  const chores = await learnChores(reading.turns, { isTaken: (name) => taken.has(name.toLowerCase()) })
  const settled = chores.map((chore) => settle(front, chore, adoptedNames))
  const candidates = settled.filter((item) => 'file' in item)
  const declined = settled.filter((item) => 'reason' in item)
  const sections = [
    describeReading(reading, source),
    ...candidates.map((candidate) => describeCandidate(candidate, program, adoptedNames)),
    ...declined.map(describeDeclined),
    ...(settled.length === 0 ? [NOTHING_REPEATS] : []),
  ]
  return {
    data: { candidates, declined, turns: reading.turns.length, leftOut: reading.leftOut },
    text: sections.join('\n\n'),
  }
}
