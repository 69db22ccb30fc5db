// The shell's own quoting is the engine's job. These guards are for what reads the text next: sed, JSON, YAML, a script.
import { ENDS_OTHERWISE, sameEnding } from './text-guards.ts'
import { WORD_CLOSE, WORD_OPEN } from '../../evidence/lessons/command.ts'
import { isFreeText } from '../request/phrases.ts'
import { type Scope, inputOf } from './scope.ts'
import { guarded, isFromStep, literal, sampleOf, scalarsOf, type Term } from './term.ts'
import type { Template } from './text.ts'
import { isJudged } from '../judgment.ts'

export const MAY_NEED_ESCAPING = 'A value holds punctuation that may need escaping here.'

const IN_A_PROGRAM = '!"#$%&\'()*+./:;<=>?@[\\]^`{|}~\n'
const IN_A_SETTING = '!"#$%&\'*:;<>@[\\]`{|}\n'
const READS_PATTERNS = /\b(?:printf|sed|awk|grep|rg|perl|find|ssh|sh|bash|eval|xargs)\b/
const OPENS_SETTING = /(?:^|\n)[ \t]*[\w.-]+[ \t]*[:=][ \t]*$|<\w[^<>]*>$/

/** The characters that would mean something between these two texts. */
function marksBetween(before: string, after: string, command: string | undefined): string {
  if (command !== undefined) {
    const isWholeWord = before.endsWith(WORD_OPEN) && after.startsWith(WORD_CLOSE)
    return isWholeWord && !READS_PATTERNS.test(command) ? '' : IN_A_PROGRAM
  }
  const quote = /["'/|]$/.exec(before)?.[0]
  if (quote && after.startsWith(quote)) return `${quote}\\\n`
  return OPENS_SETTING.test(before) && /^[\n<]/.test(after) ? IN_A_SETTING : ''
}

function isOpenText(term: Term, scope: Scope): boolean {
  const input = inputOf(scope, term)
  if (typeof sampleOf(term) !== 'string' || term.cel.includes('.join(')) return false
  if (!input) return isFromStep(term) && !isJudged(term)
  return input.kind === 'text' && (isFreeText(input) || input.spans.some((span) => span?.quoted))
}

/** The template's terms, each guarded against marks that would need escaping where it stands and that no lesson had. */
export function keptAsText(parts: Template, scope: Scope, isCommand: boolean): Term[] {
  const textAt = (index: number): string => (typeof parts[index] === 'string' ? parts[index] : '')
  const command = isCommand ? parts.map((_, index) => textAt(index)).join('') : undefined
  return parts.flatMap((part, index) => {
    if (typeof part === 'string') return []
    const ends = /^(?:\n|$)/.test(textAt(index + 1)) && isFromStep(part) && sameEnding(scalarsOf(part).map(String))
    const term = ends ? guarded(part, { holds: `${part.cel}.matches(${ends})`, otherwise: ENDS_OTHERWISE }) : part
    if (/^recase\(.*"(?:kebab|snake|constant|camel|pascal)"\)$/.test(term.cel))
      return guarded(term, { holds: `${term.cel} != ""`, otherwise: 'A name has no letter or digit.' })
    const seen = scalarsOf(term).join('')
    const marks = [...marksBetween(textAt(index - 1), textAt(index + 1), command)].filter(
      (mark) => !seen.includes(mark),
    )
    if (marks.length === 0 || !isOpenText(term, scope)) return term
    return guarded(term, {
      holds: `!${term.cel}.matches(${literal(`[${marks.join('').replace(/[\\\]^[]/g, '\\$&')}]`)})`,
      otherwise: MAY_NEED_ESCAPING,
    })
  })
}
