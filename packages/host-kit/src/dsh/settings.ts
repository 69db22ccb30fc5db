import { readFileSync, statSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import Schema from '@deepseek-ai/schemastery'
import { type Problem, withoutEmptyKeys } from '../config.ts'
import { messageOf, UsageError } from '../errors.ts'
import { isObject, type JsonObject } from '../json.ts'
import { buriedSections, straySections } from '../stray-sections.ts'
import { withInherited } from './composition.ts'

const NOT_A_MAPPING = 'not a mapping'

interface Section<Resolved> {
  name: string
  /** It tells the plugin's settings from those of others, when they stand in the wrong place. */
  schema: object
  /** `inFile` has what is wrong with settings.yaml outside the section. */
  resolve(given: unknown, inFile: Problem[]): Resolved
}

/** The parts of the host's provider that it has no public way to. Only a provider that reads a file has `parse`. */
interface Provider {
  document: JsonObject
  registrations: Map<string, unknown>
  documentPath?: string
  parse?(text: string): unknown
  /** Reads the file again, without waiting for the watcher. */
  refresh?(): Promise<void>
}

/**
 * A plugin's section of DSH's settings.yaml, over its row's config. The host would refuse to boot on a bad value, or
 * quietly keep the old one, so it is told to take anything and `resolve` decides.
 */
export class Settings<Resolved> {
  private readonly section: Section<Resolved>
  private provider: Provider | undefined
  private read: () => unknown
  private write: ((patch: JsonObject) => Promise<void>) | undefined
  private cached: { sources: unknown[]; inFile: Problem[]; resolved: Resolved } | undefined

  constructor(ctx: Context, section: Section<Resolved>, own: unknown, onChange?: () => void) {
    const row = withInherited(ctx, section.name, own)
    this.section = section
    this.read = () => row
    ctx.inject(['settings'], ({ settings }) => {
      this.provider = settings as unknown as Provider
      try {
        const scope = settings.register(section.name as SettingsNamespace, Schema.any(), { base: row ?? {} })
        this.read = () => scope.get()
        this.write = (patch) => scope.update(patch)
        if (onChange) scope.watch(onChange)
        queueMicrotask(() => onChange?.())
      } catch {
        this.read = () => NOT_A_MAPPING
      }
    })
  }

  get current(): Resolved {
    const { provider, section, cached } = this
    // While DSH runs, it keeps the old values of a section that has become a list or a word.
    const given = isObject(provider?.document[section.name] ?? {}) ? this.read() : NOT_A_MAPPING
    const sources = [given, provider?.document, provider?.registrations.size, provider && stampOf(provider)]
    if (cached?.sources.every((source, index) => source === sources[index])) return cached.resolved
    const inFile = provider ? problemsInFile(provider, section) : []
    // Resolving may warn, so an edit to another plugin's section must not repeat it.
    const isSame = cached && cached.sources[0] === given && isDeepStrictEqual(cached.inFile, inFile)
    const resolved = isSame ? cached.resolved : section.resolve(withoutEmptyKeys(given ?? {}), inFile)
    this.cached = { sources, inFile, resolved }
    return resolved
  }

  /** Takes in an edit that was saved a moment ago, so that a change is not built on older settings. */
  async reload(): Promise<void> {
    await this.provider?.refresh?.()
  }

  /** Merges the patch into the user's section. `save` does that to a file, since the host would drop its comments. */
  async update(patch: JsonObject, save: (path: string, patch: JsonObject) => Promise<void>): Promise<void> {
    if (!this.write) throw new UsageError('The settings cannot be written. Edit settings.yaml in the DSH home.')
    const { provider, section } = this
    const change = withoutNeedlessNulls(patch, this.read())
    if (!provider?.documentPath || !provider.refresh) return this.write(change)
    await save(provider.documentPath, { [section.name]: change })
    await provider.refresh()
  }
}

/** A null takes a value back, and is left out where there is none. */
function withoutNeedlessNulls(patch: JsonObject, given: unknown): JsonObject {
  const entries = Object.entries(patch).flatMap(([key, value]) => {
    const current: unknown = Object(given)[key]
    if (value === null && current === undefined) return []
    return [[key, isObject(value) ? withoutNeedlessNulls(value, current) : value]]
  })
  return Object.fromEntries(entries)
}

function stampOf({ documentPath }: Provider): number | undefined {
  return documentPath === undefined ? undefined : statSync(documentPath, { throwIfNoEntry: false })?.ctimeMs
}

function problemsInFile(provider: Provider, { name, schema }: Section<unknown>): Problem[] {
  const { document, registrations, documentPath } = provider
  try {
    // When a save breaks the file's syntax, DSH goes on with the earlier settings and tells nobody.
    if (documentPath && stampOf(provider)) provider.parse?.(readFileSync(documentPath, 'utf8'))
  } catch (error) {
    return [{ path: '', message: `the file cannot be read (${messageOf(error)})` }]
  }
  const unclaimed = Object.entries(document).filter(([key]) => key !== name && !registrations.has(key))
  return [
    ...straySections(withoutEmptyKeys(Object.fromEntries(unclaimed)) as JsonObject, name, schema),
    ...buriedSections(withoutEmptyKeys(document) as JsonObject, name, schema),
  ]
}
