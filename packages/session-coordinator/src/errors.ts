import { UsageError } from '@crystra/host-kit/errors'
import type { ErrorCode } from './contract.ts'

export class CoordinatorError extends UsageError {
  override name = 'CoordinatorError'
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string) {
    super(message)
    this.code = code
  }
}
