import { oneLine } from '../format.ts'
import type { Front } from '../front.ts'
import { EXIT } from '../verb.ts'
import { readLine, replacementFor } from './bash-words.ts'
import { candidatesFor } from './candidates.ts'

/** Prints a line for each way to complete a command line. With none, the shell offers files. */
export async function answerShell(front: Front, [shell, ...given]: string[]): Promise<number> {
  const line = shell === 'bash' ? readLine(given[0] ?? '') : undefined
  // A broken workflow or store must not garble the prompt. The command itself will name the fault.
  const candidates = await candidatesFor(front, line ? line.words.slice(1) : given).catch(() => [])
  const lines = candidates
    .filter(({ value }) => !/\p{Cc}/u.test(value))
    .map(({ value, about = '' }) =>
      line ? replacementFor(value, line, given[1] ?? '') : `${value}\t${oneLine(about.replace(/\p{Cc}/gu, ' '))}`,
    )
  if (lines.length > 0) front.print(lines.join('\n'))
  return EXIT.succeeded
}
