// Steps that no lesson made. They look at a file before a write replaces it.
import type { StepFile } from '@crystra/workflow/language/schema'
import type { Look } from '../program.ts'
import type { Guard } from '../terms/term.ts'
import { guardSteps } from '../steps.ts'
import { SHELL_LOOK } from '../../trial/replay/rehearse.ts'

/** Reads a file, and hands back unless the guard that `guardOf` makes of the result holds. */
export const byFile =
  (file: string, purpose: string, guardOf: (found: string) => Guard): Look =>
  (id, when) => [
    { id: `${id}_${purpose}`, ...(when && { if: when }), file },
    ...guardSteps([guardOf(`steps.${id}_${purpose}`)], when),
  ]

export const absence = (file: string): Look =>
  byFile(file, 'target', (found) => ({ holds: `!${found}.exists`, otherwise: `${file} is there already.` }))

export const byShell =
  (step: Pick<StepFile, 'run' | 'env'>, otherwise: string): Look =>
  (id, when) => [
    { id: id + SHELL_LOOK, ...(when && { if: when }), ...step, effect: 'read' },
    ...guardSteps([{ holds: `steps.${id}${SHELL_LOOK}.stdout == ""`, otherwise }], when),
  ]

/** For words that only the shell can expand. */
export function expandedAbsence(file: string, named?: string): Look {
  const test = (path: string): string => `if [ -f ${path} ]; then echo there; fi`
  const run = named ? `for file in ${named}; do ${test(`${file}/"$(basename "$file")"`)}; done` : test(file)
  return byShell({ run }, 'The file to create is there already.')
}

/** What a write leaves in a file, of the bytes that a read does not show. */
export interface Bytes {
  hasReturns: boolean
  endsLine: boolean | undefined
  /** A command's output loses its blank last lines. */
  isTrimmed: boolean
}

export function sameBytes(path: string, { hasReturns, endsLine, isTrimmed }: Bytes): Look {
  const faults = [
    `${hasReturns ? '! ' : ''}grep -q $'\\r' < "$FILE"`,
    `[ "$(head -c 3 < "$FILE")" = $'\\357\\273\\277' ]`,
    ...(endsLine === undefined ? [] : [`[ ${endsLine ? '-n' : '-z'} "$(tail -c 1 < "$FILE")" ]`]),
    ...(isTrimmed ? ['[ -z "$(tail -n 1 < "$FILE")" ]'] : []),
  ]
  return byShell(
    { run: `if [ -s "$FILE" ] && { ${faults.join(' ||\n  ')}; }; then echo differs; fi`, env: { FILE: path } },
    'Writing the file would change its line endings or its byte order mark.',
  )
}
