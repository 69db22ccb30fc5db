import { setTimeout as sleep } from 'node:timers/promises'
import type { Json } from '@crystra/host-kit/json'
import type { Entry } from '@crystra/workflow/engine/entries'
import { plannedStep } from '@crystra/workflow/language/planned-step'
import { journalOf } from '../../store/open.ts'
import { attemptId, type Printed } from '../../store/output.ts'
import type { RunRecord } from '../../store/runs.ts'
import type { Crystra } from '../crystra.ts'
import type { Progress } from '../driver/job.ts'
import { showValue } from '../reports/show-value.ts'
import { AttemptOutput, isCommand } from '../output/attempt-output.ts'
import { isWholeLines, readableLines, withoutColours } from '../output/readable.ts'
import { conditionOfSkipped } from './step-logs.ts'

const POLL_MS = 100

export interface Follower {
  wants(step: string): boolean
  onProgress(progress: Progress): void
  /** Ends the following, and leaves the run alone. */
  signal?: AbortSignal | undefined
}

export const describeCondition = (condition: string): string => `Its condition was false: ${condition}`

/** Tells of a run from its beginning until it stops, whichever process is working on it. */
export async function followRun(
  crystra: Crystra,
  run: RunRecord,
  { wants, onProgress, signal }: Follower,
): Promise<void> {
  const journal = journalOf(crystra)
  const { bundle } = journal.manifest(run.digest)
  const open = new Map<string, AttemptOutput>()
  const begun = new Set<string>()

  function show(step: string, pieces: Printed[]): void {
    const last = new Map(pieces.map((piece) => [piece.stream, piece]))
    for (const piece of pieces) {
      if (isWholeLines(piece.text) || last.get(piece.stream) === piece) onProgress({ type: 'output', step, ...piece })
    }
  }
  function finish(step: string, result?: Json): void {
    show(step, open.get(step)?.finish(result) ?? [])
    open.delete(step)
  }
  function say(step: string, text: string): void {
    show(step, [{ stream: 'stdout', text: withoutColours(readableLines(`${text}\n`)) }])
  }
  function take(entry: Extract<Entry, { step: string }>, id: string): void {
    const { step } = entry
    if (entry.type === 'result') finish(step, entry.outcome.kind === 'done' ? entry.outcome.value : undefined)
    else if (entry.type === 'question') begun.add(step)
    else if (entry.type === 'start') {
      finish(step)
      begun.add(step)
      if (isCommand(plannedStep(bundle, step))) open.set(step, new AttemptOutput(journal.output(run), id))
    } else if (entry.type === 'note') {
      if (entry.status === 'pending') begun.delete(step)
      const condition = entry.status === 'skipped' ? conditionOfSkipped(bundle, step, begun.has(step)) : undefined
      if (condition !== undefined) say(step, describeCondition(condition))
      if (entry.value !== undefined) say(step, showValue(entry.value) || '{}')
    }
  }

  for (let next = 0, isRunning = true; isRunning && !signal?.aborted;) {
    // The status is read first, so that nothing which came before the stop is missed.
    isRunning = crystra.run(run.id).status === 'running'
    for (const [number, batch] of journal.batchesFrom(run, next)) {
      next = number + 1
      for (const [index, entry] of batch.entries.entries()) {
        if (!('step' in entry) || !wants(entry.step)) continue
        take(entry, attemptId(number, index))
        onProgress({ type: 'batch', batch: { ...batch, entries: [entry] } })
      }
    }
    for (const [step, output] of open) show(step, output.read())
    if (isRunning) await sleep(POLL_MS)
  }
  for (const step of open.keys()) finish(step)
}
