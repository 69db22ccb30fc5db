import type { Json } from '@crystra/host-kit/json'
import { defined, distinct, isScalar, type Scalar } from '../../evidence/leaves.ts'
import { affordable, COST, RIVAL_MARGIN } from '../costs.ts'

/** `undefined` where a lesson does not show the value, and `null` where the expression would fail. */
export type Value = Json | undefined

/** Something that held in every lesson, and that the workflow checks rather than assumes. */
export interface Guard {
  holds: string
  otherwise: string
}

/**
 * A name that an expression reads, with the fields after it: `inputs.log`, `steps.ls`, `item.id` or `run.startedAt`.
 * A number that every request has, as in "older than 30 days", stands under the root `number`.
 */
export interface Reference {
  root: string
  fields: string[]
  /** The only values that the expression has an answer for, when it looks an input up in a table. */
  choices?: string[]
}

/** Some CEL, and all that it reads. */
export interface Expression {
  cel: string
  references: Reference[]
}

/** An expression, with what it gives in each row. */
export interface Term extends Expression {
  /** A `copy` is a result, a loop's item, or a part of one, as it stands. A term that is worked out has no form. */
  form?: 'input' | 'copy' | 'exit-code'
  values: Value[]
  /** Roughly the bits that it takes to say. The cheapest term that fits is the explanation. */
  cost: number
  guards: Guard[]
  /** The filtered lists inside it, which the workflow may name. */
  lists: Expression[]
}

const MOST_RIVALS = 6
export const RIVALS_DIFFER = 'Two ways to get a value agreed in the recorded turns, and differ now.'

/** A term that only reads a name. */
export function referenceTerm(root: string, fields: string[], values: Value[], cost: number): Term {
  const form = root === 'inputs' ? 'input' : undefined
  return { ...constantTerm([root, ...fields].join('.'), values, cost), references: [{ root, fields }], form }
}

export function constantTerm(cel: string, values: Value[], cost: number): Term {
  return { cel, references: [], values, cost, guards: [], lists: [] }
}

/** A term over others. `apply` sees only rows where all are known; throwing, or giving nothing, means failure. */
export function derive<Args extends unknown[]>(
  parts: Term[],
  cel: string,
  cost: number,
  apply: (...args: Args) => Json | undefined,
): Term {
  const values = (parts[0]?.values ?? []).map((_, row): Value => {
    const args = parts.map((part) => part.values[row])
    if (args.includes(undefined)) return undefined
    try {
      return args.includes(null) ? null : (apply(...(args as Args)) ?? null)
    } catch {
      return null
    }
  })
  const total = parts.reduce((sum, part) => sum + part.cost, cost)
  return {
    cel,
    references: parts.flatMap(({ references }) => references),
    values,
    cost: total,
    guards: parts.flatMap(({ guards }) => guards),
    lists: parts.flatMap(({ lists }) => lists),
  }
}

export function guarded(term: Term, ...guards: Guard[]): Term {
  return guards.length === 0 ? term : { ...term, guards: [...term.guards, ...guards] }
}

export const asNumber = (text: Term): Term => derive([text], `double(${text.cel})`, COST.conversion, Number)

export const asDay = (instant: Term, cost = 0): Term =>
  derive([instant], `date(${instant.cel})`, cost, (at: string) => at.slice(0, 10))

export const sampleOf = ({ values }: Term): Json | undefined =>
  values.find((value) => value !== undefined && value !== null)

export const scalarsOf = ({ values }: Term): Scalar[] => values.filter(isScalar)

export const isNumeric = (term: Term): boolean => typeof sampleOf(term) === 'number'

export const matchesAll = (term: Term, pattern: RegExp): boolean =>
  pattern.test(String(sampleOf(term))) &&
  scalarsOf(term).every((value) => typeof value === 'string' && pattern.test(value))

export const DATE = /^\d{4}-\d\d-\d\d$/
export const DATE_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d)?(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?$/
export const TIME = /^\d\d:\d\d(?::\d\d)?$/

const hasRoot = ({ references }: Expression, root: string): boolean => references.some((one) => one.root === root)

export const usesItem = (term: Expression): boolean => hasRoot(term, 'item')

export const usesClock = (term: Term): boolean => hasRoot(term, 'run')

/** Whether it uses this input or, with no name, any. */
export const usesInput = ({ references }: Term, name?: string): boolean =>
  references.some(({ root, fields }) => root === 'inputs' && (name === undefined || fields[0] === name))

export const isFromStep = (term: Term): boolean => hasRoot(term, 'steps') || usesItem(term)

export const isInput = ({ form }: Term): boolean => form === 'input'

export const isConstantTerm = ({ references }: Term): boolean => references.every(({ root }) => root === 'number')

export const literal = (value: Json): string => JSON.stringify(value)

export function member(cel: string, key: string): string {
  return /^[A-Za-z_]\w*$/.test(key) && !/^(?:in|as|if|for|null|true|false|package|function|namespace)$/.test(key)
    ? `${cel}.${key}`
    : `${cel}[${literal(key)}]`
}

/** The term's cost as an explanation of the target, or nothing where a row contradicts it or too few confirm it. */
export function costAs(
  term: Term,
  target: Value[],
  isSame: (value: Json, wanted: Json) => boolean,
): number | undefined {
  const confirmed: Json[] = []
  let unseen = 0
  for (const [row, wanted] of target.entries()) {
    const value = term.values[row]
    if (wanted === undefined) continue
    if (value === undefined) unseen++
    else if (isSame(value, wanted)) confirmed.push(wanted)
    else return undefined
  }
  const kinds = (values: Json[]): number => Math.min(2, distinct(values.map(literal)).length)
  const isShown =
    confirmed.length >= Math.min(2, confirmed.length + unseen) && kinds(confirmed) === kinds(defined(target))
  return isShown && term.cost <= affordable(confirmed.length) ? term.cost + unseen * COST.unseenRow : undefined
}

/** The cheapest of terms that all fit, guarded so that the workflow hands back where a rival disagrees. */
export function withRivals(fitting: { term: Term; cost: number }[]): Term | undefined {
  const [best, ...others] = fitting.toSorted((a, b) => a.cost - b.cost)
  if (!best) return undefined
  const { term } = best
  // A rival that only undoes or repeats the best, as lower(x) does for x, is no other explanation. Nor is a read that
  // echoes an input, or a filter that some lesson's item does not pass.
  const isGiven = (one: Term): boolean => isInput(one) || (one.form === 'copy' && usesItem(one))
  const isOther = (rival: Term): boolean =>
    typeof sampleOf(rival) === typeof sampleOf(term) &&
    (isGiven(rival) || !isGiven(term)) &&
    !rival.cel.includes(`(${term.cel}`) &&
    !rival.cel.startsWith(term.cel) &&
    !rival.values.some((value, row) => value === null && isScalar(term.values[row]))
  const rivals = others.filter((other) => other.cost <= best.cost + RIVAL_MARGIN.value && isOther(other.term))
  const guards = distinct(rivals.map((rival) => rival.term.cel))
    .slice(0, MOST_RIVALS)
    .map((cel) => ({
      holds: `${term.cel} == ${cel}`,
      otherwise: RIVALS_DIFFER,
    }))
  return guarded(term, ...guards)
}
