import type { Batch, Entry } from '../engine/entries.ts'
import { UsageError } from '../errors.ts'
import { isObject, type Json } from '../json.ts'

export const MASK = '***'
const MARK = '\uE001'
const SEALED = new RegExp(`${MARK}(\\w+)${MARK}`, 'g')
/** A message may hold part of a secret, where a long value was cut. Pieces this long are masked too. */
const FRAGMENT = 8

function mapTexts(value: Json, change: (text: string) => string): Json {
  if (typeof value === 'string') return change(value)
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change))
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change)]))
}

/** What people see of a value that was sealed. */
export function showSealed<Value extends Json>(value: Value): Value {
  return mapTexts(value, (text) => text.replace(SEALED, MASK)) as Value
}

/**
 * The values of a run's secrets. Steps get them as they are. The journal gets each one's name in its place, and a
 * resumed run puts the value back from the environment.
 */
export class Secrets {
  readonly values: ReadonlyMap<string, string>
  /** Without the line end that output loses, and longest first, since one secret may hold another. */
  private readonly needles: [name: string, text: string][]

  constructor(values: ReadonlyMap<string, string>) {
    this.values = values
    this.needles = [...values]
      .map(([name, value]): [string, string] => [name, value.trim()])
      .toSorted(([, a], [, b]) => b.length - a.length)
  }

  static require(names: string[], environment: NodeJS.ProcessEnv): Secrets {
    const missing = names.filter((name) => !environment[name]?.trim())
    if (missing.length > 0)
      throw new UsageError(`Set ${missing.join(', ')} in the environment: the workflow's "secrets" need it.`)
    return new Secrets(new Map(names.map((name) => [name, environment[name] ?? ''])))
  }

  isIn(text: string): boolean {
    return this.needles.some(([, needle]) => text.includes(needle))
  }

  seal<Value extends Json>(value: Value): Value {
    if (this.needles.length === 0) return value
    const names = new Map(this.needles.map(([name, needle]) => [needle, name]))
    const anyNeedle = new RegExp([...names.keys()].map((needle) => needle.replace(/\W/g, '\\$&')).join('|'), 'g')
    return mapTexts(value, (text) => text.replace(anyNeedle, (needle) => MARK + names.get(needle) + MARK)) as Value
  }

  unseal<Value extends Json>(value: Value): Value {
    if (this.needles.length === 0) return value
    return mapTexts(value, (text) =>
      text.replace(SEALED, (sealed, name: string) => this.values.get(name)?.trim() ?? sealed),
    ) as Value
  }

  /** For short text that only people read. */
  mask(text: string): string {
    if (this.needles.length === 0) return text
    const masked = showSealed(this.seal(text))
    const isSecret = new Uint8Array(masked.length)
    for (let start = 0; start + FRAGMENT <= masked.length; start++) {
      const piece = masked.slice(start, start + FRAGMENT)
      if (this.needles.some(([, needle]) => needle.includes(piece))) isSecret.fill(1, start, start + FRAGMENT)
    }
    return masked.replace(/[^]/g, (char, at: number) => (isSecret[at] ? (isSecret[at - 1] ? '' : MASK) : char))
  }

  sealBatch(batch: Batch): Batch {
    return this.needles.length === 0
      ? batch
      : { ...batch, entries: batch.entries.map((entry) => this.sealEntry(entry)) }
  }

  unsealBatch(batch: Batch): Batch {
    for (const entry of this.needles.length === 0 ? [] : batch.entries) {
      if (entry.type === 'result' && entry.outcome.kind === 'done')
        entry.outcome.value = this.unseal(entry.outcome.value)
    }
    return batch
  }

  private sealEntry(entry: Entry): Entry {
    if (entry.type === 'start') return { ...entry, title: this.mask(entry.title) }
    if (entry.type === 'note') return { ...entry, error: entry.error && this.mask(entry.error) }
    if (entry.type === 'question') {
      return {
        ...entry,
        prompt: showSealed(this.seal(entry.prompt)),
        evidence: entry.evidence && showSealed(this.seal(entry.evidence)),
      }
    }
    if (entry.type !== 'result') return entry
    const { outcome } = entry
    if (outcome.kind === 'done') return { ...entry, outcome: { ...outcome, value: this.seal(outcome.value) } }
    if (outcome.kind === 'failed') return { ...entry, outcome: { ...outcome, message: this.mask(outcome.message) } }
    return outcome.kind === 'unapproved'
      ? { ...entry, outcome: { ...outcome, reason: this.mask(outcome.reason) } }
      : entry
  }
}
