// Which arguments of a command would become options if they started with "-".
import { splitOptions } from './options.ts'
import { tableOf } from './table.ts'
import { programOf, type Word } from './words.ts'
import { startedBy } from './wrappers.ts'

/** The options whose value may well start with "-". The other options of these programs are taken for flags. */
const VALUED = tableOf<RegExp>([
  ['git', /^(?:-[a-zA-Z]*m|-[eSG]|--(?:message|grep|format|since|until|sort|trailer))$/],
  ['grep egrep fgrep zgrep rg sed gsed', /^(?:-[a-zA-Z]*e|--(?:regexp|expression|replace))$/],
  ['head tail', /^-[nc]$/],
  ['sort', /^-t$/],
  ['touch', /^-d$/],
  ['truncate', /^-s$/],
  ['rm rmdir unlink shred cp mv ln mkdir tee cat ls du wc stat diff chmod chown chgrp rsync gzip jq tr', /^--suffix$/],
])

/** Flags that mean the same to most programs. After any other option, an unknown program is taken to want a value. */
const COMMON_FLAG = /^--(?:force|recursive|verbose|quiet|all|yes|global|save(?:-dev)?|dry-run|no-[\w-]+)$/

const TAKES_ONLY_TEXT = /^(?::|true|false|test|\[|expr|export|local|declare|readonly|return|exit)$/

/** Whether the program is known to read every argument that starts with "-" as an option. */
export const readsAnyDash = (words: Word[]): boolean => VALUED.has(programOf(words))

export function possibleOptionsIn(words: Word[]): Word[] {
  const program = programOf(words)
  const args = words.slice(1)
  if (TAKES_ONLY_TEXT.test(program)) return []
  // These stop reading options at their first operand, or at the code that they are given.
  if (program === 'echo' || program === 'printf') return splitOptions(args).operands.slice(0, 1)
  const [started] = startedBy(words)
  if (started?.kind === 'script' || (started?.kind === 'code' && /^python|awk$/.test(program))) return []

  // What a wrapper starts is read in its own right.
  const own =
    started?.kind === 'command' ? args.filter(({ node }) => !started.words.some((word) => word.node === node)) : args
  const end = own.findIndex(({ text }) => text === '--')
  const takesValue = ({ text }: Word): boolean =>
    VALUED.get(program)?.test(text) ?? (/^-[^=]+$/.test(text) && !COMMON_FLAG.test(text))
  return own.slice(0, end < 0 ? undefined : end).filter((_, at) => {
    const [last, beforeLast] = [own[at - 1], own[at - 2]]
    return !(last && takesValue(last)) && !/^--arg(?:json)?$/.test(beforeLast?.text ?? '')
  })
}
