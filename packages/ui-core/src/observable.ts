import { useSyncExternalStore } from 'react'

/** A value that components can follow. */
export class Observable<Value> {
  private readonly listeners = new Set<() => void>()
  private value: Value

  constructor(value: Value) {
    this.value = value
  }

  readonly get = (): Value => this.value

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  set(value: Value): void {
    if (value === this.value) return
    this.value = value
    for (const listener of this.listeners) listener()
  }
}

export const useObserved = <Value>({ subscribe, get }: Observable<Value>): Value => useSyncExternalStore(subscribe, get)
