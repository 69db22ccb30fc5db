import { UsageError } from '@crystra/host-kit/errors'
import type { JsonObject } from '@crystra/host-kit/json'
import { realPathOf } from '@crystra/host-kit/paths'
import type { Store } from '@crystra/host-kit/store'
import { expire } from './audit/chain.ts'
import { Recorder } from './audit/recorder.ts'
import type { Config } from './config/resolve.ts'
import { expireJobs } from './fastpath/ledger.ts'
import { Shelf } from './registry/registry.ts'
import type { TemplateSpec, ToolSpec, WorkspaceSpec } from './registry/types.ts'
import { type Policy, policyOf } from './sandbox/policy.ts'
import { openStore } from './store.ts'

const DAY_MS = 86_400_000

interface SettingsSection {
  readonly current: Config
  update(patch: JsonObject): Promise<void>
}

/** What the kit's parts share. */
export class Kit {
  readonly tools = new Shelf<ToolSpec>()
  readonly templates = new Shelf<TemplateSpec>()
  readonly workspaces = new Shelf<WorkspaceSpec>()
  readonly audit: Recorder
  readonly home: string
  private readonly settings: SettingsSection
  private opened: Store | undefined
  private expiredAt = 0
  private changing: Promise<unknown> = Promise.resolve()
  private policies: { config: Config; revision: number; byFolder: Map<string, Policy> } | undefined

  constructor(home: string, settings: SettingsSection) {
    this.home = home
    this.settings = settings
    this.audit = new Recorder(
      () => this.store,
      () => this.config.audit,
      tell,
    )
  }

  get config(): Config {
    return this.settings.current
  }

  policyAt(folder: string): Policy {
    const { config, workspaces } = this
    if (this.policies?.config !== config || this.policies.revision !== workspaces.revision)
      this.policies = { config, revision: workspaces.revision, byFolder: new Map() }
    const policy =
      this.policies.byFolder.get(folder) ?? policyOf(config, [...workspaces.values()], this.home, realPathOf(folder))
    this.policies.byFolder.set(folder, policy)
    return policy
  }

  /** Saves a person's change and audits it. One at a time, since each builds on the settings that it finds. */
  changeSettings(session: string, detail: string, patchOf: (config: Config) => JsonObject): Promise<void> {
    const change = this.changing.then(async () => {
      // A refused list reads as empty, and saving that would lose it.
      const { fault } = this.policyAt(this.home)
      if (fault) throw new UsageError(`Mend settings.yaml first: ${fault}.`)
      await this.settings.update(patchOf(this.config))
      this.audit.record({ action: 'config', session, detail })
    })
    this.changing = change.catch(() => {})
    return change
  }

  /** Opened at first use, so that a damaged store never stops DSH from booting. */
  get store(): Store {
    this.opened ??= openStore(this.home)
    // A refused value falls back to the default, which may be shorter than the user meant.
    const isSure = !this.config.problems.some(({ path }) => /^(?:audit\b|$)/.test(path))
    if (isSure && Date.now() - this.expiredAt > DAY_MS) {
      this.expiredAt = Date.now()
      const before = this.expiredAt - this.config.audit.retentionDays * DAY_MS
      expire(this.opened, before)
      expireJobs(this.opened, before)
    }
    return this.opened
  }

  async close(): Promise<void> {
    await this.audit.flushed()
    this.opened?.close()
  }
}

/** To the terminal that started DSH, whose own logger prints nothing by default. */
export function tell(message: string): void {
  process.stderr.write(`runtime-kit: ${message}\n`)
}
