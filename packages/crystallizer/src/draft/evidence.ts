// What the drafter is shown of a chore. A text is redacted before it is cut, since half of a secret is not known for one.
import { dirname } from 'node:path'
import { isObject } from '@crystra/host-kit/json'
import { fence, shorten } from '@crystra/host-kit/text'
import type { FileChange } from '@crystra/snapshots'
import { toBashResult } from '../evidence/lessons/bash-result.ts'
import type { TraceCall } from '../evidence/trace.ts'
import { diffOf } from '../trial/compare/files.ts'
import { describeRefs } from '../trial/compare/refs.ts'
import type { Outcome } from '../evidence/outcome.ts'
import type { Scene } from '../trial/scene.ts'
import { hasOnlyLog, type Trial } from '../trial/trial.ts'
import type { Turn } from '../evidence/turns/turn.ts'
import { decodeText } from '@crystra/workflow/language/change/file-value'

/** Redacts every text in a value. */
export type Mask = <Value>(value: Value) => Value

/** In characters, except for the counts of paths. docs/guides/crystallize.md lists them. */
const MOST = {
  result: 1000,
  loggedResult: 3000,
  calls: 6000,
  diffs: 6000,
  answer: 1500,
  file: 5000,
  files: 24_000,
  changed: 20,
  listed: 100,
}

/** As many of the parts as fit, in order. */
function within(limit: number, parts: string[], noun: string): string {
  let room = limit
  const kept = parts.filter(({ length }) => length <= room && (room -= length) >= 0)
  return [
    ...kept,
    ...(kept.length < parts.length ? [`(${parts.length - kept.length} more ${noun} left out)`] : []),
  ].join('\n')
}

/** With a scene, the files and the diff are shown apart, so the calls need not repeat them. */
function showCall({ tool, args, result, failed }: TraceCall, hasScene: boolean): string {
  const { command, file_path: path } = isObject(args) ? args : {}
  const limit = hasScene ? MOST.result : MOST.loggedResult
  if (tool === 'bash') {
    const { stdout, stderr, exitCode } = toBashResult(result)
    const printed = shorten([stdout, stderr].filter(Boolean).join('\n'), limit)
    return [`$ ${shorten(String(command), MOST.loggedResult)}`, printed, exitCode !== 0 && `[exit code ${exitCode}]`]
      .filter(Boolean)
      .join('\n')
  }
  if (hasScene && !failed && typeof path === 'string') return `${tool} ${path}`
  if (hasScene && tool === 'glob') return `glob ${JSON.stringify(args)}`
  return `${tool} ${shorten(JSON.stringify(args), limit)}\n${failed ? 'failed' : 'gave'}: ${shorten(JSON.stringify(result), limit)}`
}

/** Also what is only in a commit, as when the turn went back to the branch that it came from. */
function changesIn({ files, committed }: Outcome): FileChange[] {
  const all = [...committed.values(), ...files.values()]
  return [...new Map(all.map((change) => [change.path.toString('latin1'), change])).values()]
}

async function showEffect({ expected, control }: Scene, trial: Trial): Promise<string> {
  const changes = changesIn(expected)
  const diffs = changes
    .slice(0, MOST.changed)
    .map(({ path, before, after }) => diffOf(String(path), [before, after], ['a', 'b'], trial.read))
  const ignored = [...(control?.outcome.ignored.keys() ?? [])].slice(0, MOST.changed)
  const lines = [
    changes.length > 0 ? fence(within(MOST.diffs, await Promise.all(diffs), 'diffs')) : 'No tracked file changed.',
    ...(changes.length > MOST.changed ? [`${changes.length} files changed in all.`] : []),
    ...describeRefs(expected).map((sentence) => `It ${sentence}.`),
    ...(ignored.length > 0 ? [`It changed ignored files: ${ignored.join(', ')}`] : []),
    ...(control?.blocked ?? []).map(
      ({ args }) =>
        `This cannot work in a trial, so it must be one "run" step, word for word: ${JSON.stringify(Object(args).command)}`,
    ),
  ]
  return lines.join('\n')
}

async function showTurn(logged: Turn, index: number, trial: Trial, mask: Mask): Promise<string> {
  const scene = await trial.sceneOf(logged)
  const turn = mask(logged)
  const calls = turn.calls.map((call) => showCall(call, scene !== undefined))
  return [
    `## Turn ${index + 1}, at ${turn.at}`,
    `Request: ${turn.request}`,
    `Calls:\n${fence(within(scene ? MOST.calls : MOST.calls * 2, calls, 'calls'))}`,
    scene
      ? `Effect:\n${await showEffect(scene, trial)}`
      : hasOnlyLog(turn)
        ? 'The workspace as it was is not known, so this turn cannot check your workflow. Work out its effect from the calls.'
        : 'The workflow is replayed against these results, so make the same calls.',
    `Answer: ${shorten(turn.answer ?? '', MOST.answer)}`,
  ].join('\n\n')
}

/** The files that the turns changed, then those that their calls name, as they were before the last of the turns. */
async function showFiles(turns: Turn[], trial: Trial, mask: Mask): Promise<string[]> {
  const scenes = (await Promise.all(turns.map((turn) => trial.sceneOf(turn)))).filter((scene) => scene !== undefined)
  const last = scenes.at(-1)?.start ?? (turns.some(hasOnlyLog) ? await trial.premises.today() : undefined)
  if (!last) return []
  const tree = new Map(
    (await trial.snapshots.list(last.before.files)).map(({ path, version }) => [String(path), version]),
  )
  const changed = scenes.toReversed().flatMap(({ expected }) => changesIn(expected).map(({ path }) => String(path)))
  const named = turns
    .toReversed()
    .flatMap(({ calls }) => JSON.stringify(calls.map(({ args }) => args)).split(/\\n|[\s"'\\;|&<>()]+/))
  const wanted = [...new Set([...changed, ...named])].filter((path) => tree.has(path))
  const files = wanted.slice(0, MOST.changed * 2).map(async (path) => {
    const version = tree.get(path)
    const text = version && decodeText(await trial.read(version))
    return `### ${path}\n${text === undefined ? 'It is not text.' : fence(shorten(mask(text).replace(/\n$/, ''), MOST.file))}`
  })
  const near = new Set(['.', ...changed.map(dirname), ...wanted.map(dirname)])
  const paths = [...tree.keys()].toSorted((a, b) => Number(near.has(dirname(b))) - Number(near.has(dirname(a))))
  return [
    `## The workspace, ${scenes.length > 0 ? 'before the last of these turns' : 'as it is today'}`,
    `${tree.size} files${tree.size > MOST.listed ? ', among them' : ''}:\n${fence(paths.slice(0, MOST.listed).toSorted().join('\n'))}`,
    within(MOST.files, await Promise.all(files), 'files'),
  ]
}

export async function showEvidence(turns: Turn[], trial: Trial, mask: Mask): Promise<string> {
  const shown: string[] = []
  for (const [index, turn] of turns.entries()) shown.push(await showTurn(turn, index, trial, mask))
  return [...shown, ...(await showFiles(turns, trial, mask))].join('\n\n')
}
