// Regular expressions that find one kind of value between plain texts, in words. Any other is quoted as it is.
import { inPlace, literal, type Meaning, say } from './meaning.ts'
import type { Wording } from './wordings.ts'

const KINDS = new Map<string, Wording>([
  ['\\d+', 'whole number'],
  ['\\d+\\.\\d+', 'decimal number'],
  ['v?\\d+\\.\\d+\\.\\d+', 'version number'],
  ['[\\w.-]+', 'name'],
  ['[^\\s"\',;]+', 'word'],
  ['[^"\\n]+', "text up to a quote or the line's end"],
  ['\\S.*', "text up to the line's end"],
])

/** The text that a pattern matches, with "…" for any number or word, or nothing if it is more than plain text. */
function plainTextOf(pattern: string): string | undefined {
  const CLASSES: Record<string, string> = { '\\s+': ' ', '\\s*': ' ', '\\d+': '…', '\\w+': '…', '\\b': '', '\\t': '\t' }
  const tokens = pattern.match(/\\[sdw]\+|\\s\*|\\x[0-9a-f]{2}|\\.|[^]/g) ?? []
  const texts = tokens.map((token) => {
    if (token.startsWith('\\x')) return String.fromCharCode(parseInt(token.slice(2), 16))
    if (token.startsWith('\\')) return CLASSES[token] ?? (/\w/.test(token) ? undefined : token.slice(1))
    return /[.*+?^${}()|[\]]/.test(token) ? undefined : token
  })
  return texts.includes(undefined) ? undefined : texts.join('')
}

/** Says what must stand before a value, or gives nothing where the pattern asks for nothing. */
function placeOf(kind: Meaning, label: string, startsLine: boolean): Meaning | undefined {
  if (label === '') return startsLine ? say('{0} at the start of a line', kind) : undefined
  if (label.trim() === '' && startsLine) return say("{0} after a line's indentation", kind)
  return say(startsLine ? '{0} after a leading {1}' : '{0} after {1}', kind, literal(label.trim() || label))
}

/** Names what a pattern finds, with no article, as in "whole number after `port:`". */
export function foundBy(pattern: string): Meaning {
  const plain = KINDS.get(pattern)
  if (plain) return say(plain)
  const [source, wording] = [...KINDS].find(([each]) => pattern.includes(`(${each})`)) ?? []
  const sides = pattern.replace(/^\(\?m\)\^/, '').split(`(${source})`)
  const [before, after] = sides.map(plainTextOf)
  if (!wording || sides.length !== 2 || before === undefined || after === undefined)
    return say('match of the pattern {0}', pattern)
  const kind = inPlace(say(wording))
  const placed = placeOf(kind, before, pattern.startsWith('(?m)^'))
  if (after === '') return placed ?? kind
  return say(placed ? '{0} and before {1}' : '{0} before {1}', inPlace(placed ?? kind), literal(after.trim() || after))
}

/** What `capture` gives where its pattern only cuts a text in two. */
export function cutBy(pattern: string, text: Meaning): Meaning | undefined {
  if (pattern === '^v(.*)') return say('{0}, without its leading {1}', text, 'v')
  if (pattern === '[+-]..:..$') return say('the time zone offset of {0}', text)
  const before = pattern.startsWith('^(.*)') && plainTextOf(pattern.slice('^(.*)'.length))
  if (before) return say('what comes before the last {1} in the first line of {0}', text, literal(before))
  const after = pattern.endsWith('(.*)$') && plainTextOf(pattern.slice(0, -'(.*)$'.length))
  return after ? say('what follows the first {1} in the last line of {0}', text, literal(after)) : undefined
}
