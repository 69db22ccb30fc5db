import { recase } from '@crystra/workflow/language/expression/words'
import { defined, distinct } from '../../../evidence/leaves.ts'
import { constantTerm, literal } from '../term.ts'
import { matchesByPosition, type Solver } from './operator.ts'
import { COST } from '../../costs.ts'
import { isReadAnywhere } from '../scope.ts'

const WHOLE_NAME = /^[^\n\uE010]{1,32}$/g
const WORD = /[\p{L}\p{N}_.-]+/gu

const wordsOf = (text: string): string[] =>
  recase(text, 'snake')
    .split('_')
    .map((word) => word.slice(0, 4))

/**
 * A word of the request that stands for another, as "production" may for "prd". Any table fits keys that never
 * repeat, so the input must have no other use, or the table some other sign of being right.
 */
export const lookup: Solver = (targets, scope) =>
  [...matchesByPosition(targets, WHOLE_NAME), ...matchesByPosition(targets, WORD)].flatMap((column) => {
    if (distinct(defined(column)).length < 2 || defined(column).some((text) => /^\d{4}-\d\d/.test(text))) return []
    return (isReadAnywhere(scope, column) ? [] : scope.inputs).flatMap((input) => {
      const keys = scope.rows.map(({ index }) => input.spans[index]?.value)
      const pairs = column.flatMap((value, row) =>
        value === undefined || keys[row] === undefined ? [] : [[String(keys[row]), value] as const],
      )
      const table = new Map(pairs)
      const repeats = pairs.length - table.size
      const resembles = [...table].every(([key, value]) => wordsOf(key).some((word) => wordsOf(value).includes(word)))
      const isShown = input.isUnrepeated
        ? repeats > 0 || resembles || table.size <= 3
        : repeats >= 2 || (resembles && repeats > 0)
      const frames = distinct(pairs.map(([key, value]) => recase(value, 'snake').replace(recase(key, 'snake'), '*')))
      const isCopy = frames.length === 1
      if (input.kind !== 'text' || isCopy || !isShown || pairs.some(([key, value]) => table.get(key) !== value))
        return []
      const cel = `{${[...table].map(([key, value]) => `${literal(key)}: ${literal(value)}`).join(', ')}}[inputs.${input.name}]`
      const values = keys.map((key) => (key === undefined ? undefined : (table.get(String(key)) ?? null)))
      const references = [{ root: 'inputs', fields: [input.name], choices: [...table.keys()] }]
      return { ...constantTerm(cel, values, resembles ? COST.relatedTable : COST.table), references }
    })
  })
