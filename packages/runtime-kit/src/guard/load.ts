import { randomBytes } from 'node:crypto'
import { messageOf } from '@crystra/host-kit/errors'
import { loadMarkKey } from './mark-key.ts'
import type { Redactor } from './redactor.ts'

/** The rules are large, so they load beside the rest of the boot. */
export async function loadRedactor(home: string, warn: (message: string) => void): Promise<Redactor> {
  const [{ locate }, { Redactor }] = await Promise.all([import('@crystra/host-kit/redaction'), import('./redactor.ts')])
  try {
    return new Redactor(locate, loadMarkKey(home), process.env)
  } catch (error) {
    warn(`Secrets are still redacted, but their marks will change when DSH restarts. ${messageOf(error)}`)
    return new Redactor(locate, randomBytes(32), process.env)
  }
}
