import { Workload } from '../../language/expression/budget.ts'
import type { Json } from '@crystra/host-kit/json'
import type { Action, Note, Outcome, Resume, Task } from '../protocol.ts'
import { Fibers, type Flow, pause } from './fibers.ts'
import type { Failure, Halt, Region } from './region.ts'

/** A person can skip a call that is about to start again. */
type Settlement = Outcome | { kind: 'skipped' }

interface OpenTask {
  task: Task
  region: Region
  wake(outcome: Settlement): void
}

/** A workflow's `finally` steps, owed from the moment that it begins. */
export interface CleanUp {
  region: Region
  run(end: RegionEnd<unknown>): Flow<Halt | undefined>
}

export type RegionEnd<Value> = { kind: 'done'; value: Value } | Halt

/** A write in doubt holds its region open, so that no clean-up runs before a person has looked. */
const keepsBusy = (task: Task): boolean => task.type === 'call' || (task.type === 'question' && task.kind === 'doubt')

/** The first failure is the one reported, but what any of them forbids stays forbidden. */
function mergeFailures(first: Failure, later: Failure): Failure {
  return {
    ...first,
    uncertain: first.uncertain || later.uncertain,
    refused: first.refused || later.refused,
    final: first.final || later.final,
  }
}

/** The scheduler's state: its fibers, its open tasks and its halted regions. It knows nothing of steps. */
export class Machine {
  readonly fibers = new Fibers()
  readonly open = new Map<string, OpenTask>()
  readonly cleanUps = new Set<CleanUp>()
  readonly workload = new Workload()
  stepsBegun = 0
  private readonly halted = new Set<Region>()
  private actions: Action[] = []

  /** Runs until every fiber waits, and gives what they asked for. */
  run(): Action[] {
    this.workload.pause()
    do this.fibers.drain()
    while (this.settleOneRegion())
    const { actions } = this
    this.actions = []
    return actions
  }

  note(step: string, status: Note['status'], error?: string): void {
    this.actions.push(error === undefined ? { type: 'note', step, status } : { type: 'note', step, status, error })
  }

  noteValue(step: string, value: Json): void {
    this.actions.push({ type: 'note', step, status: 'succeeded', value })
  }

  perform(task: Task, region: Region): Flow<Settlement> {
    return pause((wake) => {
      this.open.set(task.step, { task, region, wake })
      if (keepsBusy(task)) region.addBusy(1)
      this.actions.push(task)
    })
  }

  settle(step: string, outcome: Outcome): void {
    this.take(step)?.wake(outcome)
  }

  /** Without an outcome, the fiber that waits for the task never goes on. */
  withdraw(step: string, outcome?: Settlement): void {
    const open = this.take(step)
    if (open) this.actions.push({ type: 'withdraw', step })
    if (outcome) open?.wake(outcome)
  }

  tasksWithin(region: Region): Task[] {
    if (this.open.size === 0) return []
    return [...this.open.values()].filter((open) => open.region.isWithin(region)).map(({ task }) => task)
  }

  /** Spares a clean-up inside the region, unless that was cancelled. */
  abortCalls(within: Region): void {
    for (const { task, region } of this.open.values()) {
      if (task.type === 'call' && region.isWithin(within) && !region.isShieldedFrom(within))
        this.actions.push({ type: 'abort', step: task.step })
    }
  }

  /** Waits while the region is halted: for ever, unless a person resumes the run. Gives that resume. */
  *checkpoint(region: Region): Flow<Resume | undefined> {
    let resume: Resume | undefined
    while (region.blocker()) resume = yield* pause<Resume>((wake) => region.blocker()?.frozen.push(wake))
    return resume
  }

  /** Halts the region that catches this, and waits there like `checkpoint`. */
  *raise(region: Region, halt: Halt): Flow<Resume> {
    const catcher = region.catcherOf(halt)
    const crossed: Region[] = []
    for (let inner = region; inner !== catcher && inner.parent; inner = inner.parent) crossed.push(inner)
    this.halt(catcher, halt)
    for (const inner of crossed) inner.escaped++
    const resume = yield* pause<Resume>((wake) => catcher.frozen.push(wake))
    for (const inner of crossed) inner.escaped--
    return resume
  }

  /** The first reason stands, except that nothing succeeds after a failure and a cancellation overrides all. */
  halt(region: Region, halt: Halt): void {
    const overrides = halt.kind === 'cancelled' || (region.halt?.kind === 'stopped' && halt.kind === 'failed')
    if (!region.halt || overrides) region.halt = halt
    else if (region.halt.kind === 'failed' && halt.kind === 'failed') region.halt = mergeFailures(region.halt, halt)
    this.halted.add(region)
  }

  thaw(region: Region, resume: Resume): void {
    region.halt = undefined
    for (const wake of region.frozen.splice(0)) wake(resume)
  }

  /** Starts `body` in the region. The function that it returns waits for the body's value, or for a halt. */
  begin<Value>(region: Region, body: Flow<Value>): () => Flow<RegionEnd<Value>> {
    let end: ((end: RegionEnd<Value>) => void) | undefined
    function* finish(): Flow<void> {
      const value = yield* body
      while (region.halt) yield* pause<Resume>((wake) => region.frozen.push(wake))
      end?.({ kind: 'done', value })
    }
    this.fibers.spawn(finish())
    return () =>
      pause((wake) => {
        end = region.onHalted = (result: RegionEnd<Value>): void => {
          end = region.onHalted = undefined
          wake(result)
        }
      })
  }

  /** Ends a region for good: drops what it still waits for and runs the clean-ups owed inside it, innermost first. */
  *close<Value>(region: Region, end: RegionEnd<Value>): Flow<RegionEnd<Value>> {
    if (end.kind !== 'done') for (const { step } of this.tasksWithin(region)) this.withdraw(step)
    let result = end
    for (const cleanUp of [...this.cleanUps].filter((owed) => owed.region.isWithin(region)).toReversed()) {
      this.cleanUps.delete(cleanUp)
      // A clean-up that waits for a delay or a person must not be dropped by a halt further out.
      region.parent?.addBusy(1)
      const fault = yield* cleanUp.run(result)
      region.parent?.addBusy(-1)
      if (fault && result.kind !== 'failed') result = fault
      else if (fault?.kind === 'failed' && result.kind === 'failed') {
        result = { ...result, message: `${result.message}\nThen step "${fault.step}" failed: ${fault.message}` }
      }
      if (result.kind === 'failed') result = { ...result, final: true }
    }
    return result
  }

  *enclose<Value>(region: Region, body: Flow<Value>): Flow<RegionEnd<Value>> {
    return yield* this.close(region, yield* this.begin(region, body)())
  }

  private take(step: string): OpenTask | undefined {
    const open = this.open.get(step)
    this.open.delete(step)
    if (open && keepsBusy(open.task)) open.region.addBusy(-1)
    return open
  }

  /** Innermost first, since an inner region's end can change an outer one's. */
  private settleOneRegion(): boolean {
    let innermost: Region | undefined
    for (const region of this.halted) {
      if (region.busy + region.escaped === 0 && region.depth > (innermost?.depth ?? -1)) innermost = region
    }
    if (!innermost?.halt) return false
    this.halted.delete(innermost)
    innermost.onHalted?.(innermost.halt)
    return true
  }
}
