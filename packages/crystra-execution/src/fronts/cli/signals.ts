import { type Interruption, SIGNALS } from '../../runs/processes/patience.ts'

/** `npm run` and `timeout` pass on a signal that this process also got directly. Those two are one request. */
const ECHO_MS = 150

/** Turns this process's signals into requests to stop, of which the second kills. Gives the function that ends that. */
export function onInterruption(listener: (interruption: Interruption) => void): () => void {
  let last: { at: number; interruption: Interruption } | undefined
  function onSignal(name: NodeJS.Signals): void {
    const at = performance.now()
    // A terminal that closes sends SIGHUP more than once, and leaves nobody to press Ctrl-C again.
    if (last && name === 'SIGHUP') {
      if (last.interruption.patience === 'attended') listener({ ...last.interruption, patience: 'bounded' })
      return
    }
    if (last && at - last.at < ECHO_MS) return
    const isAttended = name === 'SIGINT' && (process.stdin.isTTY || process.stderr.isTTY)
    const patience = last ? 'over' : isAttended ? 'attended' : 'bounded'
    last = { at, interruption: { signal: name === 'SIGINT' ? name : 'SIGTERM', patience } }
    listener(last.interruption)
  }
  for (const signal of SIGNALS) process.on(signal, onSignal)
  return () => SIGNALS.forEach((signal) => process.off(signal, onSignal))
}
