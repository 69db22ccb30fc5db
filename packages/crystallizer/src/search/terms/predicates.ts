import type { Json } from '@crystra/host-kit/json'
import { addDays, minutesBetween } from '@crystra/workflow/language/expression/dates'
import { mentions } from '@crystra/workflow/language/expression/words'
import { distinct, isScalar } from '../../evidence/leaves.ts'
import { DECIMAL, type Field, isIdentifier } from './fields.ts'
import { requestsSay, type Scope, inputOf } from './scope.ts'
import {
  DATE,
  DATE_TIME,
  derive,
  isConstantTerm,
  isNumeric,
  literal,
  matchesAll,
  sampleOf,
  type Term,
  TIME,
  usesClock,
  usesInput,
} from './term.ts'
import { COST, COST_LIMIT } from '../costs.ts'

/** A test of one item. */
export interface Predicate {
  cel(item: string): string
  cost: number
  /** What the item is compared with. */
  operand?: Term
  /** It says that the item is what the request named, which is worth checking although no lesson needed it. */
  isIdentity?: boolean
  holds(item: Json, row: number): boolean
}

type Compare = (a: string | number, b: string | number) => boolean

export const COMPARISONS: Record<string, Compare> = {
  '==': (a, b) => a === b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
}

/** Fields that people filter by without saying so. */
const STATE = /stat(?:us|e)|stage|active|done|closed|archived|deleted/i
const SHORT_TEXT = 80
const FEW_VALUES = 6

function costOf(scope: Scope, operand: Term): number {
  const isUnrepeated = scope.inputs.some((input) => input.isUnrepeated && usesInput(operand, input.name))
  return operand.cost + (isUnrepeated ? COST.unusedInputAsOperand : COST.operand)
}

/** Today, the request's dates, and today moved by the request's numbers. */
export function datesIn(scope: Scope): Term[] {
  const dates = scope.scalars.filter((term) => term.cost <= COST_LIMIT.plainValue && matchesAll(term, DATE))
  const today = dates.find(({ cel }) => cel === 'date(run.startedAt)')
  const counts = scope.scalars.filter(
    (term) =>
      (inputOf(scope, term) || isConstantTerm(term)) &&
      isNumeric(term) &&
      term.values.every((value) => Number.isInteger(value ?? 0)),
  )
  if (!today) return dates
  const units = requestsSay(scope, /week|周|星期/i) ? [1, -1, 7, -7] : [1, -1]
  const moved = counts.flatMap((count) =>
    units.map((unit) =>
      derive(
        [today, count],
        `addDays(${today.cel}, ${times(count.cel, unit)})`,
        COST.countedDays,
        (day: string, n: number) => addDays(day, n * unit),
      ),
    ),
  )
  const named = [
    [/tomorrow|明天/i, 1],
    [/yesterday|昨天/i, -1],
  ] as const
  const near = named.flatMap(([word, days]) =>
    requestsSay(scope, word)
      ? derive([today], `addDays(${today.cel}, ${days})`, 0, (day: string) => addDays(day, days))
      : [],
  )
  return [...dates, ...moved, ...near]
}

export const times = (cel: string, factor: number): string =>
  factor === 1 ? cel : factor === -1 ? `-${cel}` : `${factor} * ${cel}`

function comparisons(
  scope: Scope,
  field: Field,
  operands: Term[],
  view: [cel: (value: string) => string, of: (value: string) => string],
): Predicate[] {
  return operands.flatMap((operand) =>
    Object.entries(COMPARISONS).map(([sign, compare]) => ({
      cel: (item: string) => `${view[0](field.cel(item))} ${sign} ${operand.cel}`,
      cost: costOf(scope, operand) + COST.comparison,
      operand,
      holds(item: Json, row: number) {
        const value = field.of(item)
        return (
          value !== null &&
          compare(typeof value === 'number' ? value : view[1](String(value)), operand.values[row] as string | number)
        )
      },
    })),
  )
}

const AS_IT_IS: Parameters<typeof comparisons>[3] = [(cel) => cel, (value) => value]

function overTime(scope: Scope, field: Field): Predicate[] {
  if (field.kind === 'date') return comparisons(scope, field, datesIn(scope), AS_IT_IS)
  const clocks = scope.scalars.filter((term) => inputOf(scope, term) && matchesAll(term, TIME))
  const instants = scope.scalars.filter((term) => term.cost <= COST_LIMIT.plainValue && matchesAll(term, DATE_TIME))
  const sides = instants.flatMap((operand) =>
    [1, -1].map((side) => ({
      cel: (item: string) => `minutesBetween(${operand.cel}, ${field.cel(item)}) ${side > 0 ? '>' : '<'} 0`,
      cost: operand.cost + COST.comparison,
      operand,
      isIdentity:
        side > 0 &&
        operand.cel === 'run.startedAt' &&
        requestsSay(scope, /\b(?:next|future|upcoming)\b(?! week| \d)|下一|未来/i),
      holds: (item: Json, row: number) =>
        field.of(item) !== null && side * minutesBetween(String(operand.values[row]), String(field.of(item))) > 0,
    })),
  )
  const byDay = comparisons(scope, field, datesIn(scope), [(cel) => `date(${cel})`, (value) => value.slice(0, 10)])
  const byClock = comparisons(scope, field, clocks, [
    (cel) => `formatDate(${cel}, "HH:mm:ss")`,
    (value) => `${value.slice(11, 16)}:00`,
  ])
  return [...sides, ...byDay, ...byClock]
}

function naming(scope: Scope, field: Field): Predicate[] {
  const isShort = field.seen.every((value) => String(value).length <= SHORT_TEXT)
  const operands = scope.scalars.filter(
    (term) => term.cost <= COST_LIMIT.plainValue && typeof sampleOf(term) === 'string' && !usesClock(term),
  )
  return operands.flatMap((operand): Predicate[] => {
    const input = inputOf(scope, operand)
    const cost = costOf(scope, operand)
    const common = { operand, isIdentity: input !== undefined }
    const equal: Predicate = {
      ...common,
      cel: (item) =>
        input ? `lower(${field.cel(item)}) == lower(${operand.cel})` : `${field.cel(item)} == ${operand.cel}`,
      cost,
      holds: (item, row) => String(field.of(item)).toLowerCase() === String(operand.values[row]).toLowerCase(),
    }
    const mentioning: Predicate = {
      ...common,
      cel: (item) => `mentions(${field.cel(item)}, ${operand.cel})`,
      cost: cost + (isShort ? COST.shortMention : COST.longMention),
      holds: (item, row) => mentions(field.of(item), operand.values[row]),
    }
    return input && (isShort || input.isUnrepeated) ? [equal, mentioning] : [equal]
  })
}

function constants(scope: Scope, field: Field): Predicate[] {
  const values = distinct(field.seen)
  if (values.every((value) => DECIMAL.test(String(value)))) return []
  const isCategory =
    field.kind === 'boolean' || (values.length <= FEW_VALUES && values.length * 1.5 <= field.seen.length)
  const isAsked = (value: unknown): boolean =>
    scope.rows.every(({ lesson }) => mentions(lesson.request, String(value).replaceAll('_', ' ')))
  const equalities = values
    .filter((value) => isCategory || isAsked(value) || (STATE.test(field.name) && values.length <= FEW_VALUES))
    .flatMap((value) =>
      [true, false].map((isEqual) => ({
        cel: (item: string) => `${field.cel(item)} ${isEqual ? '==' : '!='} ${literal(value)}`,
        cost:
          isAsked(value) && isEqual
            ? COST.askedValue
            : field.kind === 'boolean' || STATE.test(field.name)
              ? COST.stateValue
              : COST.unaskedValue,
        isIdentity: isAsked(value) && isEqual,
        holds: (item: Json) => (field.of(item) === value) === isEqual,
      })),
    )
  const affixes = field.kind === 'text' && !isCategory ? affixesOf(field, isAsked) : []
  return [...equalities, ...affixes]
}

/** Such as a file's extension, or the mark that opens a line. */
function affixesOf(field: Field, isAsked: (value: string) => boolean): Predicate[] {
  const texts = field.seen.map(String)
  const ends = [
    ['endsWith', /\.[a-z]\w{0,4}$/i],
    ['startsWith', /^(?:\W+ |[a-z]+[/:-])/i],
  ] as const
  return ends.flatMap(([method, pattern]) => {
    const found = Map.groupBy(
      texts.flatMap((text) => pattern.exec(text)?.[0] ?? []),
      (affix) => affix,
    )
    const repeated = [...found]
      .flatMap(([affix, all]) => (all.length > 1 && all.length < texts.length ? affix : []))
      .slice(0, FEW_VALUES)
    return repeated.flatMap((affix) =>
      [true, false].map((isWanted) => ({
        cel: (item: string) => `${isWanted ? '' : '!'}${field.cel(item)}.${method}(${literal(affix)})`,
        cost:
          (isAsked(affix.replace(/\W/g, '')) ? COST.askedAffix : COST.unaskedValue) +
          (isWanted ? 0 : COST.negatedAffix),
        holds: (item: Json) => String(field.of(item))[method](affix) === isWanted,
      })),
    )
  })
}

export function predicatesOver(scope: Scope, fields: Field[], items: Json[]): Predicate[] {
  const numbers = scope.scalars.filter((term) => term.cost <= COST_LIMIT.plainValue && isNumeric(term))
  return fields.flatMap((field) => {
    const blanks = items.filter((item) => !isScalar(field.of(item))).length
    const presence = [true, false].map((isSet) => ({
      cel: (item: string) => `${field.cel(item)} ${isSet ? '!=' : '=='} null`,
      cost: COST.stateValue,
      holds: (item: Json) => (field.of(item) !== null) === isSet,
    }))
    const own =
      field.kind === 'number'
        ? [...comparisons(scope, field, numbers, AS_IT_IS), ...againstZero(field)]
        : field.kind === 'date' || field.kind === 'date-time'
          ? overTime(scope, field)
          : [...(field.kind === 'text' ? naming(scope, field) : []), ...constants(scope, field)]
    return [...own, ...(blanks > 0 ? presence : [])]
  })
}

/** Such as a count of zero. */
function againstZero(field: Field): Predicate[] {
  if (isIdentifier(field) || !field.seen.includes(0)) return []
  return ['==', '>'].map((sign) => ({
    cel: (item: string) => `${field.cel(item)} ${sign} 0`,
    cost: COST.stateValue,
    holds: (item: Json) => COMPARISONS[sign]?.(Number(field.of(item)), 0) ?? false,
  }))
}
