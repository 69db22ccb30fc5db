import { hash, randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import { CrystraError, messageOf } from '@crystra/host-kit/errors'
import type { Payload, PayloadCodec } from '@temporalio/common'

/** Temporal takes 2 MiB a payload but only 4 MiB a request, and one request can start 256 steps. */
const INLINE_BYTES = 12 * 1024
const REFERENCE = 'crystra-reference'

/** Keeps large payloads in a folder, by their SHA-256, and gives Temporal only that. */
export function referenceCodec(folder: string): PayloadCodec {
  async function store(payload: Payload): Promise<Payload> {
    if (!payload.data || payload.data.length <= INLINE_BYTES) return payload
    const digest = hash('sha256', payload.data)
    const scratch = join(folder, `${randomUUID()}.tmp`)
    await mkdir(folder, { recursive: true, mode: 0o700 })
    await writeFile(scratch, await promisify(gzip)(payload.data, { level: 1 }), { flush: true })
    await rename(scratch, join(folder, digest))
    return {
      metadata: { ...payload.metadata, [REFERENCE]: Buffer.from('1') },
      data: Buffer.from(JSON.stringify(digest)),
    }
  }

  async function load(payload: Payload): Promise<Payload> {
    const { [REFERENCE]: mark, ...metadata } = payload.metadata ?? {}
    if (!mark) return payload
    const digest = /^"([0-9a-f]{64})"$/.exec(Buffer.from(payload.data ?? []).toString())?.[1] ?? 'unnamed'
    try {
      const data = await promisify(gunzip)(await readFile(join(folder, digest)))
      if (hash('sha256', data) !== digest) throw new Error('it has been altered')
      return { metadata, data }
    } catch (error) {
      throw new CrystraError(
        `Cannot read a value of the run: ${messageOf(error)}. Every machine must see the same temporal.valuesFolder.`,
      )
    }
  }

  return {
    encode: (payloads) => Promise.all(payloads.map(store)),
    decode: (payloads) => Promise.all(payloads.map(load)),
  }
}
