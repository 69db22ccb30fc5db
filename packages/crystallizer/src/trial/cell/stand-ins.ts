// Programs such as gh and kubectl do their work outside the machine. In a cell, a script stands in for each.
import { accessSync, constants, cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { outsidePrograms } from '@crystra/shell/effects'

const OUTSIDE_PROGRAMS = outsidePrograms()

export const NAMES_OUTSIDE_PROGRAM = new RegExp(`(?<![\\w./-])(?:${OUTSIDE_PROGRAMS.join('|')})\\s`)

/** Set while the turn's own command runs again: what that command printed in the turn. */
export const RECORDED_OUTPUT = 'CRYSTRA_RECORDED_OUTPUT'
export const RECORDED_CODE = 'CRYSTRA_RECORDED_CODE'

/**
 * It notes its arguments, and its input as one more where the program would read that.
 * While the turn's own commands run, it keeps their recorded result, under its arguments and
 * under its subcommand. A workflow's call then gets the closer of the two. Where the turn did not ask, gh is logged in
 * and lists no pull request.
 */
const SCRIPT = `#!/bin/sh
here=\${0%/bin/*} program=\${0##*/}
case "$program $* " in
  *[\\ @=]-\\ * | *\\ /dev/stdin\\ * | ssh\\ * | psql\\ * | mysql\\ * | mongosh\\ * | redis-cli\\ *) input=$(cat) ;;
  *) input= ;;
esac
[ -z "$input" ] || set -- "$@" "$input"
printf '%s\\0' "$(($# + 1))" "$program" "$@" >> "$here/calls"
exact=$here/answers/$(printf '%s\\0' "$program" "$@" | cksum | cut -d ' ' -f 1)
loose=$here/answers/$program
for word in "$1" "$2"; do case $word in '' | -* | *[!a-z-]*) break ;; *) loose=$loose.$word ;; esac; done
if [ -n "$${RECORDED_CODE}" ]; then printf '%s\\n' "$${RECORDED_CODE}" "$${RECORDED_OUTPUT}" | tee "$exact" > "$loose"; fi
for answer in "$exact" "$loose"; do
  if [ -f "$answer" ]; then tail -n +2 "$answer"; exit "$(head -n 1 "$answer")"; fi
done
case "$program $1 $2" in 'gh auth status' | 'gh pr list') exit 0 ;; esac
echo "A trial cannot reach outside, and the turn made no such call: $program $*" >&2
exit 1
`

function isInstalled(program: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => {
    try {
      accessSync(join(folder, program), constants.X_OK)
      return true
    } catch {
      return false
    }
  })
}

/** Lays the scripts out in `folder`, whose `bin` goes first on PATH. `answers` is the same folder of an earlier cell. */
export function layStandIns(folder: string, answers: string | undefined): void {
  for (const name of ['bin', 'answers']) mkdirSync(join(folder, name), { recursive: true })
  if (answers) cpSync(join(answers, 'answers'), join(folder, 'answers'), { recursive: true, verbatimSymlinks: true })
  writeFileSync(join(folder, 'stand-in'), SCRIPT, { mode: 0o700 })
  writeFileSync(join(folder, 'calls'), '')
  for (const program of OUTSIDE_PROGRAMS.filter(isInstalled)) symlinkSync('../stand-in', join(folder, 'bin', program))
}

/** Reads the file in which the scripts note their calls. Each call is its program and its arguments. */
export function callsIn(log: string): string[][] {
  const fields = log.split('\0').slice(0, -1)
  const calls: string[][] = []
  while (fields.length > 0) calls.push(fields.splice(0, Number(fields.shift()) || fields.length))
  return calls
}
