import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { lines } from '@crystra/workflow/language/expression/environment'
import { saysNothingFound } from '@crystra/workflow/language/expression/lists'
import { defined, distinct, isScalar } from '../../evidence/leaves.ts'
import { textIn } from '../../evidence/lessons/edits.ts'
import { type Call, textAt } from '../../evidence/lessons/lesson.ts'
import { capturesOf } from './captures.ts'
import { DECIMAL, type Field, fieldsOf, isIdentifier } from './fields.ts'
import { filtersOf, FIRST_PAGE, withExactItems, sublistsOf } from './filters.ts'
import { matchedFiles } from './matched-files.ts'
import { picksOf } from './picks.ts'
import { predicatesOver } from './predicates.ts'
import type { Scope } from './scope.ts'
import {
  asNumber,
  DATE,
  derive,
  type Guard,
  guarded,
  literal,
  matchesAll,
  member,
  scalarsOf,
  type Term,
} from './term.ts'
import { COST, COST_LIMIT } from '../costs.ts'

const DEEPEST = 4
const MOST_ITEMS = 2000
const MOST_OPENED = 6

/** Adds to the scope all that can be taken from a step's result. */
export function addResult(
  scope: Scope,
  { tool, args }: Pick<Call, 'tool' | 'args'>,
  result: Term,
  fullSizes: number[],
): void {
  if (tool === 'bash') {
    const exitCode = derive([result], `${result.cel}.exitCode`, COST.exitCode, (value: JsonObject) => value.exitCode)
    scope.scalars.push({ ...exitCode, form: 'exit-code' })
    addValue(
      scope,
      derive([result], `${result.cel}.stdout`, 0, (value: JsonObject) => value.stdout),
      [],
      0,
    )
  } else if (
    tool === 'read' &&
    defined(result.values).every((value) => isObject(value) && Array.isArray(value.lines))
  ) {
    addValue(scope, derive([result], textAt(args, result.cel), 0, textIn), [], 0)
  } else {
    addValue(scope, result, fullSizes, 0)
  }
}

/** At depth 0 the value is a step's whole output, and deeper it is a part of one. */
export function addValue(scope: Scope, value: Term, fullSizes: number[], depth: number): void {
  const term: Term = { ...value, form: 'copy' }
  const seen = defined(term.values).filter((one) => one !== null)
  const objects = seen.filter(isObject)
  if (seen.length === 0 || depth > DEEPEST) return
  if (seen.some(Array.isArray) || seen.every(saysNothingFound)) {
    addList(scope, asList(term, depth), fullSizes)
  } else if (objects.length > 0 && isKeyedByData(objects)) {
    const cel = `${term.cel}.map(key, {"key": key, "value": ${term.cel}[key]})`
    const entries = (object: JsonObject): Json => Object.entries(object).map(([key, item]) => ({ key, value: item }))
    addList(scope, nameable(derive([term], cel, 0, entries)), [])
  } else if (objects.length > 0 && seen.some(saysNothingFound)) {
    // One record, or a record around a list, or else words for none.
    const key = Object.keys(objects[0] ?? {}).find((name) => Array.isArray(objects[0]?.[name]))
    const cel = `items(type(${term.cel}) == map ? ${key ? member(term.cel, key) : `[${term.cel}]`} : ${term.cel})`
    const list = derive([term], cel, 0, (one: Json) => (!isObject(one) ? [] : key ? one[key] : [one]))
    addList(scope, nameable(list), key ? fullSizes : [])
  } else if (objects.length > 0) {
    const whole = guarded(term, ...truncationGuards(term, objects))
    for (const key of distinct(objects.flatMap(Object.keys)))
      addValue(scope, fieldTerm(whole, key), whole === term ? fullSizes : [], depth + 1)
  } else if (typeof seen[0] === 'string') {
    addText(scope, term, depth)
  } else {
    scope.scalars.push(term)
  }
}

const nameable = (list: Term): Term => ({ ...list, lists: [list] })

function fieldTerm(term: Term, key: string): Term {
  const field = derive([term], member(term.cel, key), COST.field, (value: Json) =>
    isObject(value) ? value[key] : null,
  )
  return term.cel === 'item' ? { ...field, references: [{ root: 'item', fields: [key] }] } : field
}

function isKeyedByData(objects: JsonObject[]): boolean {
  const keys = distinct(objects.flatMap(Object.keys))
  return (
    keys.every((key) => DATE.test(key)) ||
    !keys.some((key) => objects.every((object) => key in object || Object.keys(object).length === 0))
  )
}

/** A result that says whether it is whole must say so again. */
function truncationGuards({ cel }: Term, objects: JsonObject[]): Guard[] {
  const [first = {}] = objects
  const list = Object.keys(first).find((key) => Array.isArray(first[key]))
  const otherwise = 'The result is only a part of all that there is.'
  return Object.keys(list ? first : {}).flatMap((key) => {
    const isFlag = /more|next|cursor|truncated/i.test(key) && objects.every((object) => !object[key])
    const isTotal =
      /total/i.test(key) &&
      objects.every((object) => object[key] === (object[list ?? ''] as Json[] | undefined)?.length)
    if (isFlag) return { holds: `${member(cel, key)} == ${literal(first[key] ?? null)}`, otherwise }
    return isTotal ? { holds: `${member(cel, key)} == size(${member(cel, list ?? '')})`, otherwise } : []
  })
}

function asList(term: Term, depth: number): Term {
  const [words, otherWords] = distinct(scalarsOf(term).filter((value) => !saysNothingFound(value)))
  const isEmpty = (value: Json): boolean => saysNothingFound(value) || (otherWords === undefined && value === words)
  const cel =
    words === undefined || otherWords !== undefined
      ? `items(${term.cel})`
      : `items(${term.cel} == ${literal(words)} ? [] : ${term.cel})`
  // A field of a result is a list or a fault; only a whole result is ever words.
  const isPlain = scalarsOf(term).length === 0 && depth > 0
  return derive([term], isPlain ? term.cel : cel, 0, (value: Json) =>
    Array.isArray(value) ? value : isEmpty(value) ? [] : null,
  )
}

function addText(scope: Scope, text: Term, depth: number): void {
  const seen = scalarsOf(text).map(String)
  const isOutput = depth === 0
  if (seen.every((value) => /^\s*[[{]/.test(value))) {
    const parsed = derive([text], `fromJson(${text.cel})`, 0, (value: string) => JSON.parse(value) as Json)
    if (!parsed.values.includes(null)) {
      scope.texts.push(text)
      if (text.cel.startsWith('lines('))
        addList(scope, derive([text], `lines(${text.cel})`, COST.linesOfJson, lines), [])
      return addValue(scope, parsed, [], depth + 1)
    }
  }
  if (seen.every((value) => !value.includes('\n'))) {
    const shape = seen.every((value) => /^\S+$/.test(value)) ? '^\\S+$' : '^.+$'
    const guard = {
      holds: `${text.cel}.matches(r"${shape}")`,
      otherwise: 'A result has another shape than in the recorded turns.',
    }
    const scalar = isOutput && !seen.includes('') ? guarded(text, guard) : text
    scope.scalars.push(scalar)
    if (seen.every((value) => DECIMAL.test(value.trim()))) scope.scalars.push(asNumber(scalar))
  }
  if (isOutput || seen.some((value) => value.includes('\n')))
    addList(scope, derive([text], `lines(${text.cel})`, COST.lines, lines), [])
  if (!seen.some((value) => /\s/.test(value))) return
  scope.texts.push(text)
  for (const capture of capturesOf(scope, text)) {
    scope.scalars.push(capture)
    if (matchesAll(capture, /^\d+(?:\.\d+)?$/)) scope.scalars.push(asNumber(capture))
  }
}

function addList(scope: Scope, whole: Term, fullSizes: number[]): void {
  const items = whole.values.flatMap((value) => (Array.isArray(value) ? value : []))
  if (items.length > MOST_ITEMS) return
  const fields = fieldsOf(items)
  const otherwise = FIRST_PAGE
  const complete =
    fullSizes.length > 0
      ? [{ holds: `!(size(${whole.cel}) in ${literal(fullSizes).replaceAll(',', ', ')})`, otherwise }]
      : []
  const filters = filtersOf(whole, predicatesOver(scope, fields, items))
  const lists = sublistsOf(whole, filters, complete)
  const picks = picksOf(scope, whole, fields, filters, complete)
  scope.lists.push(...lists, ...lists.slice(0, 1).flatMap((list) => matchedFiles(scope, list, fields) ?? []))
  scope.scalars.push(...highestNumber(whole, fields))
  for (const pick of picks) {
    for (const field of fields)
      scope.scalars.push({
        ...derive([pick], field.cel(pick.cel), field.name === '' ? 0 : COST.field, field.of),
        form: pick.form,
      })
  }
  for (const list of lists)
    if (list.cost <= whole.cost + COST_LIMIT.totalledFilter)
      scope.scalars.push(...totalsOf(withExactItems(list), fields))
  // An item may hold a list of its own, as a day holds its openings.
  const [key] = Object.entries(isObject(items[0]) ? items[0] : {}).find(([, value]) => Array.isArray(value)) ?? []
  if (key) for (const pick of picks.slice(0, MOST_OPENED)) addList(scope, fieldTerm(pick, key), [])
}

/** The highest number among names such as 0007-title.md. The next one follows it, however many names there are. */
function highestNumber(list: Term, fields: Field[]): Term[] {
  const [field] = fields
  // A list that never held two numbers does not show that the highest is meant.
  const hasSeveral = list.values.some(
    (items) => Array.isArray(items) && items.filter((text) => /\d/.test(String(text))).length > 1,
  )
  if (field?.name !== '' || field.kind !== 'text' || !hasSeveral) return []
  const cel = `${list.cel}.filter(x, x.matches(r"\\d")).map(x, double(capture(x, r"\\d+"))).maxBy(x, x)`
  const highest = derive([list], cel, COST.highestNumber, (items: string[]) => {
    const numbers = items.flatMap((text) => /\d+/.exec(text)?.[0] ?? []).map(Number)
    return numbers.length > 0 ? Math.max(...numbers) : null
  })
  return distinct(scalarsOf(highest)).length > 1 ? [highest] : []
}

function totalsOf(list: Term, fields: Field[]): Term[] {
  const size = derive([list], `double(size(${list.cel}))`, COST.total, (items: Json[]) => items.length)
  const hasSeveral = list.values.some((items) => Array.isArray(items) && items.length > 1)
  const sums = fields
    .filter((field) => hasSeveral && field.kind === 'number' && !isIdentifier(field))
    .map((field) =>
      derive([list], `sum(${list.cel}.map(x, ${field.cel('x')}))`, COST.total, (items: Json[]) =>
        items.map(field.of).every(isScalar)
          ? items.reduce((total: number, item) => total + Number(field.of(item)), 0)
          : null,
      ),
    )
  return [size, ...sums]
}
