import { SAYS_IF } from './assumptions.ts'
import { asBranches, asSeparateSteps, type Column, columnsOf, inOrder } from './columns.ts'
import { isJudged, JUDGE_STEP, type Judged, judgeWith } from './judgment.ts'
import { defined } from '../evidence/leaves.ts'
import { type Call, type Lesson } from '../evidence/lessons/lesson.ts'
import { readPages } from './pages.ts'
import { learnLoop } from './loops.ts'
import { isLoop, type Loop, type Read, Unexplained, type Write } from './program.ts'
import { addReads, type Context, readsOf } from './reads.ts'
import { learnAnswer } from './reply.ts'
import type { Explanation } from './terms/explain.ts'
import { findSlots } from './request/slots.ts'
import { partingsOf } from './terms/conditions.ts'
import { openScope, requestsSay, type Scope } from './terms/scope.ts'
import { deedOf, learnWrite } from './writes.ts'

/** What the lessons explain: every read that could be a step, and the writes in order. */
export interface Draft {
  lessons: Lesson[]
  scope: Scope
  reads: Read[]
  units: (Write | Loop)[]
  judged: Judged[]
  /** Only a chore that writes nothing has one. */
  answer?: Explanation
}

const SAYS_ALL = /\b(?:all|every|each)\b|所有|全部|每/i

const countsOf = (column: Column): string => column.map(({ length }) => length).join()

/** Whether, in each lesson, the writes of two columns take turns. */
function takeTurns(a: Column, b: Column, lessons: Lesson[]): boolean {
  const isBetween = ({ calls }: Lesson, at: number): boolean => {
    const [next, other] = [a[at]?.[1], b[at]?.[0]]
    return !next || !other || calls.indexOf(other) < calls.indexOf(next)
  }
  return countsOf(a) === countsOf(b) && lessons.every(isBetween)
}

export async function compile(given: Lesson[]): Promise<Draft> {
  const { lessons, pages } = readPages(given)
  const scope = openScope(lessons, await findSlots(lessons))
  const context: Context = { pages, ids: new Set([JUDGE_STEP]) }
  const draft: Draft = { lessons, scope, reads: [], units: [], judged: [] }
  const pending = lessons.map(({ calls }) => readsOf(calls))
  let queue = columnsOf(lessons)
  const addDueReads = (column: Column | undefined): void => {
    const isDue = (read: Call, at: number): boolean => {
      const { calls } = lessons[at] as Lesson
      const [first] = column?.[at] ?? []
      return first
        ? calls.indexOf(read) < calls.indexOf(first)
        : !column || !calls.slice(0, calls.indexOf(read)).some(({ isWrite }) => isWrite)
    }
    addReads(scope, draft.reads, pending, { phase: draft.units.length, isDue }, context)
  }

  for (let column = queue.shift(); column; column = queue.shift()) {
    addDueReads(column)
    const lead = column
    const isMany = column.some(({ length }) => length > 1)
    const body = [column, ...(isMany ? queue.filter((other) => takeTurns(lead, other, lessons)) : [])]
    const loop =
      isMany || (lessons.some(({ request }) => SAYS_ALL.test(request)) && queue.length === 0)
        ? learnLoop(body, scope, draft.reads, context)
        : undefined
    if (loop) {
      draft.units.push(loop)
      queue = queue.filter((other) => !body.includes(other))
    } else if (isMany) {
      const steps = asSeparateSteps(column, scope.slots)
      if (!steps)
        throw new Unexplained(
          `The agent ${deedOf(column.flat()[0] as Call)} more often in some turns than in others, and nothing that it read lists what to do that for. Have it list the items first, and then act on each.`,
        )
      queue = inOrder([...steps, ...queue], lessons)
    } else {
      draft.units.push(...learnSingle(column, draft, context))
    }
  }
  addDueReads(undefined)
  if (draft.units.length === 0) return { ...draft, answer: learnAnswer(draft) }
  const used = draft.units.flatMap((unit) => (isLoop(unit) ? [] : unit.terms))
  return { ...draft, judged: draft.judged.filter(({ name }) => used.some((term) => isJudged(term, name))) }
}

/** One write by rule, else two that a condition chooses between, else one with a model's help. */
function learnSingle(column: Column, { scope, judged }: Draft, context: Context): Write[] {
  const firsts = (own: Column): (Call | undefined)[] => own.map(([call]) => call)
  const plain = learnWrite(firsts(column), scope, context)
  if (typeof plain !== 'string') return [plain]
  for (const branches of asBranches(column, requestsSay(scope, SAYS_IF) ? partingsOf(scope) : [])) {
    const ids = new Set(context.ids)
    const writes = branches.map((branch) =>
      learnWrite(
        firsts(branch),
        { ...scope, scalars: [...scope.scalars], lists: [...scope.lists] },
        { ...context, ids },
      ),
    )
    if (writes.some((write) => typeof write === 'string')) continue
    for (const id of ids) context.ids.add(id)
    return writes as Write[]
  }
  const isCommand = defined(firsts(column))[0]?.tool === 'bash'
  const helped = learnWrite(firsts(column), scope, context, (argument) => judgeWith(judged, scope, argument, isCommand))
  if (typeof helped === 'string') throw new Unexplained(helped)
  return [helped]
}
