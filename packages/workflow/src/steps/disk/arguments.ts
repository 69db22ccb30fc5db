import { CrystraError } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'

export function textIn(args: JsonObject, key: string): string {
  const value = args[key]
  if (typeof value !== 'string') throw new CrystraError(`"${key}" must be text.`)
  return value
}

/** A path or a pattern, which may not be blank. */
export function nameIn(args: JsonObject, key: string): string {
  const value = textIn(args, key)
  if (value.trim() === '') throw new CrystraError(`"${key}" is empty.`)
  return value
}

export function countIn(args: JsonObject, key: string): number | undefined {
  const value = args[key]
  if (value === undefined || (typeof value === 'number' && Number.isInteger(value) && value > 0)) return value
  throw new CrystraError(`"${key}" must be a whole number above 0.`)
}
