import type { Json, JsonObject } from '@crystra/host-kit/json'
import { bundleOf } from '../language/bundle.ts'
import { parseWorkflow } from '../language/parse.ts'
import type { Batch } from './entries.ts'
import { memoryLog } from './memory-log.ts'
import type { CallContext, Executor } from './ports.ts'
import type { Call, Event, Outcome, RunSpec } from './protocol.ts'
import { drive, type RunStop, type RunnerOptions } from './runner.ts'

// For tests only: no entry point imports this file.

export const done = (value: Json): Outcome => ({ kind: 'done', value })
export const failed = (message = 'boom', more = {}): Outcome => ({ kind: 'failed', message, ...more })
export const resume = (choices: { retry?: string[]; skip?: string[] } = {}): Event => ({
  type: 'resume',
  by: 'ann',
  retry: [],
  skip: [],
  ...choices,
})

export function answer(step: string, approved: boolean, more: JsonObject = {}): Event {
  const value = { approved, by: 'ann', at: new Date().toISOString(), comment: '', inputs: {}, ...more }
  return { type: 'result', step, outcome: done(value) }
}

export type Behaviour = (call: Call, context: CallContext, count: number) => Outcome | Promise<Outcome>

/** Ends only when it is stopped. */
export const hang: Behaviour = (_, { signal }) =>
  new Promise((resolve) => {
    if (signal.aborted) resolve(failed('killed'))
    signal.addEventListener('abort', () => resolve(failed('killed')))
  })

/** One behaviour a call, and the last from then on. */
export function inTurn(...turns: (Outcome | Behaviour)[]): Behaviour {
  return (call, context, count) => {
    const turn = turns[Math.min(count, turns.length - 1)] ?? failed()
    return typeof turn === 'function' ? turn(call, context, count) : turn
  }
}

export const after =
  (ms: number, outcome: Outcome): Behaviour =>
  () =>
    new Promise((resolve) => setTimeout(resolve, ms, outcome))

/** A fake executor. Unless told otherwise a call gives its tool's `v` argument, or else its step's id. */
export class World {
  readonly calls: Call[] = []
  readonly behaviours: Record<string, Behaviour | Outcome>

  constructor(behaviours: World['behaviours'] = {}) {
    this.behaviours = behaviours
  }

  get ran(): string[] {
    return this.calls.map(({ step }) => step)
  }

  readonly execute: Executor = async (call, context) => {
    const { step, request } = call
    const count = this.ran.filter((other) => other === step).length
    this.calls.push(call)
    context.onDispatch()
    const given = request.kind === 'tool' ? request.args.v : undefined
    const behaviour = this.behaviours[step] ?? this.behaviours['*'] ?? done(given === undefined ? step : given)
    return inTurn(behaviour)(call, context, count)
  }
}

/** `main` and `others` are workflow files less their names. */
export function specOf(main: string, others: Record<string, string> = {}, inputs: JsonObject = {}): RunSpec {
  const parse = (name: string, text: string) => parseWorkflow(`name: ${name}\n${text}`, name).file
  const bundle = bundleOf(parse('main', main))
  for (const [name, text] of Object.entries(others)) bundle.workflows[name] = parse(name, text)
  return { bundle, inputs, run: { id: 'run_1', startedAt: '2026-01-01T00:00:00+00:00', timeZone: 'UTC' } }
}

/** One run, which each `go` takes up as a new process would. */
export class TestRun extends World {
  readonly spec: RunSpec
  readonly batches: Batch[] = []
  readonly inbox: Event[] = []
  private controller = new AbortController()

  constructor(workflow: string | RunSpec, behaviours: World['behaviours'] = {}) {
    super(behaviours)
    this.spec = typeof workflow === 'string' ? specOf(workflow) : workflow
  }

  /** A behaviour that interrupts the run in the middle of its call. */
  readonly interrupt: Behaviour = (...args) => {
    this.controller.abort()
    return hang(...args)
  }

  go(events: Event[] = [], options: Partial<RunnerOptions> = {}): Promise<RunStop> {
    this.controller = new AbortController()
    const { spec, execute, controller } = this
    const log = { ...memoryLog(this.batches), receive: () => this.inbox.splice(0) }
    return drive({ spec, log, execute, events, signal: controller.signal, ...options })
  }

  post(...events: Event[]): Promise<RunStop> {
    this.inbox.push(...events)
    return this.go()
  }
}

export const steps = (...lines: string[]): string => `steps:\n${lines.map((line) => `  - ${line}\n`).join('')}`
