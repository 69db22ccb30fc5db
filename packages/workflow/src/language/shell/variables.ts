// Follows a value through a variable, from `env` or from an assignment in the command, to the program that reads it.
import { parse } from '@crystra/shell/syntax'
import { HOLE, isArithmetic } from './evaluators.ts'
import { forEachNode, MARKER, markerOf, type Reader, readersIn } from './readers.ts'

/** A value that reaches a program through a variable. It can be checked there, but not escaped. */
export interface IndirectUse {
  /** The `env` entry that holds the value. Without it, the value stands in the command. */
  envName?: string
  /** Counts the values of that entry, or of the command, from 0. */
  position: number
  reader: Reader
}

/** What a variable is set to, with a marker for each value. */
interface Setting {
  text: string
  envName?: string
}

/** Bash evaluates a variable's text as an expression, in which a subscript can run a command. */
const ARITHMETIC: Reader = { program: 'bash arithmetic', refuses: /[^\d\s+-]/, cure: 'Give a whole number' }
/** Since bash 5.2, an unquoted replacement reads "&" as sed does. */
const REPLACEMENT: Reader = { program: 'bash', refuses: /[&\\]/, cure: 'Use replace(…) inside ${{ }}' }

const withMarkers = (literals: string[]): string =>
  literals.reduce((text, literal, index) => text + markerOf(index - 1) + literal)

function variablesIn(source: string, env: Record<string, string[]>) {
  const settings = new Map<string, Setting | undefined>(
    Object.entries(env).map(([envName, literals]) => [envName, { envName, text: withMarkers(literals) }]),
  )
  const expansions: { pos: number; end: number; name: string }[] = []
  const readByBash: [name: string, reader: Reader][] = []
  // A variable that is set twice may hold anything.
  const set = (name: string, text = ''): void => {
    settings.set(name, settings.has(name) || /\$[({]|`/.test(text) ? undefined : { text })
  }
  forEachNode(parse(source), (node) => {
    const text = source.slice(node.pos, node.end)
    if (node.type === 'Assignment') set(node.name, node.value.type === 'Word' ? node.value.value : '')
    if (node.type === 'For') set(node.name.value, node.wordlist?.length === 1 ? node.wordlist[0]?.value : '')
    // A "$(…)" in it runs a command of its own, and "${#name}" is only a length.
    const arithmetic = isArithmetic(node) ? text.replace(/\$\([^(][^)]*\)|\$\{#\w+\}/g, '') : ''
    for (const [name] of arithmetic.matchAll(/(?<![\w-])[A-Za-z_]\w*/g)) readByBash.push([name, ARITHMETIC])
    if (node.type !== 'SimpleExpansion' && node.type !== 'ParameterExpansion') return
    const [, name] = /^\$\{?(\w+)\}?$/.exec(text) ?? []
    if (name) expansions.push({ pos: node.pos, end: node.end, name })
    const [, replacement] = /^\$\{\w+\/\/?[^/]*\/[^"$]*\$\{?(\w+)/.exec(text) ?? []
    if (replacement) readByBash.push([replacement, REPLACEMENT])
  })
  return { settings, expansions, readByBash }
}

/** Who reads each value between `literals`, and who reads one through a variable. `env` has each entry's literals. */
export function findReaders(
  literals: string[],
  env: Record<string, string[]>,
): { direct: (Reader | undefined)[]; indirect: IndirectUse[] } {
  const count = literals.length - 1
  if (count + Object.keys(env).length === 0) return { direct: [], indirect: [] }
  let source = withMarkers(literals)
  const { settings, expansions, readByBash } = variablesIn(source, env)

  // Each use of such a variable is replaced by its text, with markers of its own after those of the command.
  const followed: Omit<IndirectUse, 'reader'>[] = []
  for (const { pos, end, name } of expansions.toSorted((a, b) => b.pos - a.pos)) {
    const { text = '', envName } = settings.get(name) ?? {}
    const renumbered = text.replace(MARKER, (_, position: string) =>
      markerOf(count + followed.push({ envName, position: Number(position) }) - 1),
    )
    if (text.includes(HOLE)) source = source.slice(0, pos) + renumbered.replace(/["\\$]/g, '\\$&') + source.slice(end)
  }
  const readers = readersIn(source)
  const byPrograms = followed.flatMap((use, index) => {
    const reader = readers.get(count + index)
    return reader ? { ...use, reader } : []
  })
  const byBash = readByBash.flatMap(([name, reader]) => {
    const { text = '', envName } = settings.get(name) ?? {}
    return [...text.matchAll(MARKER)].map(([, position]) => ({ envName, position: Number(position), reader }))
  })
  return {
    direct: Array.from({ length: count }, (_, index) => readers.get(index)),
    indirect: [...byPrograms, ...byBash],
  }
}
