import { messageOf } from '@crystra/host-kit/errors'
import type { Batch } from '@crystra/workflow/engine/entries'
import type { Executor } from '@crystra/workflow/engine/ports'
import { attemptId, type OutputFiles, type Printed, type Turns } from '../../store/output.ts'
import { Capture } from './capture.ts'
import type { Hiding } from './line-reader.ts'
import { isWholeLines, withoutColours } from './readable.ts'

/** The progress that a recorder has to report. */
export type OutputProgress = ({ type: 'output'; step: string } & Printed) | { type: 'message'; text: string }

/** Output waits this long before it goes to its file, so a quick step that succeeds never touches the disk. */
const WRITE_AFTER_MS = 100

/** One try of a step. Most print nothing, and have no capture. */
interface Attempt {
  id: string
  capture?: Capture
  unwritten: Printed[]
  turns: Turns
  timer?: NodeJS.Timeout | undefined
  hasFile?: boolean
}

/** Shows and keeps what the commands of one run print. */
export class OutputRecorder {
  private readonly files: OutputFiles
  private readonly hiding: Hiding
  private readonly onProgress: (progress: OutputProgress) => void
  private readonly attempts = new Map<string, Attempt>()
  private hasWarned = false

  constructor(files: OutputFiles, hiding: Hiding, onProgress: (progress: OutputProgress) => void = () => {}) {
    this.files = files
    this.hiding = hiding
    this.onProgress = onProgress
  }

  /** Gives an executor whose output is recorded. */
  watch(execute: Executor): Executor {
    return async (call, context) => {
      const attempt = this.attempts.get(call.step)
      if (!attempt) return execute(call, context)
      let isOpen = true
      let hasResult = false
      try {
        const outcome = await execute(call, {
          ...context,
          onOutput: (stream, chunk) => isOpen && this.captureOf(call.step, attempt).push(stream, chunk),
        })
        hasResult = outcome.kind === 'done' && !context.signal.aborted
        return outcome
      } finally {
        isOpen = false
        this.end(attempt, hasResult)
      }
    }
  }

  /** Records the output of a command that ran on another machine, which comes all at once with its result. */
  recordWhole(step: string, pieces: Printed[]): void {
    const attempt = this.attempts.get(step)
    if (!attempt) return
    for (const { stream, text } of pieces) this.captureOf(step, attempt).push(stream, Buffer.from(text))
    this.end(attempt, true)
  }

  /** To call with each batch once it is committed. Only then may a result take the place of a try's file. */
  follow({ entries }: Batch, number: number): void {
    for (const [index, entry] of entries.entries()) {
      if (entry.type === 'start')
        this.attempts.set(entry.step, { id: attemptId(number, index), unwritten: [], turns: [] })
      if (entry.type !== 'result') continue
      const attempt = this.attempts.get(entry.step)
      this.attempts.delete(entry.step)
      if (!attempt?.capture || attempt.capture.hasHidden || entry.outcome.kind !== 'done') continue
      // A step can fail with a result, as when that misses its "expect".
      if (entries.some((next) => next.type === 'note' && next.step === entry.step && next.status === 'failed')) {
        this.write(attempt)
        continue
      }
      const { id, turns, hasFile } = attempt
      // With no turns saved, stdout is shown first.
      if (turns.slice(1).some(([stream]) => stream === 'stdout')) this.onDisk(() => this.files.saveTurns(id, turns))
      if (hasFile) this.onDisk(() => this.files.discard(id))
    }
  }

  private captureOf(step: string, attempt: Attempt): Capture {
    return (attempt.capture ??= new Capture(this.hiding, ({ stream, text }) => {
      this.onProgress({ type: 'output', step, stream, text })
      attempt.unwritten.push({ stream, text: withoutColours(text) })
      attempt.timer ??= setTimeout(() => this.write(attempt), WRITE_AFTER_MS)
      if (!isWholeLines(text)) return
      const lines = text.split('\n').length - 1
      const last = attempt.turns.at(-1)
      if (last?.[0] === stream) last[1] += lines
      else attempt.turns.push([stream, lines])
    }))
  }

  private end(attempt: Attempt, hasResult: boolean): void {
    attempt.capture?.end()
    clearTimeout(attempt.timer)
    // Whoever follows a file that was begun reads it to its end.
    if (!hasResult || attempt.hasFile || attempt.capture?.hasHidden) this.write(attempt)
  }

  private write(attempt: Attempt): void {
    attempt.timer = undefined
    if (attempt.unwritten.length === 0) return
    attempt.hasFile = true
    this.onDisk(() => this.files.append(attempt.id, attempt.unwritten.splice(0)))
  }

  /** A run does not depend on these files, so it goes on without them. */
  private onDisk(change: () => void): void {
    try {
      change()
    } catch (error) {
      if (!this.hasWarned)
        this.onProgress({ type: 'message', text: `This run's output cannot be kept: ${messageOf(error)}` })
      this.hasWarned = true
    }
  }
}
