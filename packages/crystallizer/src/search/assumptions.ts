import type { Json } from '@crystra/host-kit/json'
import type { Sketch } from './compile.ts'
import { defined, distinct } from '../evidence/leaves.ts'
import { isCheck } from '../evidence/lessons/lesson.ts'
import { isLoop, type Read, Unexplained, type Write } from './program.ts'
import { conditionFor } from './terms/conditions.ts'
import { requestsSay } from './terms/scope.ts'
import { type Guard, isConstantTerm, type Term } from './terms/term.ts'
import { namesUnder, referencesWithGuards, withReadTerms } from './references.ts'

export const SAYS_IF = /\b(?:if|unless|when|provided)\b|如果|若|假如|除非/i

export const termsOfWrites = (writes: Write[]): Term[] =>
  writes.flatMap(({ terms, condition }) => [...terms, ...defined([condition])])

export function termsOf({ units, answer }: Sketch): Term[] {
  if (answer) return answer.terms
  return units.flatMap((unit) =>
    isLoop(unit) ? [unit.list, ...withReadTerms(termsOfWrites(unit.writes), unit.reads)] : termsOfWrites([unit]),
  )
}

/** What was true before the first write of every lesson, so that none shows what to do when it is not. */
export function assumptionsOf(sketch: Sketch): Guard[] {
  const { scope, reads, units } = sketch
  const otherwise = 'This was different in every recorded turn.'
  const isEverywhere = ({ values }: Term): boolean => !values.includes(undefined)
  const early = ({ references }: Term): boolean =>
    namesUnder('steps', references).every((id) => reads.some((read) => read.id === id && read.phase === 0))
  const alwaysEmpty = scope.lists.filter(
    (list) =>
      list.cel === list.whole.cel &&
      isEverywhere(list) &&
      early(list) &&
      list.values.every((items) => (items as Json[] | null)?.length === 0),
  )
  const guards = alwaysEmpty.map(({ cel }) => ({ holds: `size(${cel}) == 0`, otherwise }))

  const used = namesUnder('inputs', referencesWithGuards(withReadTerms([...termsOf(sketch), ...alwaysEmpty], reads)))
  const unused = scope.inputs.filter(
    ({ name, spans }) => !used.includes(name) && distinct(spans.map((span) => span?.value)).length > 1,
  )
  const hasCondition = guards.length > 0 || units.some((unit) => isLoop(unit) || unit.condition)
  const isAsked = requestsSay(scope, SAYS_IF)
  if (sketch.judged.length > 0 || (!isAsked && unused.length === 0) || (hasCondition && unused.length === 0))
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
  const limits = scope.scalars.filter(isConstantTerm)
  const isWhole =
    condition && limits.every((limit) => condition.references.some(({ fields }) => fields[0] === limit.cel))
  if (!isWhole && isAsked && !hasCondition)
    throw new Unexplained(
      'Your request has a condition that held every time, so no turn shows what to do when it does not. Ask once when it does not hold.',
    )
  return condition ? [...guards, ...condition.guards, { holds: condition.cel, otherwise }] : guards
}

/** Test runs that every lesson made. They guard the writes after them, although nothing reads their output. */
export function checksOf({ reads }: Sketch): Read[] {
  return reads.filter(({ tool, args, result }) => !result.values.includes(undefined) && isCheck({ tool, args }))
}
