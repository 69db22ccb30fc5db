import { suggest } from '../../suggest.ts'
import type { Step } from '../plan.ts'
import type { Finding, Path } from '../problem.ts'

/** Repeated ids, unknown needs and cycles among siblings. */
export function checkOrder(steps: Step[], path: Path): Finding[] {
  const findings: Finding[] = []
  const byId = new Map<string, Step>()
  for (const [index, step] of steps.entries()) {
    if (byId.has(step.id))
      findings.push({ path: [...path, index, 'id'], message: `The id "${step.id}" is used twice.` })
    else byId.set(step.id, step)
  }
  for (const [index, step] of steps.entries()) {
    for (const [position, id] of (step.file.needs ?? []).entries()) {
      if (byId.has(id)) continue
      const message = `No step "${id}" stands beside this one.${suggest(id, [...byId.keys()])}`
      findings.push({ path: [...path, index, 'needs', position], message })
    }
  }
  const cycle = findCycle(byId)
  if (cycle) {
    const advice = 'A step waits for those that it refers to and, without "needs", for the one above it.'
    const message = `These steps wait for each other: ${cycle.join(' → ')}. ${advice}`
    findings.push({ path: [...path, steps.findIndex(({ id }) => id === cycle[0])], message })
  }
  return findings
}

function findCycle(byId: Map<string, Step>): string[] | undefined {
  const cleared = new Set<string>()
  for (const start of byId.keys()) {
    // Depth first with its own stack, since a chain can be thousands of steps long.
    const trail = [start]
    const onTrail = new Set(trail)
    for (let id = trail.at(-1); id !== undefined; id = trail.at(-1)) {
      const next = byId.get(id)?.waitsFor.find((other) => !cleared.has(other))
      if (next === undefined) {
        cleared.add(id)
        onTrail.delete(id)
        trail.pop()
      } else if (onTrail.has(next)) {
        return [...trail.slice(trail.indexOf(next)), next]
      } else {
        onTrail.add(next)
        trail.push(next)
      }
    }
  }
  return undefined
}
