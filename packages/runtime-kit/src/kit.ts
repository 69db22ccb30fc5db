import type { Store } from '@crystra/host-kit/store'
import { expire } from './audit/chain.ts'
import { Recorder } from './audit/recorder.ts'
import type { Config } from './config/resolve.ts'
import { expireJobs } from './fastpath/ledger.ts'
import { Shelf } from './registry/registry.ts'
import type { TemplateSpec, ToolSpec } from './registry/types.ts'
import { openStore } from './store.ts'

const DAY_MS = 86_400_000

/** What the kit's parts share. */
export class Kit {
  readonly tools = new Shelf<ToolSpec>()
  readonly templates = new Shelf<TemplateSpec>()
  readonly audit: Recorder
  readonly home: string
  private readonly settings: { current: Config }
  private opened: Store | undefined
  private expiredAt = 0

  constructor(home: string, settings: { current: Config }) {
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
