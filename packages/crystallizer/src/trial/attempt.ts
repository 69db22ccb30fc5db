import type { JsonObject } from '@crystra/host-kit/json'
import { tidyArguments, toLesson } from '../evidence/lessons/lesson.ts'
import { Recording } from './replay/recording.ts'
import { nowOf } from '../evidence/trace.ts'
import { memoryLog } from '@crystra/workflow/engine/memory-log'
import { drive } from '@crystra/workflow/engine/runner'
import type { Turn } from '../evidence/turns/turn.ts'
import type { Bundle } from '@crystra/workflow/language/bundle'
import { isOtherLocalTool } from './control.ts'
import { executorIn } from './executor.ts'
import { isLocalTool } from '@crystra/workflow/steps/tool-names'
import type { Outcome } from '../evidence/outcome.ts'
import type { Scene } from './scene.ts'
import type { Stage, Visit } from './stage.ts'

/** A workflow, about to be run where a turn began. */
export interface Case {
  bundle: Bundle
  inputs: JsonObject
  turn: Turn
  scene: Scene
  /** The ignored files that it is not lent. */
  unlent?: string[]
  /** Its verdict must quote nothing that the run printed or wrote. */
  withholdsOutput?: boolean
}

export interface Attempt {
  /** Why the run did not succeed, if it did not. */
  error?: string
  reply: string
  outcome: Outcome
  /** The account of the calls that were answered from the turn's log. */
  recording: Recording
}

/** The turn's calls that a cell cannot make. */
function recordingOf({ turn, scene }: Case): Recording {
  const lesson = toLesson(turn)
  const blocked = new Set(scene.control?.blocked.map(({ args }) => tidyArguments('bash', args).command))
  const calls = lesson.calls.filter(({ tool, args }) =>
    isLocalTool(tool) ? blocked.has(args.command) : !isOtherLocalTool(tool),
  )
  return new Recording({ ...lesson, calls })
}

export function visitFor<Result>(
  stage: Stage,
  { bundle, scene, unlent }: Case,
  use: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  // Snapshots leave this folder out, and only a workflow that keeps a script there needs it.
  const alsoLend = JSON.stringify(bundle).includes('.crystra/') ? ['.crystra'] : []
  return stage.visit(scene.start, { answers: scene.control?.answers, alsoLend, unlent }, use)
}

/** Runs the workflow on the real engine, at the time of the turn. */
export async function attempt({ cell, observe }: Visit, tried: Case): Promise<Attempt> {
  const { bundle, inputs, turn } = tried
  const recording = recordingOf(tried)
  const { changedBefore: changedFiles = [] } = tried.scene.start
  const run = { id: 'trial', startedAt: turn.at, timeZone: nowOf(turn.at).timeZone, changedFiles }
  const rest = await drive({ spec: { bundle, inputs, run }, log: memoryLog(), execute: executorIn(cell, recording) })
  const outcome = await observe()
  if (rest.status === 'succeeded') return { reply: rest.reply ?? '', outcome, recording }
  return { error: rest.status === 'failed' ? rest.error : 'It waits for a person.', reply: '', outcome, recording }
}
