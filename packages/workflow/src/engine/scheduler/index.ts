import { workflowIn } from '../../language/bundle.ts'
import { forShowing } from '../../language/undecodable.ts'
import type { Action, Choices, Ending, Event, Resume, RunSpec, Task } from '../protocol.ts'
import { type Flow, pause } from './fibers.ts'
import { ask } from './leaves.ts'
import { Machine } from './machine.ts'
import { StepRecord } from './record.ts'
import { type Failure, Region } from './region.ts'
import { objectionToRewind, rewind } from './rewind.ts'
import type { Scope } from './scope.ts'
import { sourcesOfFailures } from './sources.ts'
import { enterWorkflow } from './workflow.ts'

const CONFIRM_STEP = 'inputs'

/**
 * Decides what a run does next. It has no clock, no randomness and no effects: the same events in the same order
 * give the same actions, so resuming is feeding it the journal.
 */
export class Scheduler {
  /** Set once the run has ended. A `resume` event clears a resumable failure. */
  ending: Ending | undefined
  private readonly spec: RunSpec
  private readonly record = new StepRecord()
  private machine = new Machine()
  private root = new Region(undefined, () => true)
  private isCancelled = false
  private onResume: ((resume: Resume | undefined) => void) | undefined

  constructor(spec: RunSpec) {
    this.spec = spec
    this.start(spec)
  }

  /** Without an event: the run's first actions. */
  advance(event?: Event): Action[] {
    if (event?.type === 'resume' && event.rewinds) return this.objectionToRewind(event) ? [] : this.rewind(event)
    if (event?.type === 'result') this.machine.settle(event.step, event.outcome)
    else if (event?.type === 'cancel') this.cancel()
    else if (event) this.obey(event)
    if (event && event.type !== 'result') this.onResume?.(event.type === 'resume' ? event : undefined)
    return this.machine.run()
  }

  openTasks(): Task[] {
    return this.machine.tasksWithin(this.root)
  }

  taskAt(step: string): Task | undefined {
    return this.machine.open.get(step)?.task
  }

  /** Says why the run cannot go back for these choices, as the end of a sentence. Such an event would change nothing. */
  objectionToRewind(choices: Choices): string | undefined {
    if (this.isCancelled) return 'the run was cancelled.'
    if (this.ending?.status === 'succeeded') return 'the run has succeeded.'
    return objectionToRewind(this.record, choices)
  }

  /** The calls and gates whose results the failed steps used. Some may be writes, which cannot be retried. */
  sourcesOfFailures(): string[] {
    return sourcesOfFailures(this.record)
  }

  /** Whether the step, or one inside it, is a write that succeeded. */
  hasWritten(step: string): boolean {
    return (
      this.record
        .find(step)
        ?.tree()
        .some(({ write }) => write === 'succeeded') ?? false
    )
  }

  private start(spec: RunSpec): void {
    this.machine.fibers.spawn(this.main(spec), (ending) => (this.ending = ending))
  }

  /** Drops every fiber and starts from the top. No call may be under way, so the runner feeds this only as it begins. */
  private rewind(choices: Choices): Action[] {
    const withdrawn = this.openTasks().map(({ step }): Action => ({ type: 'withdraw', step }))
    this.machine = new Machine()
    this.root = new Region(undefined, () => true)
    this.ending = this.onResume = undefined
    for (const step of rewind(this.record, choices)) this.machine.note(step, 'pending')
    for (const step of choices.skip) this.machine.note(step, 'skipped')
    this.start({ ...this.spec, confirmInputs: false })
    return [...withdrawn, ...this.machine.run()]
  }

  private *main({ bundle, inputs, run, confirmInputs }: RunSpec): Flow<Ending> {
    const { machine, root } = this
    const workflow = workflowIn(bundle)
    const scope: Scope = {
      machine,
      region: root,
      bundle,
      workflow,
      budgets: [],
      path: '',
      record: this.record,
      frame: undefined,
      variables: { run: { changedFiles: null, ...run } },
    }
    if (confirmInputs) {
      const prompt = `Run ${workflow.name} with these inputs?`
      const end = yield* machine.enclose(
        root,
        ask({ ...scope, path: CONFIRM_STEP }, { kind: 'inputs', prompt, evidence: inputs }),
      )
      if (end.kind !== 'done' || !end.value?.approved) return { status: 'cancelled', declined: end.kind === 'done' }
      machine.note(CONFIRM_STEP, 'succeeded')
    }

    const { region, body, stopped } = enterWorkflow(workflow, inputs, scope)
    const ended = machine.begin(root, machine.enclose(region, body))
    let outer = yield* ended()
    while (outer.kind === 'failed' && !outer.final && machine.cleanUps.size === 0) {
      this.ending = failed(outer, true)
      const resume = yield* pause<Resume | undefined>((wake) => (this.onResume = wake))
      this.ending = this.onResume = undefined
      if (resume) machine.thaw(root, resume)
      outer = yield* ended()
    }
    outer = yield* machine.close(root, outer)
    const end = outer.kind === 'done' ? outer.value : outer
    if (end.kind === 'failed') return failed(end, false)
    if (end.kind === 'cancelled') return { status: 'cancelled' }
    return { status: 'succeeded', ...forShowing(end.kind === 'done' ? end.value : stopped(end.message)) }
  }

  private obey({ retry, skip }: Resume): void {
    for (const step of [...retry, ...skip]) {
      const task = this.taskAt(step)
      const isDoubt = task?.type === 'question' && task.kind === 'doubt'
      if (isDoubt) this.machine.withdraw(step, { kind: 'done', value: { approved: retry.includes(step) } })
      else if (task?.type === 'call' && skip.includes(step)) this.machine.withdraw(step, { kind: 'skipped' })
    }
  }

  private cancel(): void {
    const { machine, root } = this
    this.isCancelled = true
    machine.halt(root, { kind: 'cancelled' })
    for (const { task, region } of machine.open.values()) {
      // A clean-up that is already under way is cancelled too: nothing else could stop it.
      for (let outer: Region | undefined = region; outer; outer = outer.parent) {
        if (outer.shielded) machine.halt(outer, { kind: 'cancelled' })
      }
      if (task.type !== 'call') machine.withdraw(task.step)
    }
    machine.abortCalls(root)
  }
}

function failed({ step, message, refused = false, standsAlone }: Failure, resumable: boolean): Ending {
  return {
    status: 'failed',
    error: forShowing(step === '' || standsAlone ? message : `Step "${step}" failed: ${message}`),
    resumable,
    refused,
  }
}
