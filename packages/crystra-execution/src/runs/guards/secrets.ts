import { UsageError } from '@crystra/host-kit/errors'
import { isObject, type Json } from '@crystra/host-kit/json'
import type { Batch, Entry } from '@crystra/workflow/engine/entries'
import type { Event, Outcome } from '@crystra/workflow/engine/protocol'

const MASK = '***'
const MARK = '\uE001'
/** `NAME:N` stands for the Nth spelling of a secret, and nothing for the mark itself. */
const SEALED = new RegExp(`${MARK}(\\w+:\\d+)?${MARK}`, 'g')
/** A message may hold part of a secret, where a long value was cut. Pieces this long are masked too. */
const FRAGMENT = 8

const escapeForJson = (text: string): string => JSON.stringify(text).slice(1, -1)

/** What Base64 makes of a text at each of its three alignments, less the ends that depend on its neighbours. */
function inBase64(text: string): string[] {
  const cores = [0, 1, 2].map((shift) => {
    const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(text)])
    return bytes.toString('base64').slice(Math.ceil((shift * 8) / 6), Math.floor((bytes.length * 8) / 6))
  })
  return cores.filter((core) => core.length >= FRAGMENT)
}

/** The ways in which a secret turns up in text. Without the line end, which output loses. */
function spellingsOf(value: string): string[] {
  const text = value.trim()
  const json = escapeForJson(text)
  const lines = text.split('\n').map((line) => line.trim())
  return [
    text,
    json,
    escapeForJson(json),
    text.replaceAll("'", "'\\''"),
    encodeURIComponent(text.toWellFormed()),
    ...lines.filter((line) => line.length >= FRAGMENT),
    // A stored run names a spelling by its position, so new ones go last.
    ...inBase64(text),
  ]
}

const pairAt = (text: string, at: number): number => ((text.charCodeAt(at) << 8) ^ text.charCodeAt(at + 1)) & 0xffff

/** Every long piece of the texts. `beginnings` marks their first two characters, so that megabytes are searched quickly. */
function fragmentsOf(texts: string[]): { pieces: Set<string>; beginnings: Uint8Array } {
  const pieces = new Set<string>()
  const beginnings = new Uint8Array(0x10000)
  for (const text of texts) {
    for (let start = 0; start + FRAGMENT <= text.length; start++) {
      pieces.add(text.slice(start, start + FRAGMENT))
      beginnings[pairAt(text, start)] = 1
    }
  }
  return { pieces, beginnings }
}

function mapTexts(value: Json, change: (text: string) => string, isSecret?: (digits: string) => boolean): Json {
  if (typeof value === 'string') return change(value)
  if (typeof value === 'number' && isSecret?.(String(value))) return change(String(value))
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, isSecret))
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change, isSecret)]))
}

/** Gives a sealed value as people see it, with a mask where each secret was. */
export function showSealed<Value extends Json>(value: Value): Value {
  return mapTexts(value, (text) => text.replace(SEALED, (_, label?: string) => (label ? MASK : MARK))) as Value
}

/** Names the secrets that a sealed value held. */
export function secretsSealedIn(value: Json): string[] {
  const labels = [...JSON.stringify(value).matchAll(SEALED)].flatMap(([, label]) => label?.split(':', 1) ?? [])
  return [...new Set(labels)]
}

/**
 * The values of a run's secrets. Steps get them as they are. The journal gets each one's name in its place, and a
 * resumed run puts the value back from the environment.
 */
export class Secrets {
  readonly values: ReadonlyMap<string, string>
  private readonly spellings = new Map<string, string>()
  private readonly labels = new Map<string, string>()
  /** Longest first, since one secret may hold another. */
  private readonly needles: string[]
  private readonly toSeal: RegExp
  private fragments: ReturnType<typeof fragmentsOf> | undefined

  constructor(values: ReadonlyMap<string, string>) {
    this.values = values
    for (const [name, value] of values) {
      for (const [index, text] of spellingsOf(value).entries()) {
        this.spellings.set(`${name}:${index}`, text)
        if (text !== '' && !this.labels.has(text)) this.labels.set(text, `${name}:${index}`)
      }
    }
    this.needles = [...this.labels.keys()].toSorted((a, b) => b.length - a.length)
    this.toSeal = new RegExp([...this.needles.map((needle) => needle.replace(/\W/g, '\\$&')), MARK].join('|'), 'g')
  }

  /** Those of the secrets that are set, for work that runs no step. */
  static available(names: string[], environment: NodeJS.ProcessEnv): Secrets {
    return Secrets.require(
      names.filter((name) => environment[name]?.trim()),
      environment,
    )
  }

  static require(names: string[], environment: NodeJS.ProcessEnv): Secrets {
    const missing = names.filter((name) => !environment[name]?.trim())
    if (missing.length > 0)
      throw new UsageError(`Set ${missing.join(', ')} in the environment: the workflow's "secrets" need it.`)
    return new Secrets(new Map(names.map((name) => [name, environment[name] ?? ''])))
  }

  isIn(text: string): boolean {
    return this.needles.some((needle) => text.includes(needle))
  }

  /** Replaces each secret in a value with its name. A number that is a secret becomes text. */
  seal<Value extends Json>(value: Value): Value {
    const toLabel = (needle: string): string => MARK + (this.labels.get(needle) ?? '') + MARK
    return mapTexts(
      value,
      (text) => text.replace(this.toSeal, toLabel),
      (digits) => this.labels.has(digits),
    ) as Value
  }

  unseal<Value extends Json>(value: Value): Value {
    const toText = (sealed: string, label?: string): string => (label ? (this.spellings.get(label) ?? sealed) : MARK)
    return mapTexts(value, (text) => text.replace(SEALED, toText)) as Value
  }

  /** Hides each secret that a text has in full. */
  maskWhole(text: string): string {
    return this.needles.length === 0 ? text : showSealed(this.seal(text))
  }

  /** Hides the secrets, and any long piece of one, in a text that only people read. */
  mask(text: string): string {
    if (this.needles.length === 0) return text
    const masked = this.maskWhole(text)
    const { pieces, beginnings } = (this.fragments ??= fragmentsOf(this.needles))
    let shown = ''
    let end = -1
    for (let start = 0; start + FRAGMENT <= masked.length; start++) {
      if (!beginnings[pairAt(masked, start)] || !pieces.has(masked.slice(start, start + FRAGMENT))) continue
      if (start > end) shown += masked.slice(Math.max(end, 0), start) + MASK
      end = start + FRAGMENT
    }
    return shown + masked.slice(Math.max(end, 0))
  }

  /** Gives the last place, up to `cut`, that is inside no secret. That includes one of which the text has only the start. */
  safeCut(text: string, cut: number): number {
    for (const needle of this.needles) {
      for (let start = Math.max(0, cut - needle.length + 1); start < cut; start++) {
        if (text[start] === needle[0] && needle.startsWith(text.slice(start, start + needle.length)))
          return this.safeCut(text, start)
      }
    }
    return cut
  }

  sealBatch(batch: Batch): Batch {
    return this.needles.length === 0
      ? batch
      : { ...batch, entries: batch.entries.map((entry) => this.sealEntry(entry)) }
  }

  /** A step's error is masked before the run sees it, so that `errors.ID` reads the same after a resume. */
  maskOutcome(outcome: Outcome): Outcome {
    if (outcome.kind === 'failed') return { ...outcome, message: this.mask(outcome.message) }
    return outcome.kind === 'unapproved' ? { ...outcome, reason: this.mask(outcome.reason) } : outcome
  }

  unsealEvent(event: Event): Event {
    if (event.type !== 'result' || event.outcome.kind !== 'done') return event
    return { ...event, outcome: { kind: 'done', value: this.unseal(event.outcome.value) } }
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
    if (outcome.kind !== 'done') return { ...entry, outcome: this.maskOutcome(outcome) }
    return { ...entry, outcome: { ...outcome, value: this.seal(outcome.value) } }
  }
}
