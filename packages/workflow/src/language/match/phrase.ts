import { findEnding } from './ending.ts'
import type { PhraseProblem } from './types.ts'

interface PartBase {
  /** As written in the phrase. A literal has its braces unescaped and no space around it. */
  text: string
  /** No space parts it from the part before, as in `v{number}`. */
  glued: boolean
}
export interface LiteralPart extends PartBase {
  kind: 'literal'
}
export interface SlotPart extends PartBase {
  kind: 'slot'
  name: string
  freeText: boolean
}
export type Part = LiteralPart | SlotPart

export interface ParsedPhrase {
  parts: Part[]
  problems: PhraseProblem[]
}

const TOKEN = /\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+/g

export function parsePhrase(phrase: string): ParsedPhrase {
  const parts: Part[] = []
  const problems: PhraseProblem[] = []
  let literal = ''
  const endLiteral = (): void => {
    if (literal.trim()) parts.push({ kind: 'literal', text: literal.trim(), glued: !/^\s/.test(literal) })
  }

  for (const { 0: token, index } of phrase.slice(0, findEnding(phrase).literal).matchAll(TOKEN)) {
    if (token === '{{' || token === '}}') {
      literal += token.charAt(0)
    } else if (token === '{' || token === '}') {
      problems.push({
        message: `This "${token}" has no partner. Write a slot as {name}, or "${token}${token}" for the brace itself.`,
        near: phrase.slice(index),
      })
    } else if (token.startsWith('{')) {
      endLiteral()
      const inside = token.slice(1, -1).trim()
      const name = inside.replace(/\.{3}$/, '')
      parts.push({ kind: 'slot', text: token, glued: !/\s$/.test(literal), name, freeText: name !== inside })
      literal = ''
    } else {
      literal += token
    }
  }
  endLiteral()
  return { parts, problems }
}
