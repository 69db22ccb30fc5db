// A node of the graph stands for all the items of its loops. The browser imports this file, so it imports only types.
import type { ShownStepStatus } from './shown-status.ts'
import type { TraceSpan } from './timeline.ts'

/** With one of these, a step is what holds its run up, or what went wrong. */
const NEEDS_A_LOOK: ShownStepStatus[] = ['in-doubt', 'waiting', 'interrupted', 'failed', 'not met']

export const withoutIndices = (id: string): string => id.replace(/\[\d+\]/g, '')

export const isInside = (id: string, outer: string): boolean => id.startsWith(`${outer}.`) || id.startsWith(`${outer}[`)

/** Lists each time that a node's step ran. A loop that has items is left out for them. */
export function itemsOf(spans: TraceSpan[], node: string): TraceSpan[] {
  const own = spans.filter(({ id }) => withoutIndices(id) === node)
  return own.filter(({ id }, index) => !own[index + 1]?.id.startsWith(`${id}[`))
}

const rejectedGateIn = (spans: TraceSpan[], outer: string): string =>
  spans.findLast(({ id, status }) => status === 'rejected' && isInside(id, outer))?.id ?? outer

/** Gives the step to open for a node: the item that gives the node its status, or the step in it that is the cause. */
export function stepToOpen(spans: TraceSpan[], node: string, shown: ShownStepStatus | undefined): string {
  if (shown === undefined || !NEEDS_A_LOOK.includes(shown)) {
    const items = itemsOf(spans, node)
    const item = (items.findLast(({ status }) => status === shown) ?? items.at(-1))?.id ?? node
    return shown === 'rejected' ? rejectedGateIn(spans, item) : item
  }
  const alike = spans.filter(({ status }) => status === shown)
  let found = alike.find(({ id }) => withoutIndices(id) === node)?.id ?? node
  // Each span comes before those inside it.
  for (const { id } of alike) if (isInside(id, found)) found = id
  // Where nothing inside it failed, a person's no is the cause.
  return shown === 'failed' ? rejectedGateIn(spans, found) : found
}
