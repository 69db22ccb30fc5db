import { UsageError } from '@crystra/host-kit/errors'

/** The error for something that a setting forbids. */
export const switchedOff = (what: string, key: string): UsageError =>
  new UsageError(`${what} is switched off. To allow it, set ${key} to true under csp-runtime in settings.yaml.`)
