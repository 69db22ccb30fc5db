import type { Json, JsonObject } from '@crystra/host-kit/json'
import { placesOf } from '@crystra/workflow/language/expression/words'
import { claimName, defined, distinct, leavesOf, mostCommon, textOf } from '../evidence/leaves.ts'
import { programsOf } from '../evidence/lessons/command.ts'
import { type Call, resultAt } from '../evidence/lessons/lesson.ts'
import type { Pages } from './pages.ts'
import type { Action, Read } from './program.ts'
import { explain, type ExplainOptions } from './terms/explain.ts'
import { ANY_DATE } from './terms/operators/days.ts'
import { addResult } from './terms/results.ts'
import type { Row, Scope } from './terms/scope.ts'
import { referenceTerm, type Term, usesInput } from './terms/term.ts'
import { compileTemplate } from '@crystra/workflow/language/expression/template'
import { COST } from './costs.ts'

export interface Context {
  pages: Pages
  /** The ids of steps so far. */
  ids: Set<string>
}

const MOST_ROUNDS = 6

/** A step is named for its program, or for its tool and the last fixed name in its file's path. */
export function idFor({ tool, args }: Call, written: Pick<Action, 'args'>, { ids }: Context): string {
  if (tool === 'bash')
    return claimName(
      programsOf(String(args.command))
        .replace(/^(?:(?:mkdir|cd) )+/, '')
        .split(' ')
        .slice(0, 2)
        .join('_'),
      ids,
    )
  const path = compileTemplate(String(written.args.file_path ?? '')).literals.join('*')
  const file =
    path
      .split('/')
      .findLast((name) => !name.includes('*'))
      ?.replace(/(?<=\w)\.\w+$/, '') ?? ''
  return claimName(`${tool.split(/\.|__/).at(-1)} ${file}`, ids)
}

/** What the step with this id gave in each row. */
export function resultTerm(id: string, calls: (Call | undefined)[], cost: number): Term {
  const results = calls.map((call) => call?.result)
  const step = referenceTerm('steps', [id], results, cost)
  return { ...step, cel: resultAt(defined(calls)[0]?.tool ?? '', step.cel) }
}

/** A call with the arguments that most of these have and, where that is a tie, with more of them. */
function typicalOf(calls: (Call | undefined)[]): Call {
  const fullestFirst = defined(calls).toSorted((a, b) => b.shape.length - a.shape.length)
  return fullestFirst.find(({ shape }) => shape === mostCommon(fullestFirst.map((call) => call.shape))) as Call
}

/** Explains each argument of one call in each row. Otherwise, gives the first that nothing explains. */
export function explainCalls(
  calls: (Call | undefined)[],
  scope: Scope,
  judge?: (argument: string) => ExplainOptions['judge'],
): Omit<Action, 'id'> | string {
  const { tool, args: sample, isWrite } = typicalOf(calls)
  const action = { tool, args: {} as JsonObject, terms: [] as Action['terms'] }
  for (const key of Object.keys(sample)) {
    const options = {
      isCommand: tool === 'bash' && key === 'command',
      ignoresCase: !isWrite && tool !== 'bash',
      judge: judge?.(key),
    }
    const found = explain(
      calls.map((call) => call?.args[key]),
      scope,
      options,
    )
    if (!found) return key
    action.args[key] = found.written
    action.terms.push(...found.terms)
  }
  return action
}

/** A call's arguments with each value that may vary replaced by where it came from, so that like calls read alike. */
function outlineOf(call: Call, row: Row, at: number, scope: Scope, reads: Read[]): string {
  const origins: [text: string, origin: string][] = [
    ...leavesOf(row.item).map(([key, text]): [string, string] => [text, `item.${key}`]),
    ...scope.inputs.flatMap(({ name, kind, spans }): [string, string][] =>
      kind === 'text' && spans[row.index] ? [[String(spans[row.index]?.value), name]] : [],
    ),
    ...reads.flatMap(({ id, result }) =>
      leavesOf(result.values[at]).flatMap(([key, text]) =>
        text.split('\n', 50).map((line): [string, string] => [line, `${id}.${key}`]),
      ),
    ),
  ]
  const isFixed = (text: string): boolean => scope.rows.every(({ said }) => said.includes(text))
  const entries = Object.entries(call.args).toSorted(([a], [b]) => a.localeCompare(b))
  const outlined = entries.map(([key, value]) => {
    const text = textOf(value).toLowerCase()
    const found = origins
      .filter(([part]) => part.length > 1 && text.includes(part.toLowerCase()))
      .map(([part, origin]) => [part.toLowerCase(), origin] as const)
    const varying = found.filter(
      ([part, origin]) => placesOf(text, part).length > 0 && (origin.startsWith('item') || !isFixed(part)),
    )
    const replaced = varying
      .toSorted(([a], [b]) => b.length - a.length)
      .reduce((rest, [part, origin]) => rest.replaceAll(part, `<${origin.toUpperCase()}>`), text)
    return `${key}=${replaced.replace(ANY_DATE, '<>').replace(/\d+(?:[.:]\d+)*/g, '#')}`
  })
  return [call.tool, ...outlined].join('\0')
}

/** For each outline, the call that each row made with it. A row's second call of one outline is another step. */
function alignments(candidates: Call[][], outline: (call: Call, at: number) => string): (Call | undefined)[][] {
  const aligned = new Map<string, (Call | undefined)[]>()
  for (const [at, calls] of candidates.entries()) {
    for (const [key, same] of Map.groupBy(calls, (call) => outline(call, at))) {
      for (const [ordinal, call] of same.entries()) {
        const column = aligned.get(`${ordinal} ${key}`) ?? candidates.map(() => undefined)
        aligned.set(`${ordinal} ${key}`, column)
        column[at] = call
      }
    }
  }
  const columns = [...aligned]
    .map(([key, calls]) => ({ parts: new Set(key.split('\0')), calls }))
    .toSorted((a, b) => defined(b.calls).length - defined(a.calls).length)
  const pooled = columns.map(({ parts, calls }) => {
    // Reads that differ by an optional argument count as one step. Beside the tool, they must share an argument that varies.
    const isKin = (other: Set<string>): boolean =>
      (other.isSubsetOf(parts) || other.isSupersetOf(parts)) &&
      [...other.intersection(parts)].some((part) => part.includes('<'))
    const kin = columns.filter((other) => isKin(other.parts))
    return calls.map((call, at) => call ?? kin.find((other) => other.calls[at])?.calls[at])
  })
  return pooled.filter((calls) => defined(calls).length >= 2)
}

/** The calls of all the rows, and then of all but one, which may have gone its own way. */
function* subsetsOf(calls: (Call | undefined)[]): Generator<(Call | undefined)[]> {
  yield calls
  const count = defined(calls).length
  if (count < 3 || count > 12) return
  for (const left of defined(calls)) yield calls.map((call) => (call === left ? undefined : call))
}

const sizeOf = (calls: (Call | undefined)[]): number =>
  Math.max(...defined(calls).map(({ result }) => leavesOf(result as Json).length))

/**
 * Turns the reads that several rows share into steps, and adds their results to the scope. A read may need another's
 * result, so this goes round until nothing more can be explained. `isDue` says whether a read can be made by now.
 */
export function addReads(
  scope: Scope,
  reads: Read[],
  pending: Call[][],
  { phase, isDue }: { phase: number; isDue(call: Call, at: number): boolean },
  context: Context,
): void {
  const tried = new Set<string>()
  const isInLoop = scope.rows.some(({ item }) => item !== undefined)
  for (let round = 0, known = -1; round < MOST_ROUNDS && known < reads.length; round++) {
    known = reads.length
    const outline = (call: Call, at: number): string => outlineOf(call, scope.rows[at] as Row, at, scope, reads)
    const candidates = pending.map((calls, at) =>
      calls.filter((call) => !isInLoop || /<ITEM|<[A-Z_#]+\./.test(outline(call, at))),
    )
    // Small results first: what they give may be what a larger one is filtered by.
    const byOutline = alignments(candidates, outline).toSorted((a, b) => sizeOf(a) - sizeOf(b))
    const byShape = isInLoop ? [] : alignments(candidates, ({ shape }) => shape)
    for (const calls of [...byOutline, ...byShape]) {
      const isPending = calls.every((call, at) => !call || pending[at]?.includes(call))
      const key = `${scope.scalars.length} ${calls.map((call, at) => call && pending[at]?.indexOf(call)).join()}`
      if (!isPending || tried.has(key) || !calls.some((call, at) => call && isDue(call, at))) continue
      tried.add(key)
      const subsets = byShape.includes(calls) ? [calls].values() : subsetsOf(calls)
      const read = subsets.map((subset) => learnRead(subset, phase, scope, context)).find(Boolean)
      if (!read) continue
      reads.push(read)
      for (const [at, call] of read.calls.entries()) pending[at] = (pending[at] ?? []).filter((other) => other !== call)
    }
  }
}

/** One read as a step, if its arguments can be explained. Its result joins the scope. */
function learnRead(calls: (Call | undefined)[], phase: number, scope: Scope, context: Context): Read | undefined {
  const action = explainCalls(calls, scope)
  if (typeof action === 'string') return undefined
  const id = idFor(defined(calls)[0] as Call, action, context)
  const result = resultTerm(id, calls, COST.readResult)
  // An input that went into the query need not be used again to filter its result.
  const inputs = scope.inputs.map((input) => ({
    ...input,
    isUnrepeated: input.isUnrepeated && !action.terms.some((term) => usesInput(term, input.name)),
  }))
  addResult({ ...scope, inputs }, action, result, context.pages.fullSizes.get(action.tool) ?? [])
  return { id, ...action, phase, calls, result, paging: context.pages.paging.get(action.tool) }
}

/** A lesson's reads, less any that only repeats the one before it with no write between. */
export function readsOf(calls: Call[]): Call[] {
  const keys = calls.map(
    ({ tool, args }, index) =>
      `${calls.slice(0, index).filter(({ isWrite }) => isWrite).length} ${tool} ${JSON.stringify(args)}`,
  )
  const firsts = distinct(keys).map((key) => calls[keys.indexOf(key)])
  return defined(firsts).filter(({ isWrite }) => !isWrite)
}
