import type { Fault, Resume } from '../protocol.ts'

export interface Failure extends Fault {
  kind: 'failed'
  step: string
  /** Resuming would only fail the same way, or would follow a clean-up. */
  final?: boolean
}

/** Why a region starts no more steps. */
export type Halt = Failure | { kind: 'stopped'; message: string } | { kind: 'cancelled' }

/**
 * A part of a run that halts as one: the run itself, a workflow, or one try of a step. Steps that have begun finish;
 * the others freeze where they are, which is what lets a failed run go on from there.
 */
export class Region {
  readonly parent: Region | undefined
  readonly depth: number
  readonly catches: (halt: Halt) => boolean
  /** A clean-up goes on although the regions around it have halted. */
  readonly shielded: boolean
  halt: Halt | undefined
  /** Tasks inside it that must end before it does. */
  busy = 0
  /** Failures inside it that an outer region caught. It stays open, since a resume goes on from them. */
  escaped = 0
  frozen: ((resume: Resume) => void)[] = []
  /** Set while its owner waits. Called once it has halted and is no longer busy. */
  onHalted: ((halt: Halt) => void) | undefined

  constructor(parent: Region | undefined, catches: (halt: Halt) => boolean, shielded = false) {
    this.parent = parent
    this.depth = parent ? parent.depth + 1 : 0
    this.catches = catches
    this.shielded = shielded
  }

  /** The halted region that keeps this one from starting a step. */
  blocker(): Region | undefined {
    if (this.halt) return this
    return this.shielded ? undefined : this.parent?.blocker()
  }

  catcherOf(halt: Halt): Region {
    // After a stop, a step that was still running can yet fail the workflow.
    return this.catches(halt) || this.halt?.kind === 'stopped' || !this.parent ? this : this.parent.catcherOf(halt)
  }

  /** Whether a clean-up that is still going lies between this region and an outer one. */
  isShieldedFrom(outer: Region): boolean {
    if (this === outer) return false
    return (this.shielded && this.halt?.kind !== 'cancelled') || (this.parent?.isShieldedFrom(outer) ?? false)
  }

  isWithin(other: Region): boolean {
    return this === other || (this.parent?.isWithin(other) ?? false)
  }

  addBusy(change: 1 | -1): void {
    this.busy += change
    this.parent?.addBusy(change)
  }
}
