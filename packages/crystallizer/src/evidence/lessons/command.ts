import { factsOf } from '@crystra/shell/effects'
import { isReadOnly } from '@crystra/shell/read-only'
import { forEachChild, parse, type SyntaxNode } from '@crystra/shell/syntax'
import { isFixed, toWord } from '@crystra/shell/words'

// A command in plain form has each fixed word between two marks, with its quoting undone. Two commands that differ
// only in quoting are then the same text, and a value stands in it as it is.
export const WORD_OPEN = '\uE010'
export const WORD_CLOSE = '\uE011'
const DOCUMENT_OPEN = '\uE012'
const DOCUMENT_CLOSE = '\uE013'

const TAKES_PLAIN_WORDS = new Set(['Command', 'Redirect', 'For'])

export function toPlain(command: string): string {
  const source = command.trim()
  const edits: [from: number, to: number, text: string][] = []
  const visit = (node: SyntaxNode, parent: SyntaxNode | undefined): void => {
    if (node.type === 'Word') {
      const isPlain = parent && TAKES_PLAIN_WORDS.has(parent.type) && isFixed(toWord(node))
      if (isPlain) edits.push([node.pos, node.end, WORD_OPEN + node.value + WORD_CLOSE])
    } else if (node.type === 'HereDoc' && node.body && node.delimiter) {
      const body = source.slice(node.body.pos, node.body.end)
      if (!node.delimiter.quoted && /[$`\\]/.test(body)) return
      edits.push([node.delimiter.pos, node.delimiter.end, node.delimiter.value])
      edits.push([node.body.pos, node.body.end, DOCUMENT_OPEN + body + DOCUMENT_CLOSE])
    } else {
      forEachChild(node, (child) => visit(child, node))
    }
  }
  visit(parse(source), undefined)
  return edits
    .toSorted(([a], [b]) => b - a)
    .reduce((text, [from, to, put]) => text.slice(0, from) + put + text.slice(to), source)
}

export const SAFE_WORD = /^[\p{L}\p{N}_@%+=:,./-]*$/u
const MARKED = new RegExp(
  `${WORD_OPEN}([^${WORD_CLOSE}]*)${WORD_CLOSE}|${DOCUMENT_OPEN}([^${DOCUMENT_CLOSE}]*)${DOCUMENT_CLOSE}`,
  'g',
)

/** Quotes a plain command again. `hole` is a character that stands for a value, which the engine will quote. */
export function fromPlain(plain: string, hole = '\0'): string {
  return plain.replace(MARKED, (_, word: string | undefined, document: string | undefined) => {
    if (word === undefined) return String(document).replace(/[$`\\]/g, '\\$&')
    if (word !== '' && (SAFE_WORD.test(word.replaceAll(hole, '')) || word === '[' || word === ']')) return word
    return /[$`\\"!]/.test(word) && !word.includes("'") ? `'${word}'` : `"${word.replace(/[$`\\"]/g, '\\$&')}"`
  })
}

/** The programs that a plain command starts, such as "git commit" or "sed mv". */
export function programsOf(plain: string): string {
  const outline = plain.replace(MARKED, (_, word?: string) => (word === undefined ? '' : word.replace(/[\s|&;]/g, '_')))
  const programs = outline.split(/&&|[|;\n]+/).map((part) => {
    const [program = '', ...rest] = part.trim().split(/\s+/)
    return factsOf(program).hasSubcommands ? `${program} ${rest.find((word) => /^[a-z]+$/.test(word)) ?? ''}` : program
  })
  return programs.filter(Boolean).join(' ')
}

/** The commands of `a && b; c`, each with the sign before it. Anything with more syntax than that stays whole. */
function chainOf(plain: string): string[] {
  const outline = plain.replace(MARKED, (marked) => 'w'.repeat(marked.length))
  if (/[$`(){}='"#\\]|\|\||<<|[|&]\s*\n|\b(?:for|if|while|until)\b/.test(outline)) return [plain]
  const cuts = [...outline.matchAll(/\s*(?:&&|[;\n])\s*/g)].map(({ index }) => index)
  return [0, ...cuts].map((cut, index) => plain.slice(cut, cuts[index]))
}

const withoutSign = (part: string): string => part.replace(/^\s*(?:&&|[;\n])\s*/, '')
const onlyReads = (part: string): boolean => isReadOnly(fromPlain(withoutSign(part)))

/** `| tail -20` only spares the agent's eyes, whereas `| tail -1` picks a value. */
const SHORTENING = /(?: 2>&.1.)? ?\| ?.(?:head|tail).(?: .-n.)?(?: .-?n?(?:[2-9]|\d\d+).)?$/

/** The command without the pipes that shorten the output of its writes. */
export const unshortened = (plain: string): string =>
  chainOf(plain)
    .map((part) => (onlyReads(part) || /[$({]/.test(part.replace(MARKED, '')) ? part : part.replace(SHORTENING, '')))
    .join('')

/** A read that may stop the commands after it. */
const CONDITION = /^.(?:test|\[|[ef]?grep|rg|cmp|diff|false)\W|--quiet|--exit-code|--verify|--is-ancestor/

/** The commands of a chain that do its work, without those that only show it. Each would do the same alone. */
export function workOf(plain: string): string[] {
  const parts = chainOf(plain).map(withoutSign).filter(Boolean)
  const moves = (part: string): boolean => /^.(?:cd|pushd|export|source|set|umask|\.)\W/.test(part)
  const work = parts
    .slice(0, parts.findLastIndex((part) => !onlyReads(part)) + 1)
    .filter((part) => !onlyReads(part) || CONDITION.test(part) || moves(part))
  // What a later command needs of an earlier one, a folder or a file in passing, is checked within one step.
  const isOne = work.slice(0, -1).some((part) => moves(part) || /[^>]>(?![>&])/.test(part.replace(MARKED, 'w')))
  return work.length === 0 ? [plain] : isOne ? [work.join(' && ')] : work
}
