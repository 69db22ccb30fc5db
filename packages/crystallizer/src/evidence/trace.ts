import type { Json } from '@crystra/host-kit/json'
import type { Now } from '@crystra/workflow/language/match/index'

export interface TraceCall {
  tool: string
  args: Json
  /** The value that a workflow would see. For `bash`, that is `{stdout, stderr, exitCode}`. */
  result: Json
  effect: 'read' | 'write'
  /** The result was cut or redacted, so nothing may be derived from it. */
  partial?: boolean
  /** The tool reported an error. */
  failed?: boolean
}

/** One turn in which an agent did a chore. */
export interface Trace {
  request: string
  /** The ISO time of the request, with its offset. */
  at: string
  calls: TraceCall[]
  answer?: string
}

/** What a workflow does with a recorded turn. It is `wrong` when it writes otherwise than the turn did. */
export interface Replay {
  /** `untried`: the workspace as it was is not known, so nothing shows whether the workflow does the same. */
  verdict: 'reproduced' | 'handed-back' | 'wrong' | 'untried'
  detail?: string
  /** What it was tried on: the workspace as recorded, a commit that agrees with the turn, or the turn's log alone. */
  basis?: 'snapshot' | 'commit' | 'log'
  /** How the workflow's files differ from the turn's, as a unified diff. */
  difference?: string
  /** What the verdict does not cover, a sentence each. */
  untried?: string[]
}

export interface Learned {
  name: string
  workflow: string
  /** Where each argument comes from. */
  sources: { step: string; argument: string; source: string }[]
  /** One for each trace, in order. */
  replays: Replay[]
  /** The model that wrote it, unless the search did. */
  draftedBy?: string
}

export interface Declined {
  workflow: null
  reason: string
  /** How the files of the last workflow that was tried differ from a turn's. */
  difference?: string
}

/** Turns that ask for the same thing, and what came of them. */
export interface Chore<Turn extends Trace, Outcome = Learned | Declined> {
  turns: Turn[]
  outcome: Outcome
}

/** The clock by which a turn's request is read. */
export function nowOf(at: string): Now {
  return { at, timeZone: /[+-]\d\d:\d\d$/.exec(at)?.[0] ?? 'UTC' }
}
