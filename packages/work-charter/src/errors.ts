import { UsageError } from '@crystra/host-kit/errors'

export class CharterError extends UsageError {
  override name = 'CharterError'
}

export function ensure(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new CharterError(otherwise)
}
