import { type RefObject, useLayoutEffect, useRef } from 'react'
import type { GraphNode } from './tree.ts'

const MOST_URGENT_FIRST = ['danger', 'warning', 'primary']

/** The first step that has failed, or else waits, or else runs. A group counts only when none of its steps says why. */
export function nodeToLookAt(nodes: GraphNode[]): string | undefined {
  for (const tone of MOST_URGENT_FIRST) {
    const found = nodes.filter(({ status }) => status?.tone === tone)
    const explained = new Set(found.map(({ parent }) => parent))
    const node = found.find(({ id }) => !explained.has(id))
    if (node) return node.id
  }
  return undefined
}

export const buttonsIn = (element: Element | null): HTMLElement[] => [
  ...(element?.querySelectorAll<HTMLElement>('.cx-node') ?? []),
]

/** Keeps a node in the view until the reader scrolls it elsewhere. A new `form` is a new drawing, which starts afresh. */
export function useFollowed(view: RefObject<HTMLElement>, id: string | undefined, form: string | undefined): void {
  const left = useRef<{ form?: string; top: number }>()
  useLayoutEffect(() => {
    const element = view.current
    if (!element) return
    const last = left.current
    if (last && last.form === form) {
      if (Math.abs(last.top - element.scrollTop) > 1) return
    } else element.scrollLeft = (element.scrollWidth - element.clientWidth) / 2
    const frame = element.getBoundingClientRect()
    const node = buttonsIn(element)
      .find(({ dataset }) => dataset.id === id)
      ?.getBoundingClientRect()
    // Only the view moves. `scrollIntoView` would also move the page under its reader.
    if (node && (node.top < frame.top || node.bottom > frame.bottom))
      element.scrollTop += node.top - frame.top - Math.max(0, frame.height - node.height) / 3
    if (node && (node.left < frame.left || node.right > frame.right))
      element.scrollLeft += node.left + node.width / 2 - frame.left - frame.width / 2
    left.current = { form, top: element.scrollTop }
  }, [view, id, form])
}
