/** An expected failure, whose message is written for the user and needs no stack. */
export class CrystraError extends Error {
  override name = 'CrystraError'
}

/** A bad call or file. Nothing ran. */
export class UsageError extends CrystraError {
  override name = 'UsageError'
}

/** The store cannot be read or written. */
export class StoreError extends CrystraError {
  override name = 'StoreError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
