import { CrystraError } from '@crystra/host-kit/errors'

/** An expression, or the value that it gave, cannot be used. */
export class ValueError extends CrystraError {
  override name = 'ValueError'
}
