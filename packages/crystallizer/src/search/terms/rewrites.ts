import { valueGuards } from './text-guards.ts'
import { defined } from '../../evidence/leaves.ts'
import { changeBetween } from '../../evidence/lessons/edits.ts'
import type { Texts } from './pieces.ts'
import type { Scope } from './scope.ts'
import { derive, guarded, isInput, type Term } from './term.ts'
import { concatenation, type Template } from './text.ts'
import { COST, COST_LIMIT } from '../costs.ts'

type Explain = (targets: Texts) => Template | undefined

/** A text that was read, written back with one part changed, or with one input put for another everywhere. */
export function rewritesOf(targets: Texts, scope: Scope, explain: Explain): Term[] {
  const inputs = scope.scalars.filter(isInput)
  return scope.texts.flatMap((text) => {
    const changes = targets.map((target, row) => {
      const before = text.values[row]
      return target === undefined || typeof before !== 'string'
        ? undefined
        : { before, change: changeBetween(before, target) }
    })
    if (defined(changes).length < 2) return []
    const swaps = inputs.flatMap((a) => {
      const seen = changes.flatMap((found, row) => (found ? { text: found.before, value: String(a.values[row]) } : []))
      const isThere = seen.every((row) => row.text.includes(row.value))
      const guards = isThere ? valueGuards(`string(${a.cel})`, text.cel, seen, { isGlobal: true, isRegex: false }) : []
      const swap = (whole: string, from: string, to: string): string => whole.replaceAll(from, to)
      return inputs.map((b) =>
        guarded(derive([text, a, b], `replace(${text.cel}, ${a.cel}, ${b.cel})`, COST.rewrite, swap), ...guards),
      )
    })
    const isLocal = defined(changes).every(
      ({ before, change: [old] }) => old !== '' && old !== before && before.split(old).length === 2,
    )
    const [old, put] = [0, 1].map((side) =>
      isLocal ? explain(changes.map((found) => found?.change[side])) : undefined,
    )
    const renamed = swaps.filter(({ values }) => values.some((value, row) => value !== text.values[row]))
    if (!old || !put) return renamed
    const parts = [...old, ...put].filter((part) => typeof part !== 'string')
    const changed = derive(
      [text, ...parts],
      `replace(${text.cel}, ${concatenation(old)}, ${concatenation(put)})`,
      COST.rewrite,
      () => null,
    )
    const values = changes.map((found) => found?.before.split(found.change[0]).join(found.change[1]))
    const once = {
      holds: `size(${text.cel}.split(${concatenation(old)})) == 2`,
      otherwise: 'The text to change is not there exactly once.',
    }
    return [
      ...renamed,
      { ...changed, cost: Math.min(changed.cost, COST_LIMIT.rewrite), values, guards: [...changed.guards, once] },
    ]
  })
}
