import { sha256 as nativeSha256 } from '@crystra/host-kit/files'
import { sha256 } from '@noble/hashes/sha2.js'

/** JavaScript hashes about this much in the time that loading node:crypto takes. */
const WORTH_LOADING_BYTES = 32_768

let hashedBytes = 0

/** The SHA-256 of a workflow's file or manifest. The first few small ones do without node:crypto, so a short call starts faster. */
export function digestOf(content: string | Uint8Array): string {
  hashedBytes += content.length
  if (hashedBytes > WORTH_LOADING_BYTES) return nativeSha256(content)
  return Buffer.from(sha256(Buffer.from(content))).toString('hex')
}
