import { isBoundary } from '@crystra/workflow/language/expression/words'
import { isScalar } from '../../evidence/leaves.ts'
import { SOLVERS, TRANSFORMS } from './operators/index.ts'
import type { Transform } from './operators/operator.ts'
import { type Scope } from './scope.ts'
import { DATE, DATE_TIME, derive, isConstantTerm, type Term } from './term.ts'
import { affordable } from '../costs.ts'

export type Texts = (string | undefined)[]

const LONGEST_TRANSFORMED = 200
const DEPTH = 2
const STRUCTURED = new RegExp(`${DATE.source}|${DATE_TIME.source}|^v?\\d+\\.\\d+\\.\\d+$|^\\d\\d:\\d\\d`)

/** A name may be glued to a word, as in getUser, but "ada" is not in "Canada". */
export function standsAt(text: string, part: string, at: number): boolean {
  const isCut = (place: number): boolean =>
    isBoundary(text, place) || (/\p{Lu}/u.test(text[place] ?? '') && /\p{Ll}/u.test(text[place - 1] ?? ''))
  return part !== '' && text.startsWith(part, at) && isCut(at) && isCut(at + part.length)
}

function occursIn(term: Term, targets: Texts): boolean {
  let shown = 0
  for (const [row, target] of targets.entries()) {
    const value = term.values[row]
    if (target === undefined || value === undefined) continue
    if (!isScalar(value) || value === '' || !target.includes(String(value))) return false
    shown++
  }
  return shown > 0 && term.cost <= affordable(shown)
}

/** The terms, plain, transformed or solved for, whose value is somewhere in the target of each row. */
export function piecesOf(targets: Texts, scope: Scope): Term[] {
  const pieces: Term[] = []
  const folded = targets.map((target) => target?.toLowerCase())
  const budget = affordable(targets.filter((target) => target !== undefined).length)

  // Many terms give the same sample, as the ways to pick from one list do.
  const promising = new Map<string, Transform[]>()

  function transformsFor(sample: string, row: number, depth: number): Transform[] {
    const target = targets[row] ?? ''
    const words = sample.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? []
    const resembles = STRUCTURED.test(sample) ? /\d/.test(target) : words.some((word) => folded[row]?.includes(word))
    const offered = resembles ? TRANSFORMS.flatMap((transforms) => transforms(sample)) : []
    return offered.filter(({ apply, isLast = depth + 1 === DEPTH }) => {
      const tried = apply(sample)
      return tried && (isLast ? target.includes(tried) : tried !== sample)
    })
  }

  function consider(term: Term, depth: number): void {
    const row = targets.findIndex((target, at) => target !== undefined && term.values[at] !== undefined)
    const sample = term.values[row]
    if (occursIn(term, targets)) pieces.push(term)
    if (depth === DEPTH || term.cost >= budget || typeof sample !== 'string' || sample.length > LONGEST_TRANSFORMED)
      return
    const key = `${row} ${depth} ${sample}`
    const transforms = promising.get(key) ?? transformsFor(sample, row, depth)
    promising.set(key, transforms)
    for (const { cel, cost, apply, isLast = depth + 1 === DEPTH } of transforms) {
      // Today is in the scope already, and a day taken from the clock again would pose as its rival.
      if (term.cel === 'run.startedAt' && !/HH|capture/.test(cel(''))) continue
      const next = derive([term], cel(term.cel), cost, apply)
      if (next.values.some((value, at) => value !== term.values[at])) consider(next, isLast ? DEPTH : depth + 1)
    }
  }
  for (const term of scope.scalars) if (!isConstantTerm(term)) consider(term, 0)
  for (const term of [...scope.texts, ...SOLVERS.flatMap((solve) => solve(targets, scope))]) consider(term, DEPTH)
  return pieces
}
