import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { toolchainDir } from './paths.mjs'

/**
 * Does a piece of work, unless it last finished with the same inputs and its products are still there.
 * @param {{ name: string, inputs: (string | Uint8Array)[], products: string[] }} step
 * @param {() => Promise<void>} work
 */
export async function unlessDone({ name, inputs, products }, work) {
  const stamp = join(toolchainDir, 'stamps', name)
  const digest = inputs.reduce((hash, input) => hash.update(input).update('\0'), createHash('sha256')).digest('hex')
  if ([stamp, ...products].every(existsSync) && readFileSync(stamp, 'utf8') === digest) return

  // No stamp exists while the work runs, so that interrupted work is done again.
  rmSync(stamp, { force: true })
  await work()
  mkdirSync(dirname(stamp), { recursive: true })
  writeFileSync(stamp, digest)
}
