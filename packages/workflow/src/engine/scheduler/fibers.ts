type Wake = (value: unknown) => void

/** A computation that can pause. Unlike a promise it moves only inside `drain`, so replay is exact and synchronous. */
export type Flow<Result> = Generator<(wake: Wake) => void, Result, unknown>

/** Pauses until `register`'s argument is called. */
export function* pause<Value>(register: (wake: (value: Value) => void) => void): Flow<Value> {
  return (yield register) as Value
}

export class Fibers {
  private ready: (() => void)[] = []

  spawn<Result>(flow: Flow<Result>, done?: (result: Result) => void): void {
    const wake: Wake = (value) => {
      this.ready.push(() => {
        const next = flow.next(value)
        if (next.done) done?.(next.value)
        else next.value(wake)
      })
    }
    wake(undefined)
  }

  drain(): void {
    while (this.ready.length > 0) {
      const batch = this.ready
      this.ready = []
      for (const proceed of batch) proceed()
    }
  }
}
