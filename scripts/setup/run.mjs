import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { root } from './paths.mjs'

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/** A command has failed, and has already said why. */
export class CommandFailed extends Error {
  /** @param {number | NodeJS.Signals} status its exit code, or the signal that ended it */
  constructor(status) {
    super(`A command ended with ${status}`)
    this.status = status
  }

  /** Ends this process as the command ended, so that a calling shell sees a Ctrl-C as one. */
  exitLikewise() {
    if (typeof this.status === 'number') process.exit(this.status)
    process.exitCode = 128 + constants.signals[this.status]
    process.kill(process.pid, this.status)
  }
}

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** @type {NodeJS.Signals | undefined} */
let stoppedBy

/**
 * Runs a command on this terminal, by default in the checkout.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export async function run(command, args, options) {
  // The previous command may have answered a signal by exiting 0.
  if (stoppedBy) throw new CommandFailed(stoppedBy)
  const child = spawn(command, args, { cwd: root, stdio: 'inherit', ...options })

  /** @param {NodeJS.Signals} signal */
  function relay(signal) {
    stoppedBy = signal
    // The terminal sends Ctrl-C to the child too, and DSH takes a second one as an order to quit at once.
    if (signal !== 'SIGINT') child.kill(signal)
  }

  for (const signal of STOP_SIGNALS) process.on(signal, relay)
  const [code, signal] = await once(child, 'exit')
  for (const signal of STOP_SIGNALS) process.off(signal, relay)
  if (code !== 0) throw new CommandFailed(code ?? signal)
}

/**
 * Like `run`, but leaves stdin and stdout to the task that follows.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function runSetup(command, args, options) {
  return run(command, args, { stdio: ['ignore', process.stderr, process.stderr], ...options })
}
