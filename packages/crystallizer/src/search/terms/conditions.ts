import type { Json } from '@crystra/host-kit/json'
import { mentions } from '@crystra/workflow/language/expression/words'
import { defined, distinct, isScalar } from '../../evidence/leaves.ts'
import { FIRST_PAGE } from './filters.ts'
import { COMPARISONS, datesIn } from './predicates.ts'
import { type Scope, inputOf } from './scope.ts'
import {
  asDay,
  costAs,
  DATE,
  DATE_TIME,
  derive,
  guarded,
  isConstantTerm,
  isFromStep,
  isNumeric,
  literal,
  matchesAll,
  sampleOf,
  type Term,
  usesInput,
  type Value,
} from './term.ts'
import { COST, COST_LIMIT, RIVAL_MARGIN } from '../costs.ts'

const MOST_RIVALS = 12

function* emptiness({ lists }: Scope): Generator<Term> {
  for (const list of lists.filter(({ cel }) => !cel.startsWith('distinct('))) {
    for (const term of [list, ...list.rivals]) {
      // A first page that has the item is proof enough; one that lacks it is not.
      const complete =
        term.cel === list.whole.cel
          ? []
          : list.complete.map((guard) => ({ ...guard, holds: `size(${term.cel}) > 0 || ${guard.holds}` }))
      const checked = guarded(term, ...complete)
      yield derive([checked], `size(${term.cel}) > 0`, COST.comparison, (items: Json[]) => items.length > 0)
      yield derive([checked], `size(${term.cel}) == 0`, COST.comparison, (items: Json[]) => items.length === 0)
    }
  }
}

function* compared(a: Term, b: Term, cost: number): Generator<Term> {
  for (const [sign, compare] of Object.entries(COMPARISONS))
    if (sign !== '==') yield derive([a, b], `${a.cel} ${sign} ${b.cel}`, cost, compare)
}

function* comparisons(scope: Scope): Generator<Term> {
  const read = scope.scalars.filter((term) => isFromStep(term) && term.cost <= COST_LIMIT.comparedResult)
  const numbers = read.filter(isNumeric)
  const limits = scope.scalars.filter((term) => isNumeric(term) && (inputOf(scope, term) || isConstantTerm(term)))
  const days = datesIn(scope)
  const plain = numbers.filter(({ cost, form }) => cost <= COST_LIMIT.plainValue && form !== 'exit-code')
  for (const number of numbers) for (const limit of limits) yield* compared(number, limit, COST.comparison)
  for (const [index, number] of plain.entries())
    for (const other of plain.slice(index + 1)) yield* compared(number, other, COST.twoResultsCompared)
  for (const term of read) {
    const day = matchesAll(term, DATE_TIME) ? asDay(term) : term
    for (const limit of matchesAll(day, DATE) ? days : [])
      if (limit !== day) yield* compared(day, limit, COST.comparison)
  }
}

function* equalities(scope: Scope): Generator<Term> {
  const texts = scope.scalars.filter((term) => inputOf(scope, term)?.kind === 'text')
  for (const term of [...scope.scalars, ...scope.texts].filter(
    (other) => isFromStep(other) && other.cost <= COST_LIMIT.equalityOperand,
  )) {
    const seen = defined(term.values).filter(isScalar)
    const isFlag = typeof sampleOf(term) === 'boolean' || term.form === 'exit-code'
    for (const value of distinct(seen)) {
      const isAsked = scope.rows.every(({ lesson }) => mentions(lesson.request, value))
      const isRepeated =
        seen.filter((other) => other === value).length > 1 && (typeof value === 'string' || value === 0)
      const cost = isFlag || isAsked ? COST.comparison : COST.unaskedCondition
      if (!isFlag && !isAsked && !isRepeated) continue
      yield derive([term], `${term.cel} == ${literal(value)}`, cost, (other: Json) => other === value)
      yield derive([term], `${term.cel} != ${literal(value)}`, cost, (other: Json) => other !== value)
    }
    for (const input of typeof sampleOf(term) === 'string' ? texts : []) {
      yield derive([term, input], `mentions(${term.cel}, ${input.cel})`, COST.resultMentionsInput, mentions)
      yield derive(
        [term, input],
        `!mentions(${term.cel}, ${input.cel})`,
        COST.resultMentionsInput,
        (a: Json, b: Json) => !mentions(a, b),
      )
    }
  }
}

const conditionsIn = (scope: Scope): Term[] => [...emptiness(scope), ...comparisons(scope), ...equalities(scope)]

/**
 * When a write is made, from the rows in which it was. The workflow hands back wherever the conditions that fit them
 * all disagree. `mustUse` narrows those to the ones that name an input which nothing else uses.
 */
export function conditionFor(wrote: (boolean | undefined)[], scope: Scope, mustUse: string[] = []): Term | undefined {
  const fitting = conditionsIn(scope).flatMap((term) => {
    const cost = costAs(term, wrote, (a, b) => a === b)
    return cost === undefined
      ? []
      : [{ term, cost: cost + COST.unusedInputInCondition * mustUse.filter((input) => usesInput(term, input)).length }]
  })
  const [best, ...others] = fitting.toSorted((a, b) => a.cost - b.cost)
  if (!best) return undefined
  const rivals = others
    .filter(({ term, cost }) => cost <= best.cost + RIVAL_MARGIN.choice && term.cel !== best.term.cel)
    .slice(0, MOST_RIVALS)
  const otherwise = 'The recorded turns do not show whether to act in a case like this.'
  // A rival that agrees on a first page alone has not agreed.
  const whole = rivals.flatMap(({ term }) => term.guards.filter((guard) => guard.otherwise === FIRST_PAGE))
  return guarded(
    best.term,
    ...whole,
    ...rivals.map(({ term }) => ({ holds: `(${best.term.cel}) == (${term.cel})`, otherwise })),
  )
}

const MOST_TESTS = 10

/** How the cheapest conditions part the rows, each way once. */
export function outcomesOfTests(scope: Scope): Value[][] {
  const cheapest = conditionsIn(scope).toSorted((a, b) => a.cost - b.cost)
  const parting = cheapest.filter(({ values }) => values[0] === true && values.includes(false))
  return [...Map.groupBy(parting, ({ values }) => values.join()).values()]
    .slice(0, MOST_TESTS)
    .flatMap(([first]) => (first ? [first.values] : []))
}
