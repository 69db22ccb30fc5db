export type Action = 'allow' | 'ask' | 'deny'

/** Why something may not simply go ahead. */
export interface Objection {
  action: 'ask' | 'deny'
  /** Names the rule, and what it met. */
  reason: string
  /** The file that an approval would open. */
  path?: string
}

const STRICTNESS: Action[] = ['allow', 'ask', 'deny']

export function strictest<Item extends { action: Action }>(items: Item[]): Item | undefined {
  return items.toSorted((a, b) => STRICTNESS.indexOf(b.action) - STRICTNESS.indexOf(a.action))[0]
}

/** Of the rules that match, the most exact decides, so an `allow` can make an exception. A tie goes to the stricter. */
export function deciding<Rule extends { action: Action }>(
  matching: Rule[],
  exactness: (rule: Rule) => number,
): Rule | undefined {
  const most = Math.max(...matching.map(exactness))
  return strictest(matching.filter((rule) => exactness(rule) === most))
}
