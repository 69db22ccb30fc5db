import { printable } from '@crystra/host-kit/text'
import type { CSPState, Goal } from '../format/schema.ts'

type Node = [label: string, children?: Node[]]

/** Deeper goals are listed at this depth, so that a long chain stays readable. */
const DEEPEST = 20

function goalTree(goals: Goal[]): Node[] {
  const ids = new Set(goals.map(({ id }) => id))
  const children = Map.groupBy(goals, ({ parent = '' }) => (ids.has(parent) ? parent : ''))
  const roots: Node[] = []
  const queue: [parent: string, siblings: Node[], depth: number][] = [['', roots, 0]]
  for (const [parent, siblings, depth] of queue) {
    for (const { id, status, intent } of children.get(parent) ?? []) {
      const own: Node[] = []
      siblings.push([`[${status}] ${intent} (${id})`, own])
      queue.push([id, depth < DEEPEST ? own : siblings, depth + 1])
    }
  }
  return roots
}

const leaves = (label: string, items: string[] = []): Node[] => items.map((item) => [`${label}${item}`])

function draw(nodes: Node[], margin: string): string[] {
  return nodes.flatMap(([label, children = []], index) => {
    const isLast = index === nodes.length - 1
    return [
      `${margin}${isLast ? '└─' : '├─'} ${printable(label).replace(/\s*\n\s*/g, ' ')}`,
      ...draw(children, margin + (isLast ? '   ' : '│  ')),
    ]
  })
}

export function treeOf({
  id,
  agent,
  goal_stack,
  belief_set,
  plan_tree,
  decision_trace,
  uncertainty,
  handoff,
}: CSPState): string {
  const parts: Node[] = [
    ['Goals', goalTree(goal_stack)],
    [
      'Beliefs',
      belief_set.map((belief) => [
        `[${belief.confidence}${belief.transferred ? ', transferred' : ''}] ${belief.proposition} (${belief.id})`,
        [...leaves('from ', belief.evidence), ...leaves('contradicted by ', belief.contradicted_by)],
      ]),
    ],
    [
      `Plan: ${plan_tree.root_goal}`,
      plan_tree.steps.map((step) => [
        `[${step.status}] ${step.action} (${step.id}, ${step.kind})`,
        leaves('after ', step.depends_on),
      ]),
    ],
    [
      'Decisions',
      decision_trace.map(({ at, chosen, alternatives_considered, rationale }) => [
        `${chosen} (${at})`,
        [...leaves('not: ', alternatives_considered), ...leaves('why: ', rationale ? [rationale] : [])],
      ]),
    ],
    [`Uncertainty: ${uncertainty.overall}`, leaves('', uncertainty.bottlenecks)],
  ]
  if (handoff)
    parts.push([
      `Handoff: ${handoff.mode}`,
      [
        ...leaves('', handoff.continuation_prompt ? [handoff.continuation_prompt] : []),
        ...leaves('needs ', handoff.required_capabilities),
      ],
    ])
  return [printable(`${id}, by ${agent.id} (${agent.framework})`), ...draw(parts, '')].join('\n')
}
