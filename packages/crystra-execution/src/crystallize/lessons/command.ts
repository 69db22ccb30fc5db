import { forEachChild, parse, type SyntaxNode, type Word } from 'unbash'

// A command in plain form has each fixed word between two marks, with its quoting undone. Two commands that differ
// only in quoting are then the same text, and a value stands in it as it is.
export const WORD_OPEN = '\uE010'
export const WORD_CLOSE = '\uE011'
export const DOCUMENT_OPEN = '\uE012'
export const DOCUMENT_CLOSE = '\uE013'

const TAKES_PLAIN_WORDS = new Set(['Command', 'Redirect', 'For'])

export function isFixed({ parts = [], text }: Word): boolean {
  const isLiteral = (part: SyntaxNode): boolean =>
    part.type === 'DoubleQuoted' ? part.parts.every(isLiteral) : part.type === 'Literal' || part.type === 'SingleQuoted'
  return !text.startsWith('~') && parts.every(isLiteral)
}

export function toPlain(command: string): string {
  const source = command.trim()
  const edits: [from: number, to: number, text: string][] = []
  const visit = (node: SyntaxNode, parent: SyntaxNode | undefined): void => {
    if (node.type === 'Word') {
      const isPlain = parent && TAKES_PLAIN_WORDS.has(parent.type) && isFixed(node)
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

const HAS_SUBCOMMANDS =
  /^(git|gh|npm|pnpm|yarn|cargo|go|docker|kubectl|make|pip|brew|aws|gcloud|helm|terraform|systemctl)$/

/** The programs that a plain command starts, such as "git commit" or "sed mv". */
export function programsOf(plain: string): string {
  const outline = plain.replace(MARKED, (_, word?: string) => (word === undefined ? '' : word.replace(/[\s|&;]/g, '_')))
  const programs = outline.split(/&&|[|;\n]+/).map((part) => {
    const [program = '', ...rest] = part.trim().split(/\s+/)
    return HAS_SUBCOMMANDS.test(program) ? `${program} ${rest.find((word) => /^[a-z]+$/.test(word)) ?? ''}` : program
  })
  return programs.filter(Boolean).join(' ')
}

/** The commands of `a && b`, where each would do the same alone. */
export function splitChain(plain: string): string[] {
  const outline = plain.replace(MARKED, (marked) => 'w'.repeat(marked.length))
  if (/[;\n$`(){}]|\|\|/.test(outline) || /\b(cd|export|source|set|pushd)\b/.test(programsOf(plain))) return [plain]
  const cuts = [...outline.matchAll(/&&/g)].map(({ index }) => index)
  return [-2, ...cuts].map((cut, index) => plain.slice(cut + 2, cuts[index]).trim())
}
