import type { Write } from '../program.ts'
import { type Term } from '../terms/term.ts'
import { compileTemplate } from '@crystra/workflow/language/expression/template'
import { concatenation } from '../terms/text.ts'

const FIRST_HOLE = 0xe100
export const HOLE = /[\uE100-\uE8FF]/
const HOLES = new RegExp(HOLE, 'g')

/** Puts one character for each expression in a write's arguments, so that they can be parsed as the shell would. */
export class Holes {
  private readonly cels: string[] = []
  private readonly terms: Term[]

  constructor({ terms }: Write) {
    this.terms = terms
  }

  mask(written: string): string {
    const { literals, expressions } = compileTemplate(written)
    for (const { source } of expressions) if (!this.cels.includes(source)) this.cels.push(source)
    const holes = expressions.map(({ source }) => String.fromCharCode(FIRST_HOLE + this.cels.indexOf(source)))
    return literals.map((text, at) => text + (holes[at] ?? '')).join('')
  }

  /** The terms that the holes in a text stand for. */
  termsIn(masked: string): Term[] {
    return this.holesIn(masked).flatMap((hole) => this.termAt(hole) ?? [])
  }

  unmask(masked: string): string {
    return masked.replace(HOLES, (hole) => `\${{ ${this.celAt(hole)} }}`)
  }

  /** An expression for the whole text. */
  celOf(masked: string): string {
    const parts = masked.split(new RegExp(`(${HOLE.source})`)).filter(Boolean)
    return concatenation(parts.map((part) => (HOLE.test(part) ? { cel: this.celAt(part) } : part)))
  }

  /** The text as one row had it. */
  fill(masked: string, row: number): string {
    return masked.replace(HOLES, (hole) => String(this.termAt(hole)?.values[row]))
  }

  /** Whether a hole stands for several words. */
  hasList(masked: string): boolean {
    return this.holesIn(masked).some((hole) => !this.termAt(hole))
  }

  holesIn(masked: string): string[] {
    return masked.match(HOLES) ?? []
  }

  private celAt(hole: string): string {
    return this.cels[hole.charCodeAt(0) - FIRST_HOLE] ?? ''
  }

  private termAt(hole: string): Term | undefined {
    return this.terms.find(({ cel }) => [cel, `string(${cel})`].includes(this.celAt(hole)))
  }
}
