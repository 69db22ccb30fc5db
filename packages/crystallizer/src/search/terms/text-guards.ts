// Guards for a write that changes whatever a pattern or a value matches.
import { lines } from '@crystra/workflow/language/expression/environment'
import { compileRegex } from '@crystra/workflow/language/expression/patterns'
import { distinct, escapeRegex } from '../../evidence/leaves.ts'
import { type Guard, literal } from './term.ts'

export interface Pattern {
  /** In RE2's syntax. */
  regex: string
  /** It is meant for every place, as in a renaming, and not for one line. */
  isGlobal: boolean
}

/** What may not stand next to a value, from the strictest. */
const WORD_PARTS = [String.raw`[\pL\pN_-]`, String.raw`\w`]
const LINE_PARTS = ['.', String.raw`\S`, ...WORD_PARTS]

function matches(text: string, regex: string): boolean {
  try {
    return compileRegex(regex).matcher(text).find()
  } catch {
    return false
  }
}

function countGuards(cel: string, test: string, counts: number[], isGlobal: boolean): Guard[] {
  const size = `size(lines(${cel}).filter(line, ${test}))`
  if (!isGlobal && counts.every((count) => count === 1))
    return [{ holds: `${size} == 1`, otherwise: 'The text to change is not in exactly one line.' }]
  return counts.includes(0) ? [] : [{ holds: `${size} > 0`, otherwise: 'The text to change is not there.' }]
}

/** That a pattern with no value in it finds its line, if it did in every lesson. */
export function lineGuards({ regex, isGlobal }: Pattern, cel: string, texts: string[]): Guard[] {
  const counts = texts.map((text) => lines(text).filter((line) => matches(line, regex)).length)
  return countGuards(cel, `line.matches(${literal(regex)})`, counts, isGlobal)
}

export const ENDS_OTHERWISE =
  'The line to change has no comma at its end, so the lines around it may need changing too.'

/** Where the lessons took only lines from the middle of a list, a pattern for how those ended. */
export function sameEnding(seen: string[]): string | undefined {
  const marks = distinct(seen.map((line) => line.at(-1))).join('')
  return marks.includes(',') && /^[,;|]+$/.test(marks) ? literal(`[${marks}]$`) : undefined
}

/** That a value stands in the file as it did in every lesson: in how many lines, and next to what. */
export function valueGuards(
  value: string,
  cel: string,
  seen: { text: string; value: string }[],
  { isGlobal, isRegex }: { isGlobal: boolean; isRegex: boolean },
): Guard[] {
  const never = (around: (part: string) => string): string | undefined =>
    (isGlobal ? WORD_PARTS : LINE_PARTS).find((part) =>
      seen.every(
        (row) =>
          !matches(
            row.text,
            around(part).replace('\0', () => escapeRegex(row.value)),
          ),
      ),
    )
  const [before, after] = [never((part) => `${part}\0`), never((part) => `\0${part}`)]
  const beside = (left = '', right = ''): Guard => ({
    holds: `!${cel}.matches(${literal(`${left}\\Q`)} + ${value} + ${literal(`\\E${right}`)})`,
    otherwise: 'The text to change is also a part of a longer one.',
  })
  const found = seen.map((row) => lines(row.text).filter((line) => line.includes(row.value)))
  const counts = found.map(({ length }) => length)
  const ends = isGlobal ? undefined : sameEnding(found.flat())
  // To a regular expression, "a.c" is also "abc".
  const asTyped = {
    holds: `lines(${cel}).all(line, line.matches(${value}) == line.contains(${value}))`,
    otherwise: 'As a pattern, the text to change matches other lines.',
  }
  return [
    ...countGuards(cel, `line.contains(${value})`, counts, isGlobal),
    ...(before ? [beside(before)] : []),
    ...(after ? [beside('', after)] : []),
    ...(isRegex ? [asTyped] : []),
    ...(ends
      ? [
          {
            holds: `lines(${cel}).all(line, !line.contains(${value}) || line.matches(${ends}))`,
            otherwise: ENDS_OTHERWISE,
          },
        ]
      : []),
  ]
}
