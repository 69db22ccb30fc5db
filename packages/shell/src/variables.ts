import { forEachChild, parse, type SyntaxNode, type Word } from 'unbash'
import { isFixed, toWord } from './words.ts'

const PLAIN = /^[\w./*?-]+$/
const SETTERS = /^(?:read|mapfile|readarray|getopts|unset)$/

const quoted = (word: Word): string | undefined =>
  isFixed(toWord(word)) ? `'${word.value.replaceAll("'", `'\\''`)}'` : undefined

/** One word that matches each of these. */
function anyOf(words: readonly Word[] = []): string | undefined {
  const [only] = words
  if (!only) return undefined
  if (words.every(({ text }) => PLAIN.test(text)))
    return words.length === 1 ? only.text : `{${words.map(({ text }) => text).join(',')}}`
  return words.length === 1 ? quoted(only) : undefined
}

/** The line with each variable that it sets once, or loops over, replaced by its value. To be read, never run. */
export function inlineVariables(source: string): string {
  const values = new Map<string, string | undefined>()
  const uses: { name: string; pos: number; end: number; isQuoted: boolean }[] = []
  const set = (name: string, value?: string): void => void values.set(name, values.has(name) ? undefined : value)

  function visit(node: SyntaxNode, isQuoted: boolean): void {
    if (node.type === 'CommandExpansion' || node.type === 'HereDoc') return
    if (node.type === 'For') set(node.name.value, anyOf(node.wordlist))
    if (node.type === 'Command' && SETTERS.test(node.name?.text ?? '')) for (const { text } of node.args) set(text)
    if (node.type === 'SimpleExpansion' || node.type === 'ParameterExpansion') {
      const name = /^\$\{?(\w+)(?:\[@\])?\}?$/.exec(node.text)?.[1] ?? ''
      if (values.has(name)) uses.push({ name, pos: node.pos, end: node.end, isQuoted })
      return
    }
    forEachChild(node, (child) => void visit(child, isQuoted || node.type === 'DoubleQuoted'))
    if (node.type !== 'Assignment') return
    if (node.append || node.index) set(node.name)
    else set(node.name, node.value.type === 'Word' ? quoted(node.value) : anyOf(node.value.elements))
  }

  visit(parse(source), false)
  return uses
    .toSorted((a, b) => b.pos - a.pos)
    .reduce((text, { name, pos, end, isQuoted }) => {
      const value = values.get(name)
      // Unquoted, the shell would split the value and match it against files.
      if (value === undefined || (!isQuoted && /^'.*[\s*?[]/s.test(value))) return text
      return text.slice(0, pos) + (isQuoted ? `"${value}"` : value) + text.slice(end)
    }, source)
}
