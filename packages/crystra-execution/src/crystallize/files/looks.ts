// Steps that no lesson made. They look at a file before a write replaces it.
import type { StepFile } from '../../workflow/schema.ts'
import type { Look } from '../program.ts'

/** Ends the id of a look that is a command. It prints only what is amiss. No learned id has two underscores together. */
export const SHELL_LOOK = '__look'

const IS_THERE = 'The file to create is there already.'
/** How the read tool refuses a file that is there. */
const UNREADABLE = '(?i)binary file|invalid UTF-8|byte limit|is over [0-9]|permission denied'

export const absence =
  (file_path: string): Look =>
  (id, when) => {
    const [found, error] = ['steps', 'errors'].map((root) => `${root}.${id}_before`)
    return [
      { id: `${id}_before`, ...(when && { if: when }), tool: 'read', with: { file_path, limit: 1 }, optional: true },
      {
        if: `type(${found}) == map && has(${found}.lines) || toJson(${error}).matches("${UNREADABLE}")`,
        fail: IS_THERE,
      },
    ]
  }

const byShell =
  (step: Pick<StepFile, 'run' | 'env'>, fail: string): Look =>
  (id, when) => [
    { id: id + SHELL_LOOK, ...(when && { if: when }), ...step, effect: 'read' },
    { if: `${when ? `steps.${id}${SHELL_LOOK} != null && ` : ''}steps.${id}${SHELL_LOOK}.stdout != ""`, fail },
  ]

/** For words that only the shell can expand. */
export function expandedAbsence(file: string, named?: string): Look {
  const test = (path: string): string => `if [ -f ${path} ]; then echo there; fi`
  const run = named ? `for file in ${named}; do ${test(`${file}/"$(basename "$file")"`)}; done` : test(file)
  return byShell({ run }, IS_THERE)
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
