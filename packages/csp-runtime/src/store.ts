import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { messageOf } from '@crystra/host-kit/errors'
import { readState, toFileText, writeWhole } from './files.ts'
import { CSPError } from './format/json.ts'
import { type CSPState, STATE_ID } from './format/schema.ts'
import { requireValid } from './format/validate.ts'

const SUFFIX = '.csp.json'

export interface StoreOptions {
  /** Without it, states are kept in memory. */
  path?: string
  /** Told of each damaged file that `list` passes over. The default is `console.warn`. */
  warn?(message: string): void
}

/** What a store does, and `ctx.cspStore`. */
export interface States {
  save(state: CSPState): void
  get(id: string): CSPState | undefined
  list(): CSPState[]
  delete(id: string): boolean
}

/** States by id, as `.csp.json` files. A file that a person named otherwise is found by the id inside it. */
export class CSPStore implements States {
  readonly path: string | undefined
  private readonly memory = new Map<string, string>()
  /** The files that are named after their id, which a search for another id need not read again. */
  private readonly wellNamed = new Set<string>()
  private readonly warn: (message: string) => void

  constructor(given: string | StoreOptions = {}) {
    const { path, warn = console.warn } = typeof given === 'string' ? { path: given, warn: undefined } : given
    this.path = path === undefined ? undefined : resolve(path)
    this.warn = warn
  }

  save(state: CSPState): void {
    const { id } = requireValid(state)
    if (this.path === undefined) return void this.memory.set(id, JSON.stringify(state))
    const found = this.find(id)?.file
    writeWhole(found ?? join(this.path, id + SUFFIX), toFileText(state), { isNew: !found })
  }

  get(id: string): CSPState | undefined {
    const text = this.memory.get(id)
    return text === undefined ? this.find(id)?.state : (JSON.parse(text) as CSPState)
  }

  list(): CSPState[] {
    const kept = [...this.memory.values()].map((text) => JSON.parse(text) as CSPState)
    return [...kept, ...this.files().flatMap((file) => this.tryRead(file, this.warn) ?? [])]
  }

  delete(id: string): boolean {
    const found = this.find(id)
    if (found) rmSync(found.file)
    return this.memory.delete(id) || found !== undefined
  }

  /** Where a stored state is. */
  fileOf(id: string): string | undefined {
    return this.find(id)?.file
  }

  private files(): string[] {
    const { path } = this
    const names = path !== undefined && existsSync(path) ? readdirSync(path) : []
    return names
      .filter((name) => name.endsWith(SUFFIX))
      .toSorted()
      .map((name) => join(path ?? '', name))
  }

  private tryRead(file: string, warn?: (message: string) => void): CSPState | undefined {
    try {
      const state = readState(file)
      if (file === join(this.path ?? '', state.id + SUFFIX)) this.wellNamed.add(file)
      return state
    } catch (error) {
      warn?.(messageOf(error))
      return undefined
    }
  }

  /** Its own file being damaged is an error, so that it is neither taken for absent nor overwritten. */
  private find(id: string): { file: string; state: CSPState } | undefined {
    if (!new RegExp(STATE_ID, 'u').test(id))
      throw new CSPError(
        `"${id}" is not a state's id: use up to 80 letters, digits, _, - and ., not starting with . or -`,
      )
    if (this.path === undefined) return undefined
    const own = join(this.path, id + SUFFIX)
    const state = existsSync(own) ? readState(own) : undefined
    if (state?.id === id) return { file: own, state }
    for (const file of this.files()) {
      const other = this.wellNamed.has(file) ? undefined : this.tryRead(file)
      if (other?.id === id) return { file, state: other }
    }
    return undefined
  }
}
