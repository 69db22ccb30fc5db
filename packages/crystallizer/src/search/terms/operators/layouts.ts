import { formatDate } from '@crystra/workflow/language/expression/dates'
import { DATE, DATE_TIME, TIME } from '../term.ts'
import type { Transform, Transforms } from './operator.ts'
import { COST } from '../../costs.ts'

const OF_A_DAY = [
  'YYYYMMDD',
  'YYYY/MM/DD',
  'YYYY-MM',
  'YYYY',
  'MM/DD/YYYY',
  'DD/MM/YYYY',
  'MMMM D, YYYY',
  'MMMM D',
  'D MMMM',
  'MMM D',
  'MMMM',
  'dddd',
  'M月D日',
  'MM',
  'DD',
]
const OF_AN_INSTANT = [
  'YYYY-MM-DD',
  'HH:mm',
  'HH:mm:ss',
  'YYYY-MM-DD HH:mm:ss',
  'YYYY-MM-DD[T]HH:mm:ss',
  'YYYY-MM-DD HH:mm',
  'HHmm',
  'HHmmss',
]

export const laidOut = (layout: string): Transform => ({
  cel: (value) => (layout === 'YYYY-MM-DD' ? `date(${value})` : `formatDate(${value}, "${layout}")`),
  cost: layout.length > 4 ? COST.layout : COST.shortLayout,
  apply: (value) => formatDate(value, layout),
  isLast: true,
})

export const layouts: Transforms = (sample) => {
  if (TIME.test(sample))
    return [{ cel: (value) => `${value}.substring(0, 5)`, cost: COST.partOfTime, apply: (value) => value.slice(0, 5) }]
  const offset: Transform = {
    cel: (value) => `capture(${value}, r"[+-]..:..$")`,
    cost: COST.partOfTime,
    apply: (value) => /[+-]..:..$/.exec(value)?.[0],
    isLast: true,
  }
  return DATE_TIME.test(sample)
    ? [...OF_AN_INSTANT.map(laidOut), ...OF_A_DAY.map(laidOut), offset]
    : DATE.test(sample)
      ? OF_A_DAY.map(laidOut)
      : []
}
