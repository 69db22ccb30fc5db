import { suggest } from '../suggest.ts'
import type { Step } from '../plan.ts'
import type { Finding, Path } from '../problem.ts'

/** Repeated ids, unknown needs and cycles among siblings. */
export function* checkOrder(steps: Step[], path: Path): Generator<Finding> {
  const byId = new Map<string, Step>()
  for (const [index, step] of steps.entries()) {
    if (byId.has(step.id)) yield { path: [...path, index, 'id'], message: `The id "${step.id}" is used twice.` }
    else byId.set(step.id, step)
  }
  // With an id used twice, a step would seem to wait for itself.
  const cycle = byId.size === steps.length ? findCycle(byId) : undefined
  for (const [index, step] of steps.entries()) {
    for (const [position, id] of (step.file.needs ?? []).entries()) {
      if (byId.has(id)) continue
      const message = `No step "${id}" stands beside this one.${suggest(id, [...byId.keys()])}`
      yield { path: [...path, index, 'needs', position], message }
    }
  }
  if (cycle) yield { path: [...path, steps.findIndex(({ id }) => id === cycle[0])], message: explainCycle(cycle) }
}

function explainCycle(cycle: string[]): string {
  if (cycle.length === 2) {
    return `"${cycle[0]}" waits for itself. Its own result is "result" in "expect" and "until", and its last round is "previous".`
  }
  const shown = cycle.length > 12 ? [...cycle.slice(0, 6), '…', ...cycle.slice(-5)] : cycle
  const advice = 'A step waits for those that it refers to and, without "needs", for the one above it.'
  return `These steps wait for each other: ${shown.join(' → ')}. ${advice}`
}

function findCycle(byId: Map<string, Step>): string[] | undefined {
  const cleared = new Set<string>()
  for (const start of byId.keys()) {
    // Depth first with its own stack, since a chain can be thousands of steps long.
    const trail = [start]
    const unexplored = new Map([[start, byId.get(start)?.waitsFor.values()]])
    for (let id = trail.at(-1); id !== undefined; id = trail.at(-1)) {
      const next = unexplored.get(id)?.next().value
      if (next === undefined) {
        cleared.add(id)
        unexplored.delete(id)
        trail.pop()
      } else if (unexplored.has(next)) {
        return [...trail.slice(trail.indexOf(next)), next]
      } else if (!cleared.has(next)) {
        unexplored.set(next, byId.get(next)?.waitsFor.values())
        trail.push(next)
      }
    }
  }
  return undefined
}
