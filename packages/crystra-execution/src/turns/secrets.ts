import { isDeepStrictEqual } from 'node:util'
import { isObject, type Json, mapStrings } from '@crystra/host-kit/json'
import { findSecrets, redact, REDACTED } from '@crystra/host-kit/redaction'
import type { Trace } from '../crystallize/trace.ts'

/** A shorter secret is also an ordinary word or number, so it counts only where it stands as a secret. */
const DISTINCT_LENGTH = 6

function collect(value: Json, texts: string[], members: string[], key?: string): void {
  if (typeof value === 'string') {
    texts.push(value)
    if (key !== undefined && !/["\n\\]/.test(value)) members.push(`${key}: "${value}"`)
  } else if (Array.isArray(value)) for (const item of value) collect(item, texts, members)
  else if (isObject(value)) for (const [name, item] of Object.entries(value)) collect(item, texts, members, name)
}

/** The secrets of some turns. One that gives itself away in one place is then known in every other. */
export class TraceSecrets {
  private readonly values: Set<string>
  private readonly distinct: string[]

  constructor(traces: Trace[]) {
    const texts: string[] = []
    const members: string[] = []
    for (const { request, answer = '', calls } of traces)
      collect([request, answer, calls.map(({ args, result }) => [args, result])], texts, members)
    // Joined, and then split, because `read` gives a private key line by line.
    const found = [texts, members].flatMap((part) => findSecrets(part.join('\n')))
    this.values = new Set(found.flatMap((secret) => secret.split('\n')).filter(Boolean))
    this.distinct = [...this.values]
      .filter(({ length }) => length >= DISTINCT_LENGTH)
      .toSorted((a, b) => b.length - a.length)
  }

  areIn(text: string): boolean {
    return (
      this.distinct.some((secret) => text.includes(secret)) ||
      findSecrets(text).some((secret) => this.values.has(secret))
    )
  }

  mask<Value>(value: Value): Value {
    const maskText = (text: string): string =>
      this.values.has(text)
        ? REDACTED
        : redact(this.distinct.reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text))
    return mapStrings(value as Json, maskText) as Value
  }

  maskTrace<T extends Trace>(trace: T): T {
    const masked = this.mask(trace)
    const calls = masked.calls.map((call, index) =>
      isDeepStrictEqual(call.result, trace.calls[index]?.result) ? call : { ...call, partial: true },
    )
    return { ...masked, calls }
  }
}
