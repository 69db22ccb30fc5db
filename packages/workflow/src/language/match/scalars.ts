import type { Json } from '@crystra/host-kit/json'
import { fold, narrow, skeleton } from './fold.ts'

const TRUE_WORDS = new Set(['true', 'yes', 'on', '是', '开', '開'])
const FALSE_WORDS = new Set(['false', 'no', 'off', '否', '关', '關'])
const EXACT_DIGITS = 15

export function readInteger(text: string): number | undefined {
  const digits = narrow(text)
  if (!/^[+-]?\d+$/.test(digits)) return undefined
  // Adding zero turns -0 into 0.
  return Number.isSafeInteger(Number(digits)) ? Number(digits) + 0 : undefined
}

export function readNumber(text: string): number | undefined {
  const digits = narrow(text)
  if (!/^[+-]?\d*\.\d+$/.test(digits)) return readInteger(text)
  return digits.replace(/^[+-]?0*|\./g, '').length <= EXACT_DIGITS ? Number(digits) + 0 : undefined
}

export function readBoolean(text: string): boolean | undefined {
  if (/\s/.test(text)) return undefined
  const word = skeleton(text)
  if (TRUE_WORDS.has(word)) return true
  return FALSE_WORDS.has(word) ? false : undefined
}

export function createEnumReader(values: Json[]): (text: string) => Json | undefined {
  const scalars = values.filter((value) => value === null || typeof value !== 'object')
  const byFolded = Map.groupBy(scalars, (value) => fold(String(value)).text)
  return (text) => {
    const alike = byFolded.get(fold(text).text) ?? []
    // Values that differ only in case or spacing must be typed exactly.
    const fitting = alike.length > 1 ? alike.filter((value) => String(value) === text) : alike
    return fitting.length === 1 ? fitting[0] : undefined
  }
}
