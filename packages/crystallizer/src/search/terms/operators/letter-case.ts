import { CASE_STYLES } from '@crystra/workflow/language/expression/words'
import type { Transforms } from './operator.ts'
import { COST } from '../../costs.ts'

export const letterCase: Transforms = (sample) => {
  if (!/[a-z]/i.test(sample)) return []
  const styles = Object.entries(CASE_STYLES).map(([style, apply]) => ({
    cel: (value: string) => `recase(${value}, "${style}")`,
    cost: style === 'title' || style === 'sentence' ? COST.letterCase : COST.nameStyle,
    apply,
    isLast: true,
  }))
  return [
    { cel: (value) => `lower(${value})`, cost: COST.letterCase, apply: (value) => value.toLowerCase(), isLast: true },
    { cel: (value) => `upper(${value})`, cost: COST.letterCase, apply: (value) => value.toUpperCase(), isLast: true },
    ...styles,
  ]
}
