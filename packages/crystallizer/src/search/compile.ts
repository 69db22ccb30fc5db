import { SAYS_IF } from './assumptions.ts'
import { asBranches, asSeparateSteps, type Column, columnsOf, inCallOrder } from './columns.ts'
import { isJudged, JUDGE_STEP, type Judged, judgeWith } from './judgment.ts'
import { defined } from '../evidence/leaves.ts'
import { type Call, type Lesson } from '../evidence/lessons/lesson.ts'
import { readPages } from './pages.ts'
import { learnLoop } from './loops.ts'
import { isLoop, type Loop, type Read, Unexplained, type Write } from './program.ts'
import { addReads, type Context, readsOf } from './reads.ts'
import { learnAnswer } from './reply.ts'
import type { Explanation } from './terms/explain.ts'
import { findInputs } from './request/inputs.ts'
import { outcomesOfTests } from './terms/conditions.ts'
import { openScope, requestsSay, type Scope } from './terms/scope.ts'
import { deedOf, learnWrite } from './writes.ts'

/** What the lessons explain: every read that could be a step, and the writes in order. */
export interface Sketch {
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
function alternate(a: Column, b: Column, lessons: Lesson[]): boolean {
  const isBetween = ({ calls }: Lesson, at: number): boolean => {
    const [next, other] = [a[at]?.[1], b[at]?.[0]]
    return !next || !other || calls.indexOf(other) < calls.indexOf(next)
  }
  return countsOf(a) === countsOf(b) && lessons.every(isBetween)
}

export async function compile(given: Lesson[]): Promise<Sketch> {
  const { lessons, pages } = readPages(given)
  const scope = openScope(lessons, await findInputs(lessons))
  const context: Context = { pages, ids: new Set([JUDGE_STEP]) }
  const sketch: Sketch = { lessons, scope, reads: [], units: [], judged: [] }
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
    addReads(scope, sketch.reads, pending, { phase: sketch.units.length, isDue }, context)
  }

  for (let column = queue.shift(); column; column = queue.shift()) {
    addDueReads(column)
    const lead = column
    const isMany = column.some(({ length }) => length > 1)
    const body = [column, ...(isMany ? queue.filter((other) => alternate(lead, other, lessons)) : [])]
    const loop =
      isMany || (lessons.some(({ request }) => SAYS_ALL.test(request)) && queue.length === 0)
        ? learnLoop(body, scope, sketch.reads, context)
        : undefined
    if (loop) {
      sketch.units.push(loop)
      queue = queue.filter((other) => !body.includes(other))
    } else if (isMany) {
      const steps = asSeparateSteps(column, scope.inputs)
      if (!steps)
        throw new Unexplained(
          `The agent ${deedOf(column.flat()[0] as Call)} more often in some turns than in others, and nothing that it read lists what to do that for. Have it list the items first, and then act on each.`,
        )
      queue = inCallOrder([...steps, ...queue], lessons)
    } else {
      sketch.units.push(...learnSingle(column, sketch, context))
    }
  }
  addDueReads(undefined)
  if (sketch.units.length === 0) return { ...sketch, answer: learnAnswer(sketch) }
  const used = sketch.units.flatMap((unit) => (isLoop(unit) ? [] : unit.terms))
  return { ...sketch, judged: sketch.judged.filter(({ name }) => used.some((term) => isJudged(term, name))) }
}

/** One write by rule, else two that a condition chooses between, else one with a model's help. */
function learnSingle(column: Column, { scope, judged }: Sketch, context: Context): Write[] {
  const firsts = (own: Column): (Call | undefined)[] => own.map(([call]) => call)
  const plain = learnWrite(firsts(column), scope, context)
  if (typeof plain !== 'string') return [plain]
  for (const branches of asBranches(column, requestsSay(scope, SAYS_IF) ? outcomesOfTests(scope) : [])) {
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
