import { lines } from '@crystra/workflow/language/expression/environment'
import { distinct, escapeRegex } from '../../evidence/leaves.ts'
import type { Scope } from './scope.ts'
import { derive, literal, type Term } from './term.ts'
import { COST } from '../costs.ts'

/** What a captured value may look like, the narrowest first. Each reads the same in JavaScript and in RE2. */
const CLASSES = ['\\d+', '\\d+\\.\\d+', 'v?\\d+\\.\\d+\\.\\d+', '[\\w.-]+', '[^\\s"\',;]+', '[^"\\n]+', '\\S.*']
const VALUE_START = /(?<![\w.-])[\p{L}\p{N}_]/gu
const SHORT_TEXT = 600
const MOST_PATTERNS = 150

const rawString = (pattern: string): string =>
  !pattern.includes('"') ? `r"${pattern}"` : !pattern.includes("'") ? `r'${pattern}'` : literal(pattern)

/** Patterns for the values in a text that the calls use, or could calculate with, by what stands before them. */
function patternsIn(text: string, said: string): string[] {
  return lines(text).flatMap((line) =>
    [...line.slice(0, 400).matchAll(VALUE_START)].flatMap(({ index }) => {
      const before = line.slice(0, index)
      const label = /[\p{L}_][\p{L}\w-]*[^\p{L}\w]*$/u.exec(before)?.[0] ?? before
      const contexts = distinct([label, /\W*$/.exec(before)?.[0] ?? '']).filter(
        (context) => context.trim() || context === before,
      )
      return CLASSES.flatMap((kind) => {
        const value = new RegExp(`^${kind}`).exec(line.slice(index))?.[0]
        const isCount =
          /^v?[\d.]+$/.test(value ?? '') && (text.length <= SHORT_TEXT || said.includes(label.trim().toLowerCase()))
        if (!value || !(isCount || (value.length > 1 && said.includes(value.toLowerCase())))) return []
        const anchors = contexts.map(
          (context) =>
            `${context === before ? '(?m)^' : /^\w/.test(context) ? '\\b' : ''}${escapeRegex(context).replace(/\d+/g, '\\d+').replace(/\s+/g, '\\s+')}`,
        )
        return anchors.map((anchor) => `${anchor}(${kind})`)
      })
    }),
  )
}

export function capturesOf({ rows }: Scope, text: Term): Term[] {
  const row = text.values.findIndex((value) => typeof value === 'string' && value !== '')
  const patterns = distinct(patternsIn(String(text.values[row] ?? ''), rows[row]?.said ?? '')).slice(0, MOST_PATTERNS)
  const terms = patterns.flatMap((pattern) => {
    const regex = new RegExp(pattern.replace('(?m)', ''), 'gm')
    const all = derive([text], '', 0, (value: string) => [...value.matchAll(regex)].map(([, found]) => found ?? ''))
    const counts = all.values.flatMap((found) => (Array.isArray(found) ? found.length : []))
    if (counts.filter((count) => count > 0).length < Math.min(2, counts.length)) return []
    const args = `${text.cel}, ${rawString(pattern)}`
    const cost = /[a-z]{3}/i.test(pattern) ? COST.labelledCapture : COST.bareCapture
    if (counts.every((count) => count <= 1))
      return derive([all], `only(captureAll(${args}))`, cost, (found: string[]) => found[0])
    return [
      derive([all], `capture(${args})`, cost + COST.first, (found: string[]) => found[0]),
      derive([all], `last(captureAll(${args}))`, cost + COST.last, (found: string[]) => found.at(-1)),
    ]
  })
  // Of patterns that find the same, the widest class is the least likely to cut a longer value short.
  return [...Map.groupBy(terms, ({ values }) => literal(values.map((value) => value ?? null))).values()].flatMap(
    (same) => {
      const cheapest = same.filter(({ cost }) => cost === Math.min(...same.map((term) => term.cost)))
      return cheapest.findLast(({ cel }) => !/\(\\S\.\*\)|\(\[\^"/.test(cel)) ?? cheapest[0] ?? []
    },
  )
}
