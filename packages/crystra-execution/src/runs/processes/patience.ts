// How long a command that was asked to stop has to clean up. Signals come to a whole process, so this holds for all its runs.

/** The signals that ask this process to stop. */
export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** The time that a command gets where nobody can press Ctrl-C a second time. docs/reference/runs.md states it. */
const BOUND_MS = 15_000

/** `attended`: a person pressed Ctrl-C at a terminal. `bounded`: any other stop. `over`: they have asked a second time. */
export type Patience = 'bounded' | 'attended' | 'over'

/** Why this process is stopping its runs. */
export interface Interruption {
  /** What commands are sent: SIGINT after Ctrl-C, as a terminal would, and otherwise SIGTERM. */
  signal: 'SIGINT' | 'SIGTERM'
  patience: Patience
}

let interruption: Interruption = { signal: 'SIGTERM', patience: 'bounded' }

export function setInterruption(next: Interruption): void {
  if (interruption.patience !== 'over') interruption = next
}

export const stopSignal = (): Interruption['signal'] => interruption.signal

export function isOverdue(askedAt: number): boolean {
  const { patience } = interruption
  return patience === 'over' || (patience === 'bounded' && performance.now() - askedAt > BOUND_MS)
}

export function describeWait(step: string): string {
  const end =
    interruption.patience === 'attended'
      ? 'Press Ctrl-C again to kill it.'
      : `It is killed if it takes over ${BOUND_MS / 1000} seconds.`
  return `Waiting for step "${step}" to clean up and end. ${end}`
}
