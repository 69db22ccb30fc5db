import { setTimeout } from 'node:timers/promises'
import { messageOf } from '@crystra/host-kit/errors'
import type { Json } from '@crystra/host-kit/json'
import type { Config } from '../config/resolve.ts'
import type { Redactor } from '../guard/redactor.ts'
import { detailOf } from './detail.ts'
import { type Entry, entryOf } from '../store/audit-row.ts'

/** Rows within this time share a sync, and no tool call waits for it. */
const BATCH_MS = 20

const CUT_SHORT = 'DSH ended before the result of this call was stored. It may have taken effect.'

type Given = Parameters<typeof entryOf>[0] & { args?: Json }

interface Storage {
  /** Keeps the row that a call gets if no other is saved for it. */
  begin(entry: Entry): void
  save(entries: Entry[]): void
}

/** Collects audit entries, redacts them and saves them in batches. A failure to save stops no call. */
export class Recorder {
  /** Rows that could not be stored, and why. */
  lost: { rows: number; reason: string } | undefined
  private pending: (Entry & { args?: Json })[] = []
  private readonly deniedConnections = new Map<string, number>()
  private batch: Promise<void> = Promise.resolve()
  private readonly storage: Storage
  private readonly config: () => Config['audit']
  private readonly warn: (message: string) => void
  private readonly redactor: Promise<Redactor>

  constructor(
    storage: Storage,
    config: () => Config['audit'],
    warn: (message: string) => void,
    redactor: Promise<Redactor>,
  ) {
    this.redactor = redactor
    this.storage = storage
    this.config = config
    this.warn = warn
  }

  /** Stores a call that is about to run, so that a crash cannot keep it out of the audit. */
  async begin({ args, ...entry }: Given): Promise<void> {
    if (this.config().mode === 'off') return
    const detail = detailOf(CUT_SHORT, args, await this.redactorInForce())
    try {
      this.storage.begin(entryOf({ ...entry, result: 'error', detail }))
    } catch {
      // The call goes on, and the failure is reported when its row cannot be saved either.
    }
  }

  record(entry: Given): void {
    if (this.config().mode === 'off') return
    const { action, result, session = '' } = entry
    if (action === 'network' && result === 'denied')
      this.deniedConnections.set(session, this.connectionsDeniedIn(session) + 1)
    if (this.pending.push(entryOf(entry)) === 1) this.batch = setTimeout(BATCH_MS).then(() => this.write())
  }

  /** How many of a session's connections this process has denied. */
  connectionsDeniedIn(session: string): number {
    return this.deniedConnections.get(session) ?? 0
  }

  /** Resolves once all that was recorded is stored. */
  flushed(): Promise<void> {
    return this.batch
  }

  private async redactorInForce(): Promise<Redactor | undefined> {
    return this.config().desensitize ? this.redactor : undefined
  }

  private async write(): Promise<void> {
    const redactor = await this.redactorInForce()
    const entries = this.pending
      .splice(0)
      .map(({ args, ...entry }) => ({ ...entry, detail: detailOf(entry.detail, args, redactor) }))
    try {
      this.storage.save(entries)
    } catch (error) {
      if (!this.lost) this.warn(`The audit is not being recorded. ${messageOf(error)}`)
      this.lost = { rows: (this.lost?.rows ?? 0) + entries.length, reason: messageOf(error) }
    }
  }
}
