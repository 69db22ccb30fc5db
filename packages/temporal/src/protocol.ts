// What the workflow, the workers and the fronts say to each other through Temporal.
import type { Batch, Event, Home, Outcome, RunStop, RunFacts, RunSpec, StepOrder } from './engine.ts'

export const RUN_WORKFLOW = 'crystraRun'
export const LOCK_WORKFLOW = 'crystraLock'

/** All of a run, as it passes from one execution to the next. */
export interface RunState {
  spec: RunSpec
  facts: RunFacts
  heartbeatMs: number
  batches: Batch[]
  /** To apply before anything starts. */
  events: Event[]
  /** What people have sent, by slot. The first wins. */
  posts: Record<string, Event>
  home?: Home
  /** Steps whose worker vanished. */
  lost: string[]
  isInterrupted?: boolean
  /** Where it stands while it does nothing. */
  rest?: RunStop
}

export interface Progress {
  batches: Batch[]
  /** Only with the last of the batches, and only once all that was sent has taken effect. */
  rest?: RunStop
  /** What it is held up by. */
  remark?: string
  home?: Home
}

export interface Activities {
  /** Gives the queue of the worker's own site. */
  claim(): Promise<string>
  step(order: StepOrder): Promise<Outcome>
  takeLock(name: string, run: string): Promise<void>
  freeLock(name: string, run: string): Promise<void>
}

export const MESSAGES = {
  progress: 'progress',
  post: 'post',
  resume: 'resume',
  interrupt: 'interrupt',
  admit: 'admit',
  tokens: 'tokens',
} as const

/** One setting serves every workspace, so the folder's name keeps one project's steps out of another's. */
export const queueOf = (taskQueue: string, project: string): string => `${taskQueue}/${project}`

export const hasEnded = ({ status }: RunStop): boolean =>
  status === 'succeeded' || status === 'failed' || status === 'cancelled'
