import type { Json } from '@crystra/host-kit/json'
import { fieldsOf } from '../fields.ts'
import { withExactItems } from '../filters.ts'
import { derive, literal } from '../term.ts'
import type { Solver } from './operator.ts'
import { COST, COST_LIMIT } from '../../costs.ts'

const LONGEST_SEPARATOR = 12

/** A list written out, with the same text between its items. */
export const joins: Solver = (targets, { lists }) =>
  lists.flatMap((list) => {
    const row = list.values.findIndex(
      (items, at) => Array.isArray(items) && items.length > 1 && targets[at] !== undefined,
    )
    const [items, target = ''] = [list.values[row] as Json[] | undefined, targets[row]]
    return fieldsOf(list.cost <= COST_LIMIT.timeOrList && items ? items : []).flatMap((field) => {
      const [first = '', second = ''] = field.seen.map(String)
      const end = target.indexOf(first) + first.length
      const separator = target.slice(end, target.indexOf(second, end))
      if (!target.includes(first + separator + second) || separator === '' || separator.length > LONGEST_SEPARATOR)
        return []
      const column = field.cel('x') === 'x' ? list.cel : `${list.cel}.map(x, ${field.cel('x')})`
      const whole = withExactItems(list)
      const guards = [...whole.guards, { holds: `size(${list.cel}) > 0`, otherwise: 'The list is empty.' }]
      return derive([{ ...whole, guards }], `${column}.join(${literal(separator)})`, COST.column, (all: Json[]) =>
        all.map(field.of).join(separator),
      )
    })
  })
