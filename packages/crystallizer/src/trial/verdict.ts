import { isObject } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import { textOf } from '../evidence/leaves.ts'
import { toLesson, writesOf } from '../evidence/lessons/lesson.ts'
import type { Replay } from '../evidence/trace.ts'
import type { Turn } from '../evidence/turns/turn.ts'
import { workflowIn } from '@crystra/workflow/language/bundle'
import { hasAgentStep } from '@crystra/workflow/language/plan'
import type { Attempt, Case } from './attempt.ts'
import { compareAnswer } from './compare/answer.ts'
import type { Read } from './compare/files.ts'
import { compareIgnored } from './compare/ignored.ts'
import { compareStates, describeDifferences, type Differences, isNone, together } from './compare/index.ts'
import { compareOutside, readsLeftOut, showCall, writesAmong } from './compare/outside.ts'
import { withoutUsualBranches } from './compare/pull-requests.ts'
import { isOtherLocalTool } from './control.ts'
import { isLocalTool } from '@crystra/workflow/steps/tool-names'
import { isUntouched } from '../evidence/outcome.ts'
import type { Scene } from './scene.ts'
import { differencesWithoutOutput, stopWithoutOutput } from './without-output.ts'

/** What holds for all the turns of a chore. */
export interface Setting {
  read: Read
  /** The calls of outside programs in any of them. */
  known: string[][]
  /** None of them changed anything, so their answers are their effect. */
  onlyReads: boolean
  /** The paths in the workspace that the reader of the verdicts may not see. */
  hidden: string[]
}

const ASKS_FOR_TESTS = /\brun\b.*\btests?\b|\btests pass\b|(?:跑|运行|执行).*测试/i
const RUNS_TESTS =
  /\b(?:(?:npm|pnpm|yarn|bun|cargo|go|make|mvn|gradlew?|dotnet)(?: run)? test|node --test|pytest|unittest|vitest|jest)\b/

const outsideToolsOf = (turn: Turn): string[] =>
  writesOf(toLesson(turn)).flatMap(({ tool }) => (isLocalTool(tool) || isOtherLocalTool(tool) ? [] : tool))

export function changesNothing(turn: Turn, scene: Scene | undefined): boolean {
  if (!scene) return writesOf(toLesson(turn)).length === 0
  const { expected, control } = scene
  const { ignored, outside = [] } = control?.outcome ?? {}
  const writesOutside =
    writesAmong(outside).length > 0 ||
    outsideToolsOf(turn).length > 0 ||
    control?.blocked.some(({ effect }) => effect === 'write')
  return isUntouched(expected) && !ignored?.size && !writesOutside
}

/**
 * The turn's files may hold the time, a download or a person's edit. Then what its own calls come to today is as good,
 * and `unmatched` says where that differs from the turn.
 */
async function stateDifferences(
  { scene }: Case,
  { outcome }: Attempt,
  read: Read,
): Promise<Differences & { unmatched?: string }> {
  const { expected, control } = scene
  const differences = await compareStates(expected, outcome, read)
  if (isNone(differences) || !control?.isFaithful) return differences
  const fromControl = await compareStates(control.outcome, outcome, read)
  if (!isNone(fromControl)) return differences
  // No download happens in a trial, so leaving one out would look the same as making it.
  const missing = readsLeftOut(control.outcome.outside, outcome.outside)
  if (missing.length > 0) return together(differences, { stray: [], missing })
  return { ...fromControl, unmatched: describeDifferences(differences) }
}

/** A test run leaves nothing to compare. One that the agent chose to make may go, but not one that was asked for. */
function skippedTests({ bundle, turn }: Case): Differences {
  const isOwed = ASKS_FOR_TESTS.test(turn.request) && turn.calls.some(({ args }) => RUNS_TESTS.test(textOf(args)))
  const isSkipped = isOwed && !RUNS_TESTS.test(JSON.stringify(workflowIn(bundle).steps))
  return { stray: [], missing: isSkipped ? ['ran the tests that the request asks for'] : [] }
}

function outsideDifferences(
  { turn, scene: { control, start } }: Case,
  { outcome, recording }: Attempt,
  known: string[][],
): Differences {
  const { stray, leftOut } = recording
  const ofTools = { stray: stray ? [`called ${stray}`] : [], missing: leftOut ? [`called ${leftOut}`] : [] }
  if (!control) return ofTools
  const plain = (calls: string[][]): string[][] =>
    calls.map((call) => withoutUsualBranches(call, start.before.repository))
  const connects = outcome.hasReachedOut && !control.outcome.hasReachedOut
  return together(
    { stray: connects ? ['tried to connect to a server'] : [], missing: [] },
    ofTools,
    compareOutside(plain(control.outcome.outside), plain(outcome.outside), turn.request, known),
  )
}

function untriedIn({ bundle, turn, scene: { control } }: Case, { outcome }: Attempt): string[] {
  const matched = [
    ...outcome.outside.map((call) =>
      showCall(call.slice(0, 3).filter((word, index) => index === 0 || /^[a-z][a-z-]*$/.test(word))),
    ),
    ...(control?.blocked ?? []).map(({ args }) => shorten(String(isObject(args) && args.command), 120)),
    ...outsideToolsOf(turn),
  ]
  return [
    ...[...new Set(matched)].map(
      (call) => `"${call}" cannot run in a trial, so it was matched with the recorded call.`,
    ),
    ...(control
      ? []
      : [
          'It was tried without confinement, so its calls to the outside and its changes to ignored files were not compared.',
        ]),
    ...(hasAgentStep(bundle) ? ['No model was asked for its "agent" step: any text was taken for the answer.'] : []),
  ]
}

/** Whether a run did what the turn did. How either got there does not matter. */
export async function verdictOn(tried: Case, attempt: Attempt, setting: Setting): Promise<Replay> {
  const { read, known, onlyReads, hidden } = setting
  const { bundle, turn, scene, withholdsOutput } = tried
  const { basis, control } = scene
  const { outcome, reply } = attempt
  const error =
    attempt.error !== undefined && withholdsOutput ? stopWithoutOutput(attempt.error, bundle) : attempt.error
  // An atomic run that fails puts its files back.
  const left =
    error !== undefined && workflowIn(bundle).atomic
      ? { ...attempt, outcome: { ...outcome, files: new Map() } }
      : attempt
  const state = await stateDifferences(tried, left, read)
  const found = together(
    state,
    skippedTests(tried),
    outsideDifferences(tried, attempt, known),
    ...(control ? [compareIgnored(control.outcome, outcome, turn)] : []),
  )
  const differences = withholdsOutput ? await differencesWithoutOutput(found, scene.expected, hidden, read) : found
  const difference = differences.diff
  if (error !== undefined && differences.stray.length === 0) return { verdict: 'handed-back', basis, detail: error }
  if (error !== undefined)
    return {
      verdict: 'wrong',
      basis,
      detail: `${describeDifferences({ ...differences, missing: [] })} Then it failed. ${error}`,
      // Files that were put back would show as work that it never did.
      difference: left === attempt ? difference : undefined,
    }
  if (!isNone(differences)) return { verdict: 'wrong', basis, detail: describeDifferences(differences), difference }

  const untried = untriedIn(tried, attempt)
  if (state.unmatched)
    untried.push(
      `On "${shorten(turn.request, 80)}", it equals only the turn's calls made again. ${withholdsOutput ? '' : state.unmatched}`.trim(),
    )
  const answer = onlyReads ? compareAnswer(turn, reply, workflowIn(bundle).reply ?? '') : undefined
  const both = `\nThe turn answered: ${shorten(turn.answer ?? '', 600)}${withholdsOutput ? '' : `\nThe workflow replied: ${shorten(reply, 600)}`}`
  if (answer?.kind === 'other')
    return {
      verdict: 'wrong',
      basis,
      detail: answer.why + (answer.quote && !withholdsOutput ? ` It is "${answer.quote}".` : '') + both,
    }
  if (answer?.kind === 'unknown')
    return {
      verdict: 'untried',
      basis,
      detail: `The turn changed nothing, and its answer states no fact to compare.${both}`,
    }
  return { verdict: 'reproduced', basis, ...(untried.length > 0 && { untried }) }
}
