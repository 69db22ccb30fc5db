import { isBoundary, mentions, placesOf } from '@crystra/workflow/language/expression/words'
import { defined, distinct, textOf } from '../../evidence/leaves.ts'
import { textIn } from '../../evidence/lessons/edits.ts'
import { ANY_DATE } from './operators/days.ts'
import { standsAt, type Texts } from './pieces.ts'
import type { Scope } from './scope.ts'
import { isFromStep, literal, type Term, withRivals } from './term.ts'
import { COST } from '../costs.ts'

/** Fixed text and terms, in order. */
export type Template = (string | Term)[]

/** An expression for a template's whole text. */
export const concatenation = (parts: (string | Pick<Term, 'cel'>)[]): string =>
  parts.map((part) => (typeof part === 'string' ? literal(part) : `string(${part.cel})`)).join(' + ') || '""'

const MOST_STATES = 3000
/** What comes before a program or its subcommand. The "git" of `git tag` is not the "git" in package.json. */
const NAMES_PROGRAM = /(?:^|[&|;(\n])\s*(?:\uE010(?:git|gh|p?npm|yarn|cargo|go|docker)\uE011 )?\uE010$/

interface State {
  at: number[]
  cost: number
  parts: Template
}

const isConstant = (texts: unknown[]): boolean => distinct(texts).length === 1

/** The places in a text that must not be fixed: dates, and values that a read gave although they never varied. */
function placesThatMayVary(text: string, pieces: Term[], rows: number[], scope: Scope): Uint8Array {
  const marks = new Uint8Array(text.length)
  for (const { 0: date, index } of text.matchAll(ANY_DATE)) marks.fill(2, index, index + date.length)
  const results = scope.rows[rows[0] ?? 0]?.lesson.calls.map(({ result }) => textIn(result) ?? textOf(result)) ?? []
  for (const piece of pieces) {
    const value = String(piece.values[rows[0] ?? 0])
    const isZone = piece.cel.startsWith('capture(run.startedAt')
    const isTaken = piece.form === 'copy'
    const isCaptured = piece.cel.startsWith('only(captureAll') && piece.cel.endsWith('))') && /\d/.test(value)
    // A number that stands in many places was not taken from one, and a short one only counts with the words around it.
    const isSource = (read: string): boolean =>
      value.length >= 3
        ? isTaken || placesOf(read, value).length === 1
        : text !== value && isCaptured && read.includes(text)
    const isRead = isFromStep(piece) && (isTaken || isCaptured) && results.some(isSource)
    const isAsked = scope.rows.some(({ lesson }) => mentions(lesson.request, value))
    if (!(isZone || (isRead && !isAsked)) || !isConstant(rows.map((row) => piece.values[row]))) continue
    for (const at of placesOf(text, value))
      if (!NAMES_PROGRAM.test(text.slice(0, at))) marks.fill(1, at, at + value.length)
  }
  return marks
}

/** The cheapest way to write the text of each of these rows from fixed text and pieces. */
function cheapestFor(targets: Texts, rows: number[], pieces: Term[], scope: Scope): State | undefined {
  const texts = rows.map((row) => targets[row] ?? '')
  const [lead = ''] = texts
  const groups = Map.groupBy(pieces, ({ values }) => literal(rows.map((row) => String(values[row]))))
  const choices = [...groups.values()].flatMap((same) => {
    const term = withRivals(same.map((piece) => ({ term: piece, cost: piece.cost })))
    return term ? [{ term, texts: rows.map((row) => String(term.values[row])) }] : []
  })
  const frozen = placesThatMayVary(lead, pieces, rows, scope)
  const hasOneClock = isConstant(rows.map((row) => scope.rows[row]?.lesson.at.slice(0, 10)))
  const starts = distinct(choices.flatMap(({ texts: [part = ''] }) => occurrences(lead, part))).toSorted(
    (a, b) => a - b,
  )

  const open: State[] = [{ at: texts.map(() => 0), cost: 0, parts: [] }]
  const done = new Set<string>()
  while (open.length > 0 && done.size < MOST_STATES) {
    const state = open.sort((a, b) => b.cost - a.cost).pop() as State
    const { at, cost, parts } = state
    const key = `${at.join()}${typeof parts.at(-1)}`
    if (at.every((place, index) => place === texts[index]?.length)) return state
    if (done.has(key)) continue
    done.add(key)
    for (const choice of choices) {
      if (!choice.texts.every((part, index) => standsAt(texts[index] ?? '', part, at[index] ?? 0))) continue
      open.push({
        at: at.map((place, index) => place + (choice.texts[index]?.length ?? 0)),
        cost: cost + Math.max(choice.term.cost, 0) + COST.piece,
        parts: [...parts, choice.term],
      })
    }
    if (typeof parts.at(-1) === 'string') continue
    const [from = 0] = at
    let shared = 0
    while (
      from + shared < lead.length &&
      texts.every((text, index) => text[(at[index] ?? 0) + shared] === lead[from + shared])
    )
      shared++
    for (const end of [...starts, lead.length].filter((place) => place > from && place <= from + shared)) {
      const worst = frozen.subarray(from, end).reduce((most, mark) => Math.max(most, mark), 0)
      // A date may be fixed only when the lessons show that it stays as the days pass.
      if (worst === 2 && (hasOneClock || !holdsWholeDates(lead, from, end))) continue
      const fixedCost = COST.fixedText + (worst > 0 ? COST.frozenValue : 0)
      open.push({
        at: at.map((place) => place + end - from),
        cost: cost + fixedCost,
        parts: [...parts, lead.slice(from, end)],
      })
    }
  }
  return undefined
}

function holdsWholeDates(text: string, from: number, end: number): boolean {
  return [...text.matchAll(ANY_DATE)].every(
    ({ 0: date, index }) =>
      index + date.length <= from ||
      index >= end ||
      (index >= from && index + date.length <= end && isBoundary(text, index)),
  )
}

function occurrences(text: string, part: string): number[] {
  const places: number[] = []
  for (let at = text.indexOf(part); at >= 0 && places.length < 200; at = text.indexOf(part, at + 1)) places.push(at)
  return places
}

/** Some pieces are known in some rows only, so the sets of rows are tried, each paying for those that it leaves out. */
export function templateFor(
  targets: Texts,
  pieces: Term[],
  scope: Scope,
): { parts: Template; cost: number } | undefined {
  const all = targets.flatMap((target, row) => (target === undefined ? [] : row))
  const known = distinct(pieces.map(({ values }) => all.filter((row) => values[row] !== undefined).join()))
  const subsets = distinct([all.join(), ...known])
    .map((rows) => rows.split(',').map(Number))
    .toSorted((a, b) => b.length - a.length)
  const isVaried = !isConstant(defined(targets))
  const found = subsets.slice(0, 8).flatMap((rows) => {
    if (rows.length < Math.min(2, all.length) || (isVaried && isConstant(rows.map((row) => targets[row])))) return []
    const state = cheapestFor(
      targets,
      rows,
      pieces.filter(({ values }) => rows.every((row) => values[row] !== undefined)),
      scope,
    )
    return state ? [{ parts: state.parts, cost: state.cost + (all.length - rows.length) * COST.unseenRow }] : []
  })
  return found.toSorted((a, b) => a.cost - b.cost)[0]
}
