import { CASE_STYLES } from '@crystra/workflow/language/expression/words'
import type { Transforms } from './operator.ts'

export const letterCase: Transforms = (sample) => {
  if (!/[a-z]/i.test(sample)) return []
  const styles = Object.entries(CASE_STYLES).map(([style, apply]) => ({
    cel: (value: string) => `recase(${value}, "${style}")`,
    cost: style === 'title' || style === 'sentence' ? 3.5 : 4,
    apply,
    isLast: true,
  }))
  return [
    { cel: (value) => `lower(${value})`, cost: 3.5, apply: (value) => value.toLowerCase(), isLast: true },
    { cel: (value) => `upper(${value})`, cost: 3.5, apply: (value) => value.toUpperCase(), isLast: true },
    ...styles,
  ]
}
