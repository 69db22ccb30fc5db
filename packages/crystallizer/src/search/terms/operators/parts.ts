import { escapeRegex } from '../../../evidence/leaves.ts'
import type { Transform, Transforms } from './operator.ts'
import { COST } from '../../costs.ts'

const SEPARATORS = ['/', '@', '.', ' ', '-', '_', ':', ',', '=', '\t']

export const parts: Transforms = (sample) =>
  SEPARATORS.filter((separator) => sample.includes(separator)).flatMap((separator): Transform[] => {
    const split = (value: string): string => `${value}.split(${JSON.stringify(separator)})`
    const mark = separator === '\t' ? '\\t' : escapeRegex(separator)
    const captured = (pattern: string): Transform => ({
      cel: (value) => `capture(${value}, r"${pattern}")`,
      cost: COST.allButEndPart,
      apply: (value) => new RegExp(pattern).exec(value)?.[1],
    })
    const inner = sample
      .split(separator)
      .slice(1, -1)
      .slice(0, 4)
      .map((_, index): Transform => ({
        cel: (value) => `${split(value)}[${index + 1}]`,
        cost: COST.innerPart,
        apply: (value) => value.split(separator)[index + 1],
      }))
    return [
      { cel: (value) => `first(${split(value)})`, cost: COST.endPart, apply: (value) => value.split(separator)[0] },
      { cel: (value) => `last(${split(value)})`, cost: COST.endPart, apply: (value) => value.split(separator).at(-1) },
      captured(`^(.*)${mark}`),
      captured(`${mark}(.*)$`),
      ...inner,
    ]
  })
