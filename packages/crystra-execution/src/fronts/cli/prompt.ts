import { createInterface } from 'node:readline/promises'
import { printable } from '@crystra/host-kit/text'

let turn: Promise<unknown> = Promise.resolve()

/** Asks on the terminal, one question at a time. There is no answer without a terminal, or once the question is withdrawn. */
export function askYesNo(question: string, detail: string, signal?: AbortSignal): Promise<boolean | undefined> {
  const answer = turn.then(() => (process.stdin.isTTY && !signal?.aborted ? ask(question, detail, signal) : undefined))
  turn = answer
  return answer
}

async function ask(question: string, detail: string, signal: AbortSignal | undefined): Promise<boolean | undefined> {
  process.stderr.write(`${printable(detail)}\n`)
  // Not raw, so that Ctrl-C is a signal here as anywhere else.
  const lines = createInterface({ input: process.stdin, output: process.stderr, terminal: false })
  const closed = new Promise<undefined>((resolve) => lines.once('close', () => resolve(undefined)))
  const answer = await Promise.race([lines.question(`${question} [y/N] `, { signal }), closed]).catch(() => undefined)
  lines.close()
  return answer === undefined ? undefined : /^y(es)?$/i.test(answer.trim())
}
