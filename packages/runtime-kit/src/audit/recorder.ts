import { setTimeout } from 'node:timers/promises'
import { messageOf } from '@crystra/host-kit/errors'
import type { Json } from '@crystra/host-kit/json'
import type { Config } from '../config/resolve.ts'
import type { Redactor } from '../guard/redactor.ts'
import { detailOf } from './detail.ts'
import { type Entry, entryOf } from '../store/audit-row.ts'

/** Rows within this time share a sync, and no tool call waits for one. */
const BATCH_MS = 20

/** Collects audit entries, redacts them and saves them in batches. A failure to save stops no call. */
export class Recorder {
  /** Rows that could not be stored, and why. */
  lost: { rows: number; reason: string } | undefined
  private pending: (Entry & { args?: Json })[] = []
  private batch: Promise<void> = Promise.resolve()
  private readonly save: (entries: Entry[]) => void
  private readonly config: () => Config['audit']
  private readonly warn: (message: string) => void
  private readonly redactor: Promise<Redactor>

  constructor(
    save: (entries: Entry[]) => void,
    config: () => Config['audit'],
    warn: (message: string) => void,
    redactor: Promise<Redactor>,
  ) {
    this.redactor = redactor
    this.save = save
    this.config = config
    this.warn = warn
  }

  record(entry: Parameters<typeof entryOf>[0] & { args?: Json }): void {
    if (this.config().mode === 'off') return
    if (this.pending.push(entryOf(entry)) === 1) this.batch = setTimeout(BATCH_MS).then(() => this.write())
  }

  /** Resolves once all that was recorded is stored. */
  flushed(): Promise<void> {
    return this.batch
  }

  private async write(): Promise<void> {
    const redactor = this.config().desensitize ? await this.redactor : undefined
    const entries = this.pending
      .splice(0)
      .map(({ args, ...entry }) => ({ ...entry, detail: detailOf(entry.detail, args, redactor) }))
    try {
      this.save(entries)
    } catch (error) {
      if (!this.lost) this.warn(`The audit is not being recorded. ${messageOf(error)}`)
      this.lost = { rows: (this.lost?.rows ?? 0) + entries.length, reason: messageOf(error) }
    }
  }
}
