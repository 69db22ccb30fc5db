import { UsageError } from '@crystra/host-kit/errors'

export const DEEPEST = 64

export class CSPError extends UsageError {
  override name = 'CSPError'
}

export function isTooDeep(value: unknown, room = DEEPEST): boolean {
  return (
    typeof value === 'object' &&
    value !== null &&
    (room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1)))
  )
}

/** Refuses what could not be written back as it was. */
export function parseJson(text: string): unknown {
  const source = text.replace(/^\uFEFF/, '')
  let value: unknown
  try {
    value = JSON.parse(source)
  } catch (error) {
    throw new CSPError(`it is not JSON: ${(error as Error).message}`)
  }
  if (isTooDeep(value)) throw new CSPError(`it is nested more than ${DEEPEST} deep`)
  if (!/\d{16}|\de\+?\d{3}/i.test(source)) return value
  return JSON.parse(source, (key, item: unknown, { source: digits = '' } = {}) => {
    const isLost =
      typeof item === 'number' &&
      (!Number.isFinite(item) || (/^-?\d+$/.test(digits) && String(item) !== digits && item !== 0))
    if (isLost)
      throw new CSPError(`the number ${digits} of "${key}" is too large to keep exactly. Write it as a string`)
    return item
  })
}
