/** Whether the path `step` is `outer` itself, an item or round of it (`[2]`), a step inside it (`.id`) or its timer (`@timeout`). */
export const isWithin = (step: string, outer: string): boolean =>
  step.startsWith(outer) && /^(?:$|[.[@])/.test(step.slice(outer.length))
