import type { Json } from '@crystra/host-kit/json'
import type { Draft } from './compile.ts'
import { defined, distinct } from '../evidence/leaves.ts'
import { isCheck } from '../evidence/lessons/lesson.ts'
import { isLoop, type Read, Unexplained } from './program.ts'
import type { Slot } from './request/slots.ts'
import { conditionFor } from './terms/conditions.ts'
import { isLiteralTerm, requestsSay } from './terms/scope.ts'
import type { Guard, Term } from './terms/term.ts'

export const SAYS_IF = /\b(?:if|unless|when|provided)\b|如果|若|假如|除非/i

export const referencesIn = (text: string, root: 'steps' | 'inputs'): string[] =>
  distinct([...text.matchAll(new RegExp(`\\b${root}\\.(\\w+)`, 'g'))].map(([, name = '']) => name))

export const celOf = (terms: Term[]): string =>
  terms.flatMap(({ cel, guards }) => [cel, ...guards.map(({ holds }) => holds)]).join('\n')

/** The reads that these expressions need, themselves or through other reads, in order. */
export function readsFor(cel: string, reads: Read[]): Read[] {
  const needed = new Set(referencesIn(cel, 'steps'))
  for (const read of reads.toReversed())
    if (needed.has(read.id)) for (const id of referencesIn(celOf(read.terms), 'steps')) needed.add(id)
  return reads.filter(({ id }) => needed.has(id))
}

export function termsOf({ units, answer }: Draft): Term[] {
  if (answer) return answer.terms
  return units.flatMap((unit) => {
    const writes = isLoop(unit) ? unit.writes : [unit]
    const own = writes.flatMap(({ terms, condition }) => [...terms, ...defined([condition])])
    return isLoop(unit) ? [unit.list, ...own, ...readsFor(celOf(own), unit.reads).flatMap(({ terms }) => terms)] : own
  })
}

function unusedSlots(draft: Draft, cel: string): Slot[] {
  const inputs = referencesIn(`${cel} ${celOf(readsFor(cel, draft.reads).flatMap(({ terms }) => terms))}`, 'inputs')
  return draft.scope.slots.filter(({ name }) => !inputs.includes(name))
}

/** What was true before the first write of every lesson, so that none shows what to do when it is not. */
export function assumptionsOf(draft: Draft): Guard[] {
  const { scope, reads, units } = draft
  const otherwise = 'This was different in every recorded turn.'
  const isEverywhere = ({ values }: Term): boolean => !values.includes(undefined)
  const early = (term: Term): boolean =>
    readsFor(term.cel, reads).every(({ phase }) => phase === 0) &&
    referencesIn(term.cel, 'steps').every((id) => reads.some((read) => read.id === id))
  const alwaysEmpty = scope.lists.filter(
    (list) =>
      list.cel === list.whole.cel &&
      isEverywhere(list) &&
      early(list) &&
      list.values.every((items) => (items as Json[] | null)?.length === 0),
  )
  const guards = alwaysEmpty.map(({ cel }) => ({ holds: `size(${cel}) == 0`, otherwise }))

  const cel = `${celOf(termsOf(draft))} ${guards.map(({ holds }) => holds).join(' ')}`
  const unused = unusedSlots(draft, cel).filter(({ spans }) => distinct(spans.map((span) => span?.value)).length > 1)
  const hasCondition = guards.length > 0 || units.some((unit) => isLoop(unit) || unit.condition)
  const isAsked = requestsSay(scope, SAYS_IF)
  if (draft.judged.length > 0 || (!isAsked && unused.length === 0) || (hasCondition && unused.length === 0))
    return guards

  const names = unused.map(({ name }) => name)
  const known = {
    ...scope,
    scalars: scope.scalars.filter(early),
    lists: scope.lists.filter((list) => early(list) && isEverywhere(list)),
  }
  const condition =
    isAsked && !hasCondition
      ? conditionFor(
          scope.rows.map(() => true),
          known,
          names,
        )
      : undefined
  // A number in the request is a limit of some kind, and a condition that leaves it out is not the one that was meant.
  const limits = scope.scalars.filter(isLiteralTerm).map((term) => new RegExp(`[ -]${term.cel}\\b`))
  const isWhole = condition && limits.every((limit) => limit.test(condition.cel))
  if (!isWhole && isAsked && !hasCondition)
    throw new Unexplained('The request has a condition, and it held in every turn. Ask once when it does not hold.')
  return condition ? [...guards, ...condition.guards, { holds: condition.cel, otherwise }] : guards
}

/** Test runs that every lesson made. They guard the writes after them, although nothing reads their output. */
export function checksOf({ reads }: Draft): Read[] {
  return reads.filter(({ tool, args, result }) => !result.values.includes(undefined) && isCheck({ tool, args }))
}
