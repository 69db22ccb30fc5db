import type { Context } from '@deepseek-ai/cordis'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import Schema from '@deepseek-ai/schemastery'
import { withoutEmptyKeys } from '../config.ts'
import { UsageError } from '../errors.ts'
import type { JsonObject } from '../json.ts'
import { withInherited } from './composition.ts'

/**
 * A plugin's section of DSH's settings.yaml, over its row's config. The host would refuse to boot on a bad value, or
 * quietly keep the old one, so it is told to take anything and `resolve` decides.
 */
export class Settings<Resolved> {
  private readonly resolve: (given: unknown) => Resolved
  private read: () => unknown
  private write: ((patch: JsonObject) => Promise<void>) | undefined
  private cached: { given: unknown; resolved: Resolved } | undefined

  constructor(
    ctx: Context,
    section: string,
    own: unknown,
    resolve: (given: unknown) => Resolved,
    onChange?: () => void,
  ) {
    const row = withInherited(ctx, section, own)
    this.resolve = resolve
    this.read = () => row
    ctx.inject(['settings'], ({ settings }) => {
      try {
        const scope = settings.register(section as SettingsNamespace, Schema.any(), { base: row ?? {} })
        this.read = () => scope.get()
        this.write = (patch) => scope.update(patch)
        if (onChange) scope.watch(onChange)
        queueMicrotask(() => onChange?.())
      } catch {
        this.read = () => 'not a mapping'
      }
    })
  }

  get current(): Resolved {
    const given = this.read()
    if (!this.cached || this.cached.given !== given)
      this.cached = { given, resolved: this.resolve(withoutEmptyKeys(given ?? {})) }
    return this.cached.resolved
  }

  /** Merges the patch into the user's section, on disk. */
  async update(patch: JsonObject): Promise<void> {
    if (!this.write) throw new UsageError('The settings cannot be written. Edit settings.yaml in the DSH home.')
    await this.write(patch)
  }
}
