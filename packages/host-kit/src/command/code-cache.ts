// Node's own compile cache is made before a module runs, so it lacks every function that V8 compiles at its first call.
// This one is made as the process ends, and holds them. It holds only code, never a result.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Script } from 'node:vm'
import { crc32 } from 'node:zlib'
import { type Archive, openArchive, packArchive } from './archive.ts'

const SUM_BYTES = 4

/** The compiled code of the modules of one build, in one file. */
export class CodeCache {
  private readonly path: string | undefined
  private readonly seed: number
  /** Its label lists the traits of the calls that it was made from. */
  private readonly saved: Archive<string[]> | undefined
  private readonly scripts = new Map<string, Script>()
  private isIncomplete = false

  /** The file starts with a checksum of the build's digest and of its own rest, so one that is stale or damaged never runs. */
  constructor(path: string | undefined, buildDigest: string) {
    this.path = path
    this.seed = crc32(buildDigest)
    this.saved = path === undefined ? undefined : this.read(path)
  }

  /** `compile` gets the saved code of the module, if there is any. */
  script(name: string, compile: (cachedData: Buffer | undefined) => Script): Script {
    const script = compile(this.saved?.has(name) ? this.saved.read(name) : undefined)
    this.isIncomplete ||= script.cachedDataRejected !== false
    this.scripts.set(name, script)
    return script
  }

  /** Adds what this call compiled, if it loaded another module or has a trait that is new, and so ran other functions. */
  save(traits: string[]): void {
    if (this.path === undefined) return
    if (!this.isIncomplete && traits.every((trait) => this.saved?.label.includes(trait))) return
    const temporary = `${this.path}.${process.pid}.tmp`
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 })
      // This comes first, so that a folder which cannot be written to costs nothing.
      writeFileSync(temporary, '', { mode: 0o600 })
      try {
        writeFileSync(temporary, this.contentWith(traits))
        renameSync(temporary, this.path)
      } finally {
        rmSync(temporary, { force: true })
      }
    } catch {
      // The next call compiles again, and is only slower.
    }
  }

  private contentWith(traits: string[]): Buffer {
    const { saved } = this
    const parts = new Map(saved?.names.map((name) => [name, saved.read(name)]))
    for (const [name, script] of this.scripts) parts.set(name, script.createCachedData())
    const body = packArchive([...new Set([...(saved?.label ?? []), ...traits])], parts)
    const sum = Buffer.alloc(SUM_BYTES)
    sum.writeUInt32LE(crc32(body, this.seed))
    return Buffer.concat([sum, body])
  }

  private read(path: string): Archive<string[]> | undefined {
    try {
      const bytes = readFileSync(path)
      const body = bytes.subarray(SUM_BYTES)
      if (bytes.readUInt32LE() !== crc32(body, this.seed)) return undefined
      return openArchive((start, length) => body.subarray(start, start + length))
    } catch {
      return undefined
    }
  }
}
