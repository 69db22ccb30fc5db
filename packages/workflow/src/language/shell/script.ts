import type { CommandPiece } from './command.ts'
import { escaped } from './escapes.ts'
import { hasMarkerByte, misleadsOldBash } from './old-bash.ts'
import type { Slot } from './slots.ts'

export interface Script {
  text: string
  /** Values that the script reads first from its standard input, each ended by a NUL byte. */
  input: string
}

/** Linux takes 128 KiB in one argument, and a character can cost four bytes once quoted. */
const INLINE_CHARACTERS = 16_000

const escapeQuotes = (text: string): string => text.replaceAll("'", `'\\''`)
const quote = (text: string): string => `'${escapeQuotes(text)}'`

/** This takes no more of the input than one value, and works in the bash 3.2 that macOS ships. */
const readInto = (variable: string): string => `LC_ALL=C IFS= read -r -d '' ${variable}`

/** Looking for the NUL costs a system call for each byte. A newer bash can be told the length instead. */
function readLargeInto(variable: string, text: string): string {
  const byLength = `LC_ALL=C read -r -N ${new TextEncoder().encode(text).length} ${variable}; read -r -d '' _`
  return `if [ "$BASH_VERSINFO" -ge 5 ]; then ${byLength}; else ${readInto(variable)}; fi`
}

function inline(slot: Slot, value: string | string[]): string {
  if (Array.isArray(value)) return value.map(quote).join(' ')
  if (slot === 'single') return escapeQuotes(value)
  return slot === 'double' ? `"${quote(value)}"` : quote(value)
}

function assignments(variable: string, value: string | string[]): string[] {
  if (!Array.isArray(value)) return [`${variable}=${quote(value)}`]
  if (!value.some(hasMarkerByte)) return [`${variable}=(${value.map(quote).join(' ')})`]
  return value.map((word, index) => `${variable}[${index}]=${quote(word)}`)
}

function expand(slot: Slot, variable: string): string {
  if (slot === 'single') return `'"\${${variable}}"'`
  return slot === 'double' || slot === 'heredoc' ? `\${${variable}}` : `"\${${variable}}"`
}

/**
 * Values are quoted in place, so that approvals and rules see the real command. One that is too large for a command
 * line, or that `isPrivate`, is read into a variable from standard input instead.
 */
export function buildScript(pieces: CommandPiece[], isPrivate: (text: string) => boolean): Script {
  const prelude: string[] = []
  let input = ''
  let room = INLINE_CHARACTERS
  const body = pieces.map((piece, index) => {
    if (typeof piece === 'string') return piece
    const { slot, viaVariable, escapes } = piece
    const value = typeof piece.value === 'string' ? escaped(piece.value, escapes) : piece.value
    const variable = `crystra_${index}`
    const isList = Array.isArray(value)
    const text = isList ? value.map((word) => `${word}\0`).join('') : value
    if (text === '' || (text.length <= room && !isPrivate(escapes ? String(piece.value) : text))) {
      room -= text.length
      if (!viaVariable && !misleadsOldBash(text, pieces.slice(0, index))) return inline(slot, value)
      prelude.push(...assignments(variable, value))
      return expand(slot, isList ? `${variable}[@]` : variable)
    }
    input += isList ? text : `${text}\0`
    if (isList) {
      prelude.push(
        `${variable}=(); for _ in {1..${value.length}}; do ${readInto('crystra_item')}; ${variable}+=("$crystra_item"); done`,
      )
      return expand(slot, `${variable}[@]`)
    }
    prelude.push(text.length > INLINE_CHARACTERS ? readLargeInto(variable, text) : readInto(variable))
    return expand(slot, variable)
  })
  return { text: [...prelude, body.join('')].join('; '), input }
}

/** The command as a person would read it. */
export function showCommand(pieces: CommandPiece[]): string {
  const show = (piece: CommandPiece): string => {
    if (typeof piece === 'string') return piece
    const { slot, value } = piece
    return slot === 'heredoc' ? String(value) : inline(slot, value)
  }
  return pieces.map(show).join('')
}
